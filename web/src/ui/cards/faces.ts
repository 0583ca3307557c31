import { CARDS } from '../../cards/cards';

/** The address of each card's picture. */
export type Faces = Record<string, string>;

/** Makes a whole deck's pictures from a function that gives one card's SVG source. */
export function facesFrom(source: (card: string) => string): Faces {
  return Object.fromEntries(
    CARDS.map((card) => [card, `data:image/svg+xml,${encodeURIComponent(source(card))}`]),
  );
}
