import { rankOf, suitOf } from '../cards/cards';
import { listText } from './punctuation';
import { cards as t } from './texts';

const rankKey = (card: string) => rankOf(card) as keyof typeof t.ranks;

/** "seven", "yedili". */
export const rankName = (card: string): string => t.ranks[rankKey(card)];

/** As it stands beside a number of them: "sevens", "yedili". */
export const ranksName = (card: string, count: number): string => t.countedRanks[rankKey(card)]({ count });

/** "seven of hearts", "kupa yedili". */
export const cardName = (card: string): string =>
  t.names[rankKey(card)]({ suit: t.suits[suitOf(card) as keyof typeof t.suits] });

export const cardNames = (cards: string[]): string => listText(cards.map(cardName));
