import { language } from './language.svelte';

/** A smaller loss would be written as 0.0. */
export const VISIBLE_LOSS = 0.05;

const written = (points: number, digits: number, signDisplay: 'never' | 'exceptZero') =>
  points
    .toLocaleString(language.current, {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      signDisplay,
    })
    .replace('-', '−');

/** "1.5", "1,5". */
export const decimal = (points: number): string => written(points, 1, 'never');

/** "+1.5", "−1.5", "0.0". */
export const signed = (points: number, digits = 1): string => written(points, digits, 'exceptZero');
