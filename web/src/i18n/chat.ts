import type { ChatLine } from '../protocol';
import { chat as t } from './texts';

export function lineText(line: ChatLine): string {
  return line.phrase ? t.phrases[line.phrase] : (line.text ?? '');
}
