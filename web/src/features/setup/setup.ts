import type { ChairKind, Setup, TableView } from '../../protocol';
import { preferences } from '../../state/preferences.svelte';
import { recall, remember } from '../../storage';
import { STANDARD } from './rules';

/** The other three chairs from the host's right, by how many are for computers. */
export const LINE_UPS: ChairKind[][] = [
  ['human', 'human', 'human'],
  ['human', 'human', 'computer'],
  ['computer', 'human', 'computer'],
  ['computer', 'computer', 'computer'],
];
export const ONE_OPPONENT: ChairKind[] = ['human', 'computer', 'computer'];

export const AGAINST_COMPUTERS: Setup = {
  others: LINE_UPS[3],
  options: {
    ...STANDARD,
    level: 'medium',
    seats: 4,
    partners: true,
    target: null,
    turn_seconds: null,
    clock: true,
    private: false,
  },
};

export const withFriends = (): Setup => ({
  others: LINE_UPS[0],
  options: { ...AGAINST_COMPUTERS.options, private: true, clock: preferences.clock },
});

const isAgainstComputers = ({ others }: Setup): boolean => !others.includes('human');

/** What a browser remembers may be older than some of the options. A table from the lobby starts public. */
const renewed = ({ others, options }: Setup): Setup => ({
  others: [...others],
  options: { ...AGAINST_COMPUTERS.options, ...options, private: false },
});

/** The last kind of game with computers alone. Before the first, one deal at the strength last chosen. */
export function lastAgainstComputers(): Setup {
  const last = recall<Setup>('againstComputers') ?? recall<Setup>('setup') ?? AGAINST_COMPUTERS;
  if (isAgainstComputers(last)) return renewed(last);
  return { ...AGAINST_COMPUTERS, options: { ...AGAINST_COMPUTERS.options, level: last.options.level } };
}

export function rememberAgainstComputers(setup: Setup): void {
  remember('againstComputers', setup);
}

/** What the menu opens with: the table as it is, or at a new table the host's last choice. */
export function startingSetup({ phase, chairs, host, options }: TableView): Setup {
  if (phase === 'choosing') return renewed(recall<Setup>('setup') ?? AGAINST_COMPUTERS);
  const others = [...chairs.slice(host + 1), ...chairs.slice(0, host)].map((chair) => chair.kind);
  return { others, options: { ...options } };
}

/** Whether the table has taken this answer to its menu. */
export function isSetTo(table: TableView, { others, options }: Setup): boolean {
  if (table.phase === 'choosing') return false;
  const now = startingSetup(table);
  const names = Object.keys(options) as (keyof Setup['options'])[];
  return now.others.join() === others.join() && names.every((name) => now.options[name] === options[name]);
}

export function rememberSetup(setup: Setup): void {
  remember('setup', setup);
  if (isAgainstComputers(setup)) rememberAgainstComputers(setup);
}

export function resize(setup: Setup, seats: Setup['options']['seats']): void {
  const people = setup.others.includes('human');
  setup.others = Array(seats - 1).fill(people ? 'human' : 'computer');
  setup.options.seats = seats;
  setup.options.partners = seats === 4;
}
