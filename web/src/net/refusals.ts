import { language } from '../i18n';
import { account as t } from '../i18n/texts';
import type { ErrorCode } from '../protocol';
import { ApiError } from './api';
import { errorText } from './errors';

export type OwnWords = Partial<Record<ErrorCode, string>>;

function inAWhile(seconds: number): string {
  const format = new Intl.RelativeTimeFormat(language.current);
  return seconds < 90 ? format.format(seconds, 'second') : format.format(Math.ceil(seconds / 60), 'minute');
}

/** `own` has what a refusal means for one request in particular. */
export function refusalText(error: unknown, own: OwnWords = {}): string {
  if (!(error instanceof ApiError)) return errorText(error);
  if (error.code === 'too_fast' && error.seconds) return t.tooManyTries({ when: inAWhile(error.seconds) });
  return { no_session: t.signedOut, ...own }[error.code] ?? errorText(error);
}
