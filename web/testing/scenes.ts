/** Real frames and figures, which the Python domain makes at each run: see tests/scenes.py. */
import { execFileSync } from 'node:child_process';
import type { TableUpdate, Trend } from '../src/protocol';

/** One frame for each person. */
type ByName = Record<string, TableUpdate>;

interface Scenes {
  /** A list holds the frames that Ayşe is sent, in order. */
  plain_deal: TableUpdate[];
  bluff_deal: TableUpdate[];
  jack_on_a_lone_jack: TableUpdate[];
  leavers_last_card: TableUpdate[];
  each_kind_of_table: Record<string, ByName>;
  draw: ByName;
  /** Baran's frames. */
  buried_jack: TableUpdate[];
  reader_left_behind: Record<'reading' | 'begun' | 'joined', TableUpdate>;
  host_removes_and_leaves: ByName;
  stand_in_wins: ByName;
  back_too_late: ByName;
  top_of_the_ladder: TableUpdate;
  trends: Record<string, Trend>;
}

const ROOT = `${import.meta.dirname}/../..`;

let scenes: Scenes | undefined;

/** A copy, which the test may change. */
export function scene<Name extends keyof Scenes>(name: Name): Scenes[Name] {
  const options = { cwd: ROOT, encoding: 'utf8', maxBuffer: Infinity } as const;
  scenes ??= JSON.parse(execFileSync(`${ROOT}/.venv/bin/python`, ['-m', 'tests.scenes'], options)) as Scenes;
  return structuredClone(scenes[name]);
}

export const dealIn = (frame: TableUpdate) => frame.table.game!.deal;
