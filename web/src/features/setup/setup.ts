import type { ChairKind, Setup, TableView } from '../../protocol';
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

const AGAINST_COMPUTERS: Setup = {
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

export const WITH_FRIENDS: Setup = {
  others: LINE_UPS[0],
  options: { ...AGAINST_COMPUTERS.options, private: true },
};

/** One standard deal, at the strength that the player last chose. */
export function againstComputers(): Setup {
  const { others, options } = AGAINST_COMPUTERS;
  return { others, options: { ...options, level: recall<Setup>('setup')?.options.level ?? options.level } };
}

/** What the menu opens with: the table as it is, or at a new table the host's last choice. */
export function startingSetup({ phase, chairs, host, options }: TableView): Setup {
  if (phase === 'choosing') {
    const last = recall<Setup>('setup') ?? AGAINST_COMPUTERS;
    // What a browser remembers may be older than some of the options.
    const options = { ...AGAINST_COMPUTERS.options, ...last.options };
    // Its chair was taken in the lobby, in everyone's sight.
    return { others: [...last.others], options: { ...options, private: false } };
  }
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
}

export function resize(setup: Setup, seats: Setup['options']['seats']): void {
  const people = setup.others.includes('human');
  setup.others = Array(seats - 1).fill(people ? 'human' : 'computer');
  setup.options.seats = seats;
  setup.options.partners = seats === 4;
}
