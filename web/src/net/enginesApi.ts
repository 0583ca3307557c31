import type { Engine, Engines, NewToken, OwnEngines } from '../protocol';
import { request } from './api';

export const api = {
  free: () => request<Engines>('GET', '/engines'),
  one: (id: string) => request<Engine>('GET', `/engines/${id}`),
  own: () => request<OwnEngines>('GET', '/me/engines'),
  make: (username: string) => request<NewToken>('POST', '/me/engines', { username }),
  replaceToken: (id: string) => request<NewToken>('POST', `/me/engines/${id}/token`),
  revokeToken: (id: string) => request<OwnEngines>('DELETE', `/me/engines/${id}/token`),
  delete: (id: string) => request<OwnEngines>('DELETE', `/me/engines/${id}`),
};
