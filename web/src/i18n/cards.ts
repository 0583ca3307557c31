import { listText } from './language.svelte';
import { cards as t } from './texts';

const rankOf = (card: string) => card[0] as keyof typeof t.ranks;

/** "seven", "yedili". */
export const rankName = (card: string): string => t.ranks[rankOf(card)];

/** As it stands beside a number of them: "sevens", "yedili". */
export const ranksName = (card: string, count: number): string => t.countedRanks[rankOf(card)]({ count });

/** "seven of hearts", "kupa yedili". */
export const cardName = (card: string): string =>
  t.names[rankOf(card)]({ suit: t.suits[card[1] as keyof typeof t.suits] });

export const cardNames = (cards: string[]): string => listText(cards.map(cardName));
