import { chairs as t, sideWordsInEveryLanguage } from '../../i18n/texts';
import type { ChairView, Listing, Player, Stint } from '../../protocol';
import { COMPUTERS, regularName, REGULARS } from './ladder';
import { lookAlike } from './looks.svelte';

/** What the page itself calls people and sides. A player of such a name is always tagged. */
const OWN_WORDS = [...REGULARS, ...Object.values(sideWordsInEveryLanguage).flat()];
/** What the site calls someone who has deleted their name. */
export const NO_NAME = '—';
const STILL = {
  away: false,
  held: false,
  left: false,
  walked_out_on: false,
  replaceable: false,
  ready: false,
  wins: 0,
};

export const computerName = (computer: number): string => COMPUTERS[computer];

export function isFree(chair: ChairView): boolean {
  return chair.kind === 'human' && !chair.player;
}

/** A computer gives its chair up at once, a person only between two deals. */
export function opensToNewcomer(chair: ChairView, phase: Listing['phase']): boolean {
  return chair.replaceable && (chair.kind === 'computer' || phase === 'between');
}

/** Someone in a record, as the figures take them. A deleted person has no id there, so `index` gives a face. */
export function recordedChair(
  { player, computer, step = null }: Pick<Stint, 'player' | 'computer'> & Partial<Pick<Stint, 'step'>>,
  index: number,
): ChairView {
  if (computer !== null) return { ...STILL, kind: 'computer', player: null, computer, step };
  return {
    ...STILL,
    kind: 'human',
    player: player ?? {
      id: String(index).repeat(16),
      name: NO_NAME,
      portrait: null,
      verified: false,
      engine: false,
    },
    computer,
    step,
  };
}

export interface ShownName {
  name: string;
  tag: string;
  verified?: boolean;
  engine?: boolean;
}

/**
 * The player's name. If it looks like another's or a computer's, also as much of their id as sets it apart.
 * A username's owner is not tagged on account of those who merely look like them.
 */
export function nameAmong(player: Player, others: (Player | null)[]): ShownName {
  const { id, name, verified, engine } = player;
  const twins = others.filter(
    (other) => other && other.id !== id && (other.verified || !verified) && lookAlike(other.name, name),
  );
  if (!twins.length && !OWN_WORDS.some((word) => lookAlike(word, name)))
    return { name, tag: '', verified, engine };
  let length = 4;
  while (twins.some((twin) => twin?.id.startsWith(id.slice(0, length)))) length += 1;
  return { name, tag: `#${id.slice(0, length)}`, verified, engine };
}

/** `around` are the other people on show. */
export function seatName(chairs: ChairView[], seat: number, around: (Player | null)[] = []): ShownName {
  const { player, computer, step } = chairs[seat];
  if (step) return { name: regularName(step), tag: '' };
  if (!player) return { name: computer === null ? t.empty : COMPUTERS[computer], tag: '' };
  if (player.name === NO_NAME) return { name: t.former, tag: '', engine: player.engine };
  return nameAmong(player, [...chairs.map((chair) => chair.player), ...around]);
}

/** As <bdi> does, for use inside a sentence: a right-to-left name leaves the rest in order. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

/** For use inside a sentence. Unlike `spokenName`, it has no word on being a computer. */
export function nameOf(chairs: ChairView[], seat: number): string {
  const { name, tag } = seatName(chairs, seat);
  return isolated(name) + tag;
}

/** "Ayşe & Demlik". */
export const namesOf = (chairs: ChairView[], seats: number[]): string =>
  seats
    .map((seat) => seatName(chairs, seat))
    .map(({ name, tag }) => name + tag)
    .join(' & ');

export function spokenName(chairs: ChairView[], seat: number): string {
  const { name, tag, engine } = seatName(chairs, seat);
  if (engine) return t.engine({ name: isolated(name) + tag });
  return chairs[seat].kind === 'computer' ? t.computer({ name }) : isolated(name) + tag;
}
