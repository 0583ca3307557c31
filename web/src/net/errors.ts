import { errors as t } from '../i18n/texts';
import { ApiError } from './api';

export function refusalText({ code, reason }: Pick<ApiError, 'code' | 'reason'>): string {
  if (code === 'name_reserved' && reason === 'reset') return t.nameReset;
  // A deck may be withheld for a tournament's sake, and not for the daily deal's.
  if (reason === 'event' && (code === 'deck_sealed' || code === 'replay_later')) return t.inTournament[code];
  return t.codes[code];
}

/** The words for whatever a call of `api` threw. */
export function errorText(error: unknown): string {
  return error instanceof ApiError ? refusalText(error) : t.codes.unavailable;
}
