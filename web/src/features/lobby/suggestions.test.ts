// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { scene } from '../../../testing/scenes';
import type { ChairView, Listing, Me } from '../../protocol';
import { choose, suggestions } from './suggestions';

function game(person: Partial<ChairView> = {}): Listing {
  const { table } = scene('plain_deal')[0];
  const chairs = table.chairs.map((chair) => (chair.player ? { ...chair, ...person } : chair));
  return { ...table, number: 7, phase: 'playing', chairs };
}

const player = (rank: number, today: Me['daily']['today'], streak = 0) => ({
  rank,
  daily: { today, streak },
});

test.each([
  ['a newcomer', player(0, 'new'), 'Next up: Bardak'],
  ['someone with a streak at stake', player(2, 'new', 3), 'Keep your 3-day streak'],
  ['someone halfway through the day’s decks', player(2, 'begun'), 'Finish today’s three deals'],
  ['someone whose streak is safe', player(2, 'over', 4), 'Next up: Fincan'],
  ['someone at the top', player(9, 'new'), 'Three new deals today'],
  ['someone who has done it all', player(9, 'over', 1), 'Table 7'],
  ['anyone while the club is down', undefined, 'Table 7'],
])('the lobby’s one thing for %s', (_, me, line) => {
  expect(choose(suggestions(me, [game()]), [])?.line).toBe(line);
});

test.each([{ away: true }, { held: true }])('a game whose person is %j is not offered', (person) => {
  expect(choose(suggestions(player(9, 'over'), [game(person)]), [])?.line).toBe('Beat Semaver again');
});

test('each thing gets its turn, but none changes while it is on show, and a streak stays first', () => {
  const all = suggestions(player(0, 'new'), [game()]);
  const followed: string[] = [];
  const titles = Array.from({ length: 4 }, () => {
    const { id, href } = choose(all, followed)!;
    followed.push(id);
    expect(choose(all, followed, id)?.id).toBe(id);
    return href;
  });
  expect(titles).toEqual(['/ladder', '/daily', `/t/${game().id}`, '/ladder']);
  expect(choose(suggestions(player(0, 'new', 2), []), followed)?.id).toBe('daily');
});
