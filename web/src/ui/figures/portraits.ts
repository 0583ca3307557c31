/** A portrait is one number, which holds a choice of each feature. */

export const FEATURES = {
  skin: ['#f3c9a0', '#e5ae80', '#cf9465', '#a96f48'],
  hair: ['#2a1810', '#55301a', '#8a4520', '#20202a', '#c9c5bd'],
  coat: ['#d24e36', '#2e5fc0', '#e2a838', '#8a4aa0', '#3d9a63', '#e8dcc0'],
  look: ['parted', 'long', 'cap', 'bun', 'curls', 'fez', 'scarf'],
};
export type Feature = keyof typeof FEATURES;

const NAMES = Object.keys(FEATURES) as Feature[];
const combinations = (names: Feature[]) => names.reduce((count, name) => count * FEATURES[name].length, 1);
const stride = (name: Feature) => combinations(NAMES.slice(0, NAMES.indexOf(name)));

export const PORTRAITS = combinations(NAMES);

export function choiceOf(portrait: number, name: Feature): number {
  return Math.floor(portrait / stride(name)) % FEATURES[name].length;
}

export function withChoice(portrait: number, name: Feature, choice: number): number {
  return portrait + (choice - choiceOf(portrait, name)) * stride(name);
}

/** For someone who has chosen none. It follows from their id, so it is the same on every screen. */
export function portraitFrom(id: string): number {
  const byte = (index: number) => parseInt(id.slice(2 * index, 2 * index + 2), 16);
  return NAMES.reduce((sum, name, index) => sum + (byte(index) % FEATURES[name].length) * stride(name), 0);
}
