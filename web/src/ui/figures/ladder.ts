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

/** The step to play for someone of that rank, as `GET /api/me` gives it. Nobody is above the top. */
export const stepAfter = (rank: number): number | null => (rank < TOP_STEP ? rank + 1 : null);
