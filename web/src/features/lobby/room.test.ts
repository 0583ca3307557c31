import { expect, test } from 'vitest';
import type { Listing } from '../../protocol';
import { keepPlaces, layOut, type Room } from './room';

/** As the site lists them: these occupied tables, and then the lowest free numbers up to twelve in all. */
function listed(...occupied: number[]): Listing[] {
  const free = Array.from({ length: 30 }, (_, index) => index + 1).filter((each) => !occupied.includes(each));
  return [...occupied, ...free]
    .slice(0, 12)
    .map((number) => ({ number, phase: occupied.includes(number) ? 'playing' : 'empty' }) as Listing);
}

/** A free table is in brackets. */
const plan = ({ tables }: Room): string =>
  tables.map(({ number, phase }) => (phase === 'empty' ? `(${number})` : number)).join(' ');

test.each([
  [[], '(1) (2) (3)', true],
  [[13], '13 (2) (3)', true],
  [[4, 2], '4 2 (3) (5) (6)', true],
  [[1, 2, 3, 4], '1 2 3 4 (5) (6)', false],
])('with %j occupied, the room is laid out as %s', (occupied, expected, quiet) => {
  const room = layOut(listed(...occupied));
  expect([plan(room), room.quiet]).toEqual([expected, quiet]);
});

test.each([
  ['someone sits at a free table', [], [3], '(1) (2) 3'],
  ['a table opens elsewhere', [], [13], '13 (2) (3)'],
  ['the free tables run short', [13], [13, 14], '13 14 (3) (4)'],
  ['a table empties', [1, 2, 3], [1, 3], '1 (2) 3 (4) (5)'],
  ['a table closes whose number is not offered', [20], [], '(1) (2) (3)'],
  ['the site changes its order', [1, 2], [2, 1], '1 2 (3) (4) (5)'],
  ['a table goes to another page, and one comes', [1, 20, 3, 4], [21, 1, 3, 4], '1 21 3 4 (5) (6)'],
  ['everyone leaves', [1, 2, 3, 4], [], '(1) (2) (3)'],
])('no table moves when %s', (_, before, after, expected) => {
  expect(plan(keepPlaces(layOut(listed(...before)), listed(...after)))).toBe(expected);
});

test('a free table that is aimed at neither gives way nor goes', () => {
  expect(plan(keepPlaces(layOut(listed()), listed(13), 1))).toBe('(1) 13 (3)');
  expect(plan(keepPlaces(layOut(listed(1, 2)), listed(), 4))).toBe('(1) (2) (3) (4)');
});

test('through any evening, every occupied table is shown in its place, with two free ones at least', () => {
  let [room, occupied, seed] = [layOut(listed()), [] as number[], 1];
  for (let change = 0; change < 500; change++) {
    const number = 1 + ((seed = (seed * 48_271) % 2_147_483_647) % 16);
    const others = occupied.filter((each) => each !== number);
    const stayed = (occupied = others.length < occupied.length ? others : [number, ...others].slice(0, 9));
    const [before, after] = [room, (room = keepPlaces(room, listed(...occupied)))];
    const numbers = after.tables.map((table) => table.number);
    expect(numbers).toEqual(expect.arrayContaining(occupied));
    expect(new Set(numbers).size).toBe(numbers.length);
    expect(numbers.length - occupied.length).toBeGreaterThanOrEqual(2);
    for (const [place, table] of before.tables.entries())
      if (stayed.includes(table.number)) expect(numbers[place]).toBe(table.number);
  }
});
