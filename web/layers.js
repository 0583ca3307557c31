/** Which part of the page may import which. ESLint holds it, for `import()` and types too. */
import { readdirSync } from 'node:fs';

/** Each may import only from later rows, so there is no circle. Those in one row know nothing of each other. */
const LAYERS = [
  ['app'],
  ['features'],
  ['state'],
  ['net', 'ui'],
  ['i18n'],
  ['cards', 'storage.ts'],
  ['protocol'],
];

/** The same, for the folders of `features`. */
const FEATURES = [
  ['play', 'lobby', 'practice', 'profile', 'privacy'],
  ['groups'],
  ['scores'],
  ['result', 'tournaments', 'history'],
  ['gathering', 'review', 'fairness', 'ladder'],
  ['table', 'daily', 'progress'],
  ['chat', 'ratings'],
  ['frame'],
  ['menu'],
  ['people', 'invitations', 'options'],
  ['moderation', 'setup'],
  ['account', 'sanctions'],
  ['help', 'forms', 'seat', 'notifications', 'offline'],
];

function zonesOf(folder, rows) {
  const placed = rows.flat();
  const path = (name) => `${import.meta.dirname}/${folder}/${name}`;
  for (const name of readdirSync(path('')))
    if (!placed.includes(name) && !name.startsWith('.') && !name.endsWith('.test.ts'))
      throw new Error(`Give ${folder}/${name} a row in web/layers.js.`);
  return rows.flatMap((row, depth) =>
    row.flatMap((name) =>
      rows
        .slice(0, depth + 1)
        .flat()
        .filter((other) => other !== name)
        .map((other) => ({
          target: path(name),
          from: path(other),
          message: `${name} may not import ${other}: see web/layers.js.`,
        })),
    ),
  );
}

export const zones = [...zonesOf('src', LAYERS), ...zonesOf('src/features', FEATURES)];
