/** Even commas and colons differ between languages. */
import { common as t } from './texts';

/** "a, b, c". */
export const listText = (items: string[]): string =>
  items.length ? items.reduce((earlier, next) => t.list({ earlier, next })) : '';

/** "Rules: Standard". */
export const labelled = (label: string, value: string): string => t.labelled({ label, value });
