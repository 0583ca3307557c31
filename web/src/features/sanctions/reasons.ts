import { readyReasonsInEveryLanguage, sanctions as t } from '../../i18n/texts';

const READY = Object.keys(readyReasonsInEveryLanguage) as (keyof typeof t.reasons)[];

/** A ready-made reason is read in the reader's language, also where a colon and more words follow it. */
export function reasonText(reason: string): string {
  const [head] = reason.split(':');
  const ready = READY.find((name) => readyReasonsInEveryLanguage[name].includes(head));
  return ready ? t.reasons[ready] + reason.slice(head.length) : reason;
}
