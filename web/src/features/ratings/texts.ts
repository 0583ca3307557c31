import { messages } from '../../i18n';

const games = (count: number) => `${count} rated ${count === 1 ? 'game' : 'games'}`;

export const t = messages({
  en: {
    title: 'Leaderboard',
    link: 'Rating leaderboard',
    getAccount: 'Make an account to be rated',
    pitch: 'Active players, by rating.',
    rating: 'Rating',
    yourRating: 'Your rating',
    provisional: 'provisional',
    games,
    place: (rank: number) => `Place ${rank}`,
    unrated: 'No rating yet',
    needed: (count: number) => `A place on the board takes ${games(count)}.`,
    toGo: (count: number) => `${games(count)} to go until you have a place.`,
    resting: 'One rated game, played to its end, puts you back on the board.',
    cleanSlate: (count: number) => `A clean slate. A name goes up after ${games(count)}.`,
    terms: (days: number, each: number) => ({
      rated: 'A game is rated if, at the deal, the table is public and everyone at it has an account.',
      abandon:
        'Abandoning a game loses rating, whoever wins it. The others lose none, unless it was nearly over.',
      place: `Only games that nobody abandons count towards a place, and at most ${each} against each opponent.`,
      luck: 'Pişti has much luck in it, so a rating needs many games before it means much.',
      active: `The board is public. You stay on it for ${days} days after your last rated game.`,
    }),
  },
  tr: {
    title: 'Sıralama',
    link: 'Reyting sıralaması',
    getAccount: 'Reyting için hesap aç',
    pitch: 'Aktif oyuncular, reytinge göre.',
    rating: 'Reyting',
    yourRating: 'Reytingin',
    provisional: 'geçici',
    games: (count) => `${count} reytingli oyun`,
    place: (rank) => `${rank}. sıra`,
    unrated: 'Henüz reytingin yok',
    needed: (count) => `Sıralamaya girmek için ${count} reytingli oyun gerekir.`,
    toGo: (count) => `Sıralamaya girmene ${count} reytingli oyun kaldı.`,
    resting: 'Sonuna kadar oynanan bir reytingli oyunla sıralamaya dönersin.',
    cleanSlate: (count) => `Tahta tertemiz. İlk ad, ${count} reytingli oyundan sonra yazılır.`,
    terms: (days, each) => ({
      rated: 'Kâğıtlar dağıtılırken masa herkese açıksa ve masadaki herkesin hesabı varsa oyun reytinglidir.',
      abandon:
        'Oyunu terk edersen, kim kazanırsa kazansın reytingin düşer. Oyun bitmek üzere değilse diğerlerininki düşmez.',
      place: `Sıralamaya girmek için yalnızca terk edilmeyen oyunlar sayılır; her rakiple en çok ${each} oyun.`,
      luck: 'Piştide şansın payı büyüktür; reyting ancak çok oyundan sonra bir şey söyler.',
      active: `Tahtayı herkes görür. Adın, son reytingli oyunundan sonra ${days} gün tahtada kalır.`,
    }),
  },
});
