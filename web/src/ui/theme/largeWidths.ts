/** How much the Large text switch enlarges the page's text, as sizes.css has it. */
const GROWTH = 1.25;

/** An em in a media query is the browser's default size whatever the root's is, so the switch needs a query of its own. */
export const forLargeText = (query: string): string =>
  query.replace(/([\d.]+)em\b/g, (_, ems: string) => `${Number(ems) * GROWTH}em`);
