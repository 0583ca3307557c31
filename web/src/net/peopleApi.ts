import type { Contacts, Delivery, NewReport, Profile } from '../protocol';
import { request } from './api';

export const api = {
  contacts: () => request<Contacts>('GET', '/me/friends'),
  befriend: (id: string) => request<Contacts>('PUT', `/me/friends/${id}`),
  part: (id: string) => request<Contacts>('DELETE', `/me/friends/${id}`),
  block: (id: string) => request<Contacts>('PUT', `/me/blocks/${id}`),
  unblock: (id: string) => request<Contacts>('DELETE', `/me/blocks/${id}`),
  invite: (id: string, table: string) => request<Delivery>('POST', `/me/friends/${id}/invite`, { table }),
  inviteEngine: (id: string, table: string) => request<Delivery>('POST', `/engines/${id}/invite`, { table }),
  report: (report: NewReport) => request<object>('POST', '/reports', report),
  profile: (id: string, before?: string | null) =>
    request<Profile>('GET', `/players/${id}${before ? `?before=${before}` : ''}`),
};
