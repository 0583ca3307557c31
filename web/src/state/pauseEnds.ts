import type { SeatState } from '../protocol';

/**
 * Whether a tab that is still reading asks for its pause again. The table ends a pause after ten minutes, and when
 * its player moves. `inSight`: the table lies under this tab's sheet, so any such move was made here.
 */
export function renewsPause(before: SeatState | null, now: SeatState, inSight: boolean): boolean {
  if (now.paused) return false;
  if (inSight) return true;
  // Whoever has played on in another tab is back at the table.
  return (
    !!before?.paused && (['phase', 'awaited', 'held'] as const).every((part) => before[part] === now[part])
  );
}
