import { messages } from '../../../i18n';

const ranks = (rank: string) => (rank === 'six' ? 'sixes' : `${rank}s`);

export const t = messages({
  en: {
    title: 'Count the cards',
    intro: 'A deck goes by, card by card. Keep count of the ranks: you will be asked six times.',
    paces: ['By themselves', 'When I press'],
    pace: 'The cards come',
    paceNotes: [
      'Each right answer makes them quicker, and the next one worth more.',
      'No hurry. Each right answer is worth 10.',
    ],
    start: 'Start',
    score: 'Score',
    speed: 'Speed',
    best: 'Best',
    marks: (right: number, asked: number) => `${right} of ${asked} right`,
    card: (number: number) => `Card ${number}`,
    nextCard: 'Next card',
    pause: 'Pause',
    paused: 'Paused',
    goOn: 'Go on',
    unseen: (rank: string) => `How many ${ranks(rank)} are still unseen?`,
    safest: 'Suppose you hold these. Which is safest on an empty table?',
    right: 'Right!',
    wrong: 'Not quite.',
    gone: (rank: string, played: number) =>
      `You saw ${played || 'none'} of the ${ranks(rank)}, which leaves ${4 - played || 'none'}.`,
    safestIs: (card: string) => `The ${card}: more of its rank are gone.`,
    played: (count: number) => `${count} played`,
    finish: 'See the score',
    record: 'A new best!',
    again: 'Another deck',
  },
  tr: {
    title: 'Kâğıt sayma',
    intro: 'Kâğıtlar tek tek yere atılacak. Çıkanları say: altı kez soracağız.',
    paces: ['Kendiliğinden', 'Ben basınca'],
    pace: 'Kâğıtlar nasıl gelsin?',
    paceNotes: ['Her doğru yanıtta kâğıtlar hızlanır, puan da artar.', 'Acele yok. Her doğru yanıt 10 puan.'],
    start: 'Başla',
    score: 'Puan',
    speed: 'Hız',
    best: 'Rekor',
    marks: (right, asked) => `${asked} soruda ${right} doğru`,
    card: (number) => `${number}. kâğıt`,
    nextCard: 'Sonraki kâğıt',
    pause: 'Duraklat',
    paused: 'Duraklatıldı',
    goOn: 'Devam',
    unseen: (rank) => `Çıkmayan kaç ${rank} kaldı?`,
    safest: 'Elinde bunlar olsun. Boş yere hangisini atmak en güvenli?',
    right: 'Doğru!',
    wrong: 'Olmadı.',
    gone: (rank, played) =>
      played
        ? `${played} ${rank} çıktı, ${played < 4 ? `${4 - played} tane kaldı` : 'hiç kalmadı'}.`
        : `Hiç ${rank} çıkmadı; dördü de duruyor.`,
    safestIs: (card) => `En güvenlisi ${card}: en çok ondan çıktı.`,
    played: (count) => `${count} çıktı`,
    finish: 'Puanı gör',
    record: 'Yeni rekor!',
    again: 'Yeni deste',
  },
});
