import { language } from '../i18n';
import { errors as t } from '../i18n/texts';
import type { ErrorCode } from '../protocol';
import { ApiError } from './api';

/** What some refusals mean for one request in particular. */
export type OwnWords = Partial<Record<ErrorCode, string>>;

export function refusalText({ code, reason }: Pick<ApiError, 'code' | 'reason'>): string {
  if (code === 'name_reserved' && reason === 'reset') return t.nameReset;
  // A deck may be withheld for a tournament's sake, and not for the daily deal's.
  if (reason === 'event' && (code === 'deck_sealed' || code === 'replay_later')) return t.inTournament[code];
  if (code === 'removed' && reason === 'group') return t.removedFromGroup;
  if (code === 'list_full' && reason === 'groups') return t.tooManyGroups;
  return t.codes[code];
}

function inAWhile(seconds: number): string {
  const format = new Intl.RelativeTimeFormat(language.current);
  return seconds < 90 ? format.format(seconds, 'second') : format.format(Math.ceil(seconds / 60), 'minute');
}

/** The words for whatever a request threw. */
export function errorText(error: unknown, own: OwnWords = {}): string {
  if (!(error instanceof ApiError)) return t.codes.unavailable;
  if (error.code === 'too_fast' && error.seconds) return t.tooManyTries({ when: inAWhile(error.seconds) });
  // Without a reason there was no cookie at all.
  return own[error.code] ?? (error.code === 'no_session' && error.reason ? t.signedOut : refusalText(error));
}
