/** A group's members, kept fresh. The scores name them too, and learn from here when to be read again. */
import { type Read, read } from '../../net/read.svelte';
import type { Group, Members } from '../../protocol';

const LEAST_MS = 15_000;
const MS_A_MEMBER = 300;

export interface Roster {
  list: Read<Members>;
  /** Rises when someone has gone, or has another name or face. A newcomer changes no score. */
  readonly version: number;
}

function includesAll(list: string[], wanted: string[]): boolean {
  const listed = new Set(list);
  return wanted.every((each) => listed.has(each));
}

export function readRoster(group: () => Group, linkKey: () => string | null): Roster {
  const list = read('GET /api/groups/{group}/members', {
    given: () => ({ group: group().id, 'Pisti-Key': linkKey() }),
    version: () => `${group().members} ${group().role}`,
    // Nothing else shows that another's role or name has changed. A long list is asked for seldom.
    everyMs: ({ members }) => Math.max(LEAST_MS, members.length * MS_A_MEMBER),
  });
  let known: string[] = [];
  let changes = 0;
  const version = $derived.by(() => {
    if (!list.value) return changes;
    const present = list.value.members.map(({ player }) => JSON.stringify(player));
    if (!includesAll(present, known)) changes += 1;
    known = present;
    return changes;
  });
  return {
    list,
    get version() {
      return version;
    },
  };
}
