/** The cards, written as rank then suit: `TD` is the ten of diamonds. A test holds these facts to `pisti_rules`. */

export const RANKS = [...'A23456789TJQK'];
export const SUITS = [...'CDHS'];
export const CARDS = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

export const MOST_CARDS_POINTS = 3;
export const PISTI_POINTS = 10;
/** By card, or else by rank. */
const POINTS: Record<string, number> = { A: 1, J: 1, '2C': 2, TD: 3 };

/** The lines of a deal's count, in order. The last is only for bluff. */
const COUNT_LINES = [
  'aces',
  'jacks',
  'two_of_clubs',
  'ten_of_diamonds',
  'most_cards',
  'pisti_points',
  'caught_bluffs',
] as const;
export type CountLine = (typeof COUNT_LINES)[number];

export const countLines = (bluff: boolean): CountLine[] => COUNT_LINES.slice(0, bluff ? undefined : -1);

export const rankOf = (card: string): string => card[0];
export const suitOf = (card: string): string => card[1];

/** What is printed in the corner of a card, or of a rank. */
export const indexOf = (card: string): string => rankOf(card).replace('T', '10');

export const isJack = (card: string): boolean => rankOf(card) === 'J';
export const isCourt = (card: string): boolean => 'JQK'.includes(rankOf(card));
export const isRed = (card: string): boolean => 'DH'.includes(suitOf(card));
export const sameRank = (one: string, other: string): boolean => rankOf(one) === rankOf(other);

export const cardsOf = (rank: string): string[] => SUITS.map((suit) => rank + suit);

export const pointsOf = (card: string): number => POINTS[card] ?? POINTS[rankOf(card)] ?? 0;
export const pointsIn = (cards: string[]): number => cards.reduce((sum, card) => sum + pointsOf(card), 0);

/** How many cards of a rank are not among those `seen`. */
export const unseen = (rank: string, seen: (string | null)[]): number =>
  cardsOf(rank).filter((card) => !seen.includes(card)).length;

/** Whether it has each card exactly once. */
export const isWholeDeck = (deck: string[]): boolean =>
  deck.length === CARDS.length && CARDS.every((card) => deck.includes(card));
