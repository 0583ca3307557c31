import { expect, test } from 'vitest';
import { keysRead, keysUnder, mismatches } from './uses.ts';

const read = (code: string) =>
  keysRead(
    `import { lobby as t, common } from './texts';\nfunction show() { ${code} }`,
    (specifier) => specifier === './texts',
  );

test('a key is read as far as the code spells it out', () => {
  expect(read('t.playNow; t.sit({ table }); common.levels[level]; common.rules.standard')).toEqual([
    'lobby.playNow',
    'lobby.sit',
    'common.levels',
    'common.rules.standard',
  ]);
});

test('a property of the same name is not the section', () => {
  expect(read('const other = { t: 1, common: wave.t }; other.common.close')).toEqual([]);
});

test.each(['t[key]', 'Object.values(t)', 'show({ t })'])('%s hides what is read, and is refused', (code) => {
  expect(() => read(code)).toThrow('must name a key of lobby');
});

test('a text may not be read while its module loads', () => {
  const code = "import { lobby } from './texts'; export const TITLE = lobby.tables;";
  expect(() => keysRead(code, () => true)).toThrow('reads lobby.tables as it loads');
});

const KEYS = ['lobby.sit', 'lobby.site', 'common.levels.easy', 'common.levels.hard'];

test('a group stands for all its keys, and a text for itself', () => {
  expect(keysUnder('common.levels', KEYS)).toEqual(['common.levels.easy', 'common.levels.hard']);
  expect(keysUnder('lobby.sit.length', KEYS)).toEqual(['lobby.sit']);
});

test('a key that is not there, and one that nothing reads, are both found', () => {
  const paths = new Map([['Lobby.svelte', ['lobby.sit', 'lobby.stand', 'common.levels']]]);
  expect(mismatches(paths, KEYS)).toEqual([
    'Lobby.svelte reads lobby.stand, which is in no catalogue',
    'No code reads lobby.site',
  ]);
});
