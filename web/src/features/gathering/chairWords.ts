import { partnerOf } from '../../cards/seats';
import { gathering as t } from '../../i18n/texts';
import type { ClockView, TableView } from '../../protocol';
import { isFree, seatName, spokenName } from '../../ui/figures/chairs';

/** The host of a waiting private table, while they are away and their chair is kept. */
export function awayHost({
  chairs,
  host,
  hosts_chair: clock,
}: TableView): { name: string; clock: ClockView } | null {
  return clock && chairs[host].away ? { name: spokenName(chairs, host), clock } : null;
}

/** Whose side an open chair is on. Someone who has no seat yet is told who would be their partner. */
export function sideText(
  { chairs, options }: Pick<TableView, 'chairs' | 'options'>,
  seat: number,
  readersSeat: number | undefined,
): string {
  if (!options.partners) return '';
  const partner = partnerOf(seat);
  if (partner === readersSeat) return t.yourPartner;
  const seated = readersSeat !== undefined;
  if (isFree(chairs[partner])) return seated ? t.opponent : t.partnerToCome;
  return (seated ? t.opponentWith : t.partnerOf)({ name: seatName(chairs, partner).name });
}
