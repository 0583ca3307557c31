import { rankOf, suitOf } from '../../../cards/cards';

const SUITS: Record<string, string> = { C: 'club', D: 'diamond', H: 'heart', S: 'spade' };
const RANKS: Record<string, string> = { A: '1', T: '10', J: 'jack', Q: 'queen', K: 'king' };

/** A card's id in the French deck's sprite. */
export const frenchId = (card: string): string =>
  `${SUITS[suitOf(card)]}_${RANKS[rankOf(card)] ?? rankOf(card)}`;
