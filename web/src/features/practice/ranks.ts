import { SUITS } from '../../ui/cards/suits';

export const RANKS = [...'A23456789TJQK'];

export const cardsOf = (rank: string): string[] => Object.keys(SUITS).map((suit) => rank + suit);

const POINTS: Record<string, number> = { A: 1, J: 1, '2C': 2, TD: 3 };

export const pointsIn = (cards: string[]): number =>
  cards.reduce((sum, card) => sum + (POINTS[card] ?? POINTS[card[0]] ?? 0), 0);

/** How many cards of a rank are not among those `seen`. */
export const unseen = (rank: string, seen: (string | null)[]): number =>
  cardsOf(rank).filter((card) => !seen.includes(card)).length;
