import { lineText } from '../../i18n/chat';
import type { NewReport } from '../../protocol';
import type { Subject } from '../../state/personSheet.svelte';

/** One thing that can be reported, with its words if it has any. */
export interface Matter {
  about: NewReport;
  quote?: string;
}

/** The likeliest first. */
export function mattersOf({ player, room, line, game }: Subject): Matter[] {
  const where = { player: player.id, room, game };
  const name: Matter = { about: { ...where, kind: 'name' } };
  const conduct: Matter = { about: { ...where, kind: 'player' } };
  if (!line) return [conduct, name];
  return [{ about: { ...where, kind: 'line', line: line.id }, quote: lineText(line) }, name, conduct];
}
