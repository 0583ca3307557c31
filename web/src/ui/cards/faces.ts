export const RANKS = [...'A23456789TJQK'];
export const CARDS = RANKS.flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));

/** The address of each card's picture. */
export type Faces = Record<string, string>;

/** Makes a whole deck's pictures from a function that gives one card's SVG source. */
export function facesFrom(source: (rank: string, suit: string) => string): Faces {
  return Object.fromEntries(
    CARDS.map((card) => [card, `data:image/svg+xml,${encodeURIComponent(source(card[0], card[1]))}`]),
  );
}
