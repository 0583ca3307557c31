import { expect, test } from 'vitest';
import { format, type Values } from '../../src/i18n/format.ts';
import { compileAll, sectionsOf } from './read.ts';

const WINS = '{name} has {count, plural, one {a win} other {# wins}}';
const catalogue = (wins: string) => ({ result: { wins } });
const say = (language: string, message: string, values: Values) =>
  format(
    compileAll({ en: catalogue(WINS), [language]: catalogue(message) })[language].get('result.wins')!.message,
    values,
    language,
  );

test('a language gets its own plural forms and its own digits', () => {
  const polish =
    '{name}: {count, plural, =0 {nic} one {# wygrana} few {# wygrane} many {# wygranych} other {# wygranej}}';
  expect([0, 1, 3, 5, 22].map((count) => say('pl', polish, { name: 'Ola', count }))).toEqual(
    ['nic', '1 wygrana', '3 wygrane', '5 wygranych', '22 wygrane'].map((each) => `Ola: ${each}`),
  );
  expect(say('tr', '{name}: {count, number}', { name: 'Ali', count: 1200 })).toBe('Ali: 1.200');
  expect(say('tr', '{name}: {count, number}', { name: 'Ali', count: -0 })).toBe('Ali: 0');
});

test("a player's name stays text, whatever it holds", () => {
  const name = "{count} # '<b>$&";
  expect(say('en', WINS, { name, count: 2 })).toBe(`${name} has 2 wins`);
  expect(say('tr', '{name, select, other {{name}}} {count}', { name: 'constructor', count: 2 })).toBe(
    'constructor 2',
  );
});

test('a text that English gives arguments can be called in every language', () => {
  const catalogues = compileAll({
    en: catalogue('{count, plural, one {Win} other {Wins}}'),
    tr: catalogue('Galibiyet'),
  });
  expect(sectionsOf(catalogues, 'tr')).toEqual({ result: { wins: ['Galibiyet'] } });
});

test.each([
  [{ result: {} }, 'result.wins is missing'],
  [{ result: { wins: '{name} {count}', lost: 'Yok' } }, 'result.lost is not in the English catalogue'],
  [{ result: { wins: ['{name}'] } }, 'result.wins is not a text'],
  [catalogue(' '), 'result.wins is empty'],
  [catalogue('{name} {count'), 'result.wins is not a valid message'],
  [catalogue('{ad} {count}'), 'result.wins has the argument {ad}'],
  [catalogue('{count} galibiyet'), 'result.wins leaves out {name}'],
  [catalogue('{name} kazandı'), 'result.wins leaves out {count}'],
  [catalogue('{name, number} {count}'), 'result.wins takes {name} for a number'],
  [catalogue('{name} {count, plural, other {#}}'), 'result.wins lacks the plural form one'],
  [catalogue('{name} {count, plural, one {#} few {#} other {#}}'), 'result.wins has the plural form few'],
  [catalogue('{name} {count, date}'), 'result.wins has a date'],
])('%j is refused', (tr, fault) => {
  expect(() => compileAll({ en: catalogue(WINS), tr: tr as never })).toThrow(`tr.json: ${fault}`);
});

test('a case that the code never passes is refused', () => {
  const [en, tr] = ['true', 'yes'].map((each) => catalogue(`{several, select, ${each} {A} other {B}}`));
  expect(() => compileAll({ en, tr })).toThrow('selects yes for {several}');
});
