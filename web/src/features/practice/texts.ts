import { messages } from '../../i18n';

export const t = messages({
  en: {
    title: 'Practice',
    ways: {
      guided: ['Guided game', 'New to Pişti? Learn it by playing, in two minutes.'],
      puzzles: ['Puzzles', 'One card is clearly best. Your own mistakes come first.'],
      counting: ['Count the cards', 'A minute’s drill in remembering what has been played.'],
      daily: ['Daily deal', 'The same three decks for everyone. Who plays them best?'],
    },
  },
  tr: {
    title: 'Antrenman',
    ways: {
      guided: ['Rehberli oyun', 'Piştide yeni misin? İki dakikada oynayarak öğren.'],
      puzzles: ['Bulmacalar', 'Kâğıtlardan biri açıkça en iyisi. Önce kendi hataların gelir.'],
      counting: ['Kâğıt sayma', 'Çıkanları akılda tutmak için bir dakikalık alıştırma.'],
      daily: ['Günün eli', 'Herkese aynı üç deste. En iyi kim oynayacak?'],
    },
  },
});
