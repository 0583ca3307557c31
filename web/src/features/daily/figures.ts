import { language } from '../../i18n';

/** To a hundredth, as the board ranks: figures that look equal must share a place. */
export const pointsText = (points: number): string =>
  points.toLocaleString(language.current, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
