import type { ChairView } from '../../protocol';

/** The four who sit at every other table too, by their number there. */
export const COMPUTERS = ['Cezve', 'Fincan', 'Demlik', 'Semaver'];
/** The regulars on the ladder's steps, which are counted from 1: from Easy to Hard. */
export const REGULARS = [
  'Bardak',
  'Şekerlik',
  'Fincan',
  'Sürahi',
  'Cezve',
  'Güğüm',
  'Demlik',
  'Değirmen',
  'Semaver',
];
export const TOP_STEP = REGULARS.length;

export const regularName = (step: number): string => REGULARS[step - 1];

/** Their number at other tables, if they are one of those four. */
export function computerOn(step: number): number | null {
  const computer = COMPUTERS.indexOf(regularName(step));
  return computer < 0 ? null : computer;
}

/** The step of the regular among these chairs or stints, if there is one. */
export const stepAmong = (held: Partial<Pick<ChairView, 'step'>>[]): number | null =>
  held.find(({ step }) => step)?.step ?? null;

/** The step to play for someone of that rank, as `GET /api/me` gives it. Nobody is above the top. */
export const stepAfter = (rank: number): number | null => (rank < TOP_STEP ? rank + 1 : null);
