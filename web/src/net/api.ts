import type { Admission, ErrorCode, History, Player, Review, StoredDeal, TransferCode } from '../protocol';
import type { EventAdmission, Invitation, Invitations, NewName, Proof } from '../protocol';
import { changeOver } from './tabs';

export class ApiError extends Error {
  /** `reason` is a moderator's, and `seconds` is how long the refusal lasts. */
  constructor(
    readonly code: ErrorCode,
    readonly reason: string | null = null,
    readonly seconds: number | null = null,
    readonly network = false,
  ) {
    super(code);
  }
}

/** Throws an ApiError for every failure; no answer, or a proxy's error page, is `unavailable`. */
export async function request<T>(method: string, path: string, body?: object, seconds = 30): Promise<T> {
  await changeOver();
  let response, answer;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers: body && { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(seconds * 1000),
    });
    answer = await response.json();
  } catch {
    throw new ApiError('unavailable');
  }
  if (!response.ok)
    throw new ApiError(answer.code ?? 'unavailable', answer.reason, answer.seconds, answer.network);
  return answer;
}

export const api = {
  session: () => request<Player>('POST', '/session'),
  changeProfile: (changes: Partial<NewName>) => request<Player>('PUT', '/me', changes),
  deleteMe: (proof: Partial<Proof>) => request<Player>('DELETE', '/me', proof, 45),
  signOut: () => request<Player>('POST', '/sign-out'),
  games: (before?: string | null) => request<History>('GET', `/me/games${before ? `?before=${before}` : ''}`),
  transfer: () => request<TransferCode>('POST', '/me/transfer'),
  adopt: (code: string) => request<Player>('POST', '/me/adopt', { code }),
  join: (code: string) => request<Admission | EventAdmission>('POST', '/join', { code }),
  invitations: () => request<Invitations>('GET', '/me/invitations'),
  replaceLink: (table: string) => request<Invitation>('POST', `/me/invitations/${table}/replace`),
  withdraw: (table: string) => request<Invitations>('DELETE', `/me/invitations/${table}`),
  deal: (id: string) => request<StoredDeal>('GET', `/deals/${id}`),
  review: (id: string, seat: number) => request<Review>('GET', `/deals/${id}/review/${seat}`, undefined, 60),
};
