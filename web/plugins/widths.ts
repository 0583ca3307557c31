/**
 * Writes out the theme's names in `@media` and `@container`: `(--small-phone)` becomes the value of `SMALL_PHONE`.
 * Custom media would do this for neither containers nor scripts.
 */
import type { AtRule, Plugin } from 'postcss';
import * as WIDTHS from '../src/ui/theme/widths.ts';

function resolve(rule: AtRule): void {
  rule.params = rule.params.replace(/\(--([\w-]+)\)/g, (_, name: string) => {
    const query = WIDTHS[name.toUpperCase().replaceAll('-', '_') as keyof typeof WIDTHS];
    if (!query) throw rule.error(`ui/theme/widths.ts has no width named --${name}.`);
    return query;
  });
}

export const widths = (): Plugin => ({
  postcssPlugin: 'pisti:widths',
  AtRule: { media: resolve, container: resolve },
});
