import { MOST_CARDS_POINTS, PISTI_POINTS, pointsOf } from '../../cards/cards';

const pictured = (card: string) => ({ cards: [card], points: pointsOf(card) });

/** What scores, with the cards that picture it. */
export const WORTHS = [
  { name: 'aces', ...pictured('AH') },
  { name: 'jacks', ...pictured('JS') },
  { name: 'two_of_clubs', ...pictured('2C') },
  { name: 'ten_of_diamonds', ...pictured('TD') },
  { name: 'most_cards', cards: [null, null, null], points: MOST_CARDS_POINTS },
  { name: 'pisti_points', cards: ['8D', '8S'], points: PISTI_POINTS },
] as const;
