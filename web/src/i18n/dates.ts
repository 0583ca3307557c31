import { language } from '.';

export function dateText(milliseconds: number): string {
  const date = new Date(milliseconds);
  return date.toLocaleString(language.current, {
    year: date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
}
