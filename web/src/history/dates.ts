import { language } from '../i18n';

export function dateText(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(language.current, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
}
