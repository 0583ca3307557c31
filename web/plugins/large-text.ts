/**
 * Makes layouts follow the Large text switch as they follow a larger default font. Each `@media` with a width in em is
 * written twice: as it is for a page without the switch, and with larger widths for a page with it.
 */
import { AtRule, type Container, type Plugin, Rule } from 'postcss';
import { forLargeText } from '../src/ui/theme/largeWidths.ts';

const ON = '[data-large-text]';
const OFF = `:root:not(${ON})`;

/** `:where` adds no weight, so what wins over what stays as it was written. */
function confine(media: Container, root: string): void {
  const own = media.nodes?.filter((node) => node.type === 'decl') ?? [];
  media.each((node) => {
    if (node instanceof AtRule && node.name !== 'keyframes') confine(node, root);
    if (node instanceof Rule)
      node.selectors = node.selectors.map((selector) => {
        // Before any pseudo-element, which must come last.
        if (isNested(node)) return selector.replace(/(::.*)?$/, `:where(${root} *)$1`);
        const [start] = selector.match(/^(:root|html)\b/) ?? [];
        return start ? selector.replace(start, `${start}:where(${root})`) : `:where(${root}) ${selector}`;
      });
  });
  if (own.length) media.prepend(new Rule({ selector: `:where(${root}) &` }).append(own));
}

function isNested({ parent }: Rule | AtRule): boolean {
  return parent instanceof Rule || (parent instanceof AtRule && isNested(parent));
}

export const largeText = (): Plugin => ({
  postcssPlugin: 'pisti:large-text',
  // After the widths' names are written out.
  OnceExit(sheet) {
    const queries: AtRule[] = [];
    sheet.walkAtRules('media', (media) => void queries.push(media));
    // Inner ones first, so that an outer one's copy has both of theirs.
    for (const media of queries.reverse()) {
      const params = forLargeText(media.params);
      if (params === media.params) continue;
      confine(media.cloneAfter({ params }), ON);
      confine(media, OFF);
    }
  },
});
