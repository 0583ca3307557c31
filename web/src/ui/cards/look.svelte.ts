export const DECKS = ['clear', 'classic', 'french', 'jumbo'] as const;
export const BACKS = ['iznik', 'tulip', 'cintemani', 'seljuk'] as const;

export type Deck = (typeof DECKS)[number];
export type Back = (typeof BACKS)[number];

/** How every card is drawn. */
export const look = $state<{ deck: Deck; back: Back }>({ deck: 'clear', back: 'iznik' });
