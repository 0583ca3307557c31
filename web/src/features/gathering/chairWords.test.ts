import { expect, test } from 'vitest';
import { scene } from '../../../testing/scenes';
import { speak } from '../../i18n';
import { sideText } from './chairWords';

/** A table of partners with people in those seats alone. */
function tableWith(...seats: number[]) {
  const { options, chairs } = scene('plain_deal')[0].table;
  const person = chairs.find(({ player }) => player)!;
  return {
    options: { ...options, partners: true },
    chairs: [0, 1, 2, 3].map((seat) => (seats.includes(seat) ? person : { ...person, player: null })),
  };
}

test("an opponent's empty chair is never called the reader's partner's", () => {
  speak('tr');
  expect([1, 2, 3].map((seat) => sideText(tableWith(0), seat, 0))).toEqual(['Rakip', 'Eşinin yeri', 'Rakip']);
  expect(sideText(tableWith(0, 1), 3, 0)).toBe('Rakip, eşi Ayşe');
});

test('someone without a seat is told who their partner would be', () => {
  expect([1, 2].map((seat) => sideText(tableWith(0), seat, undefined))).toEqual([
    'Partner to come',
    'Partner of Ayşe',
  ]);
});
