import { sideCount } from '../../cards/seats';
import type { TableUpdate } from '../../protocol';
import { roundOf } from '../../state/occasion';
import { openClaim } from './bluff/claims';
import type { Contents } from './largePrint';

/** What this table needs room for, apart from what only this page shows. */
export function contentsOf({ table, you }: TableUpdate): Omit<Contents, 'words' | 'tray'> {
  const { chairs, options, game } = table;
  return {
    seats: chairs.length,
    sides: sideCount(chairs.length, options.partners),
    seated: !!you,
    scoreboard: !!options.target || !!roundOf(table),
    bluff: options.bluff,
    claim: !!game && !!openClaim(game.deal),
  };
}
