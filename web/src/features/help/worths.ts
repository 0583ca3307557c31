/** What scores, with the cards that picture it. */
export const WORTHS = [
  { name: 'aces', cards: ['AH'], points: 1 },
  { name: 'jacks', cards: ['JS'], points: 1 },
  { name: 'two_of_clubs', cards: ['2C'], points: 2 },
  { name: 'ten_of_diamonds', cards: ['TD'], points: 3 },
  { name: 'most_cards', cards: [null, null, null], points: 3 },
  { name: 'pisti_points', cards: ['8D', '8S'], points: 10 },
] as const;
