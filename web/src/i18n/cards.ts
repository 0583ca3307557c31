import { messages } from '.';

const RANKS = 'A23456789TJQK';
const SUITS = 'CDHS';

/** Players say "karo onlu", but "karo kızı". */
const AFTER_SUIT: Record<string, string> = { as: 'ası', vale: 'valesi', kız: 'kızı', papaz: 'papazı' };

const names = messages({
  en: {
    ranks: 'ace two three four five six seven eight nine ten jack queen king'.split(' '),
    suits: ['clubs', 'diamonds', 'hearts', 'spades'],
    card: (rank: string, suit: string) => `${rank} of ${suit}`,
  },
  tr: {
    ranks: 'as ikili üçlü dörtlü beşli altılı yedili sekizli dokuzlu onlu vale kız papaz'.split(' '),
    suits: ['sinek', 'karo', 'kupa', 'maça'],
    card: (rank, suit) => `${suit} ${AFTER_SUIT[rank] ?? rank}`,
  },
});

/** "seven", "yedili". */
export function rankName(card: string): string {
  return names.ranks[RANKS.indexOf(card[0])];
}

/** "seven of hearts", "kupa yedili". */
export function cardName(card: string): string {
  return names.card(rankName(card), names.suits[SUITS.indexOf(card[1])]);
}
