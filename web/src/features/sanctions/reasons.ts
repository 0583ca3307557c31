import { language } from '../../i18n';

export const READY_REASONS = [
  { en: 'Insults', tr: 'Hakaret' },
  { en: 'Harassment', tr: 'Taciz' },
  { en: 'Hate speech', tr: 'Nefret söylemi' },
  { en: 'Spam', tr: 'Reklam ya da spam' },
  { en: 'Spoiling games', tr: 'Oyunbozanlık' },
  { en: 'Unfit name', tr: 'Uygunsuz ad' },
];

/** A ready-made reason is read in the reader's language, also where a colon and more words follow it. */
export function reasonText(reason: string): string {
  const [head] = reason.split(':');
  const ready = READY_REASONS.find(({ en, tr }) => head === en || head === tr);
  return ready ? ready[language.current] + reason.slice(head.length) : reason;
}
