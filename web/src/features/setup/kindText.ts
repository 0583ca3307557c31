import { setup as t, tableTerms as terms } from '../../i18n/texts';
import type { Options, Setup } from '../../protocol';
import { summary } from './summary';

/** Empty for four without partners, which the summary names. */
export function sidesText({ seats, partners }: Pick<Options, 'seats' | 'partners'>): string {
  return seats === 2 ? terms.headToHead : seats === 3 ? terms.three : partners ? t.partners : '';
}

/** "Partners · One deal · Medium". */
export function kindText({ others, options }: Setup): string {
  const chairs = others.map((kind) => ({ kind }));
  return [sidesText(options), ...summary(options, chairs)].filter(Boolean).join(' · ');
}
