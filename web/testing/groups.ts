/** Groups and their scores, as the site would send them. */
import type { Group, Player, Season, Tally } from '../src/protocol';

export const person = (name: string): Player => ({
  id: Buffer.from(name).toString('hex').padEnd(16, '0'),
  name,
  portrait: null,
  verified: false,
  engine: false,
});

/** `tally('Ayla Berk', 25, 14)`. */
export const tally = (names: string, games: number, wins: number): Tally => ({
  players: names.split(' ').map(person),
  games,
  wins,
  pistis: 3,
});

export const group = (changes: Partial<Group> = {}): Group =>
  ({
    id: 'g1',
    name: 'Bizim masa',
    role: 'member',
    zone: 'Europe/Istanbul',
    season: 1,
    tables: [],
    events: [],
    past_seasons: [],
    ...changes,
  }) as Group;

/** The same order every evening, so each person's first is dropped. */
export const season = (people: number, evenings: number, changes: Partial<Season> = {}): Season => ({
  number: 1,
  began: 0,
  ended: null,
  evenings: Array.from({ length: evenings }, (_, index) => ({ event: `e${index}`, at: Date.now() })),
  lines: Array.from({ length: people }, (_, index) => ({
    rank: index + 1,
    player: person(`P${index + 1}`),
    points: Array(evenings).fill(people - index),
    dropped: evenings > 1 ? 0 : null,
    total: (people - index) * Math.max(1, evenings - 1),
  })),
  ...changes,
});
