import type { Puzzle } from '../../../protocol';

/** Everyone is shown these as the deal begins. A jack that was buried first is the bottom card too. */
export const underStock = ({ table: { buried, bottom } }: Puzzle): string[] =>
  bottom && !buried.includes(bottom) ? [bottom] : buried;

const playedOrHeld = ({ table, hand }: Puzzle) => [table.open, ...table.plays, ...hand];

export const seenIn = (puzzle: Puzzle): (string | null)[] => [
  ...playedOrHeld(puzzle),
  ...puzzle.closed,
  ...underStock(puzzle),
];

/** What has come from under the stock into another seat's hand. */
export const inDealersHand = (puzzle: Puzzle): string[] =>
  puzzle.table.stock ? [] : underStock(puzzle).filter((card) => !playedOrHeld(puzzle).includes(card));
