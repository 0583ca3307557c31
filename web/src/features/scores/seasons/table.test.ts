import { expect, test } from 'vitest';
import { person, season } from '../../../../testing/groups';
import { columnsOf, headOf, winnersOf } from './table';
import { dayText } from './words';

test('the latest evenings get the columns that there is room for', () => {
  expect(columnsOf(season(4, 3), 17)).toEqual([0, 1, 2]);
  expect(columnsOf(season(4, 50), 20)).toEqual([47, 48, 49]);
  expect(columnsOf(season(1000, 50), 20)).toEqual([48, 49]);
  expect(columnsOf(season(4, 50), 60)).toHaveLength(10);
  expect(columnsOf(season(4, 3), 9)).toEqual([]);
  expect(columnsOf(season(4, 1), 60)).toEqual([]);
});

test("the head of a long table has the reader's line, once", () => {
  const { lines } = season(1000, 1);
  const ranks = (reader: string) => headOf(lines, 3, person(reader).id).map(({ rank }) => rank);
  expect(ranks('P700')).toEqual([1, 2, 3, 700]);
  expect(ranks('P2')).toEqual([1, 2, 3]);
});

test('a first place can be shared', () => {
  const tied = season(4, 2);
  tied.lines[1].rank = 1;
  expect(winnersOf(tied).map(({ name }) => name)).toEqual(['P1', 'P2']);
});

test("an evening has its date in the group's zone, if the browser knows that", () => {
  const at = Date.UTC(2001, 2, 4, 22);
  expect(dayText(at, 'Europe/Istanbul')).toBe('Mar 5, 2001');
  expect(dayText(at, 'Europe/London')).toBe('Mar 4, 2001');
  expect(dayText(at, 'Nowhere/New')).toMatch(/^Mar \d, 2001$/);
});
