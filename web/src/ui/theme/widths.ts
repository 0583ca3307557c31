/**
 * The sizes of screen at which a layout may change. A style writes `@media (--narrow)` or `@container stage (--low)`,
 * which the build resolves. Widths are in em, so that larger text gets the layout of a narrower screen.
 */

/**
 * Under 320 px: a phone that is zoomed, or has large text. Everything is in one column, and must fit down to 12em,
 * which is 195 px, or 390 px with a 32 px font.
 */
export const CRAMPED = '(width < 20em)';
/** Under 360 px at the usual text size. */
export const TINY = '(width < 22.5em)';
/** Up to 380 px. */
export const SMALL_PHONE = '(width <= 23.75em)';
/** Up to 480 px. */
export const PHONE = '(width <= 30em)';
/** Under 640 px. */
export const NARROW = '(width < 40em)';
/** Under 720 px. */
export const SMALL_TABLET = '(width < 45em)';
/** Up to 940 px. */
export const TABLET = '(width <= 58.75em)';
/** From 1100 px, where the chat has room beside the page. */
export const WIDE = '(width >= 68.75em)';

/** A phone held sideways. It is in px, or large text would make a laptop count as one. */
export const SHORT = '((height <= 480px) and (orientation: landscape))';
/** Room for few lines, whether the screen is short, zoomed or has large text. */
export const LOW = '(height <= 30em)';
export const TALL = '(height >= 600px)';
export const SIDEWAYS = '(aspect-ratio >= 11 / 10)';

// Of the stage, which is the screen less the chat and any notice.
/** No room to seat people around a table. */
export const STAGE_CRAMPED = '((width < 20rem) or (height < 20rem))';
export const STAGE_NARROW = '(width <= 26rem)';
export const STAGE_LOW = '(height <= 38.75rem)';
export const STAGE_COMPACT = '(height <= 44rem)';
export const STAGE_LARGE = '((width >= 60rem) and (height >= 36rem))';
