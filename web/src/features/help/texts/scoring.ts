import { messages } from '../../../i18n';

export const t = messages({
  en: {
    intro:
      'Only ten cards carry points. With the 3 for most cards a deal holds 16, and every pişti adds 10 more.',
    worths: {
      aces: 'Each ace',
      jacks: 'Each jack',
      two_of_clubs: 'Two of clubs',
      ten_of_diamonds: 'Ten of diamonds',
      most_cards: 'Most cards',
      pisti_points: 'Each pişti',
    },
    example: 'A deal, counted',
    cards: (count: number) => `${count} cards`,
    total: 'Total',
    moral: 'We win, 21 to 15.',
    finePrint:
      'A pişti’s two cards keep their own points, so a pişti of aces is worth 12. If the sides tie for most cards, nobody gets those 3. Equal points are a draw.',
  },
  tr: {
    intro:
      'Yalnızca on kâğıdın sayısı vardır. Kâğıt fazlasının 3 sayısıyla bir elde 16 sayı olur; her pişti 10 sayı daha ekler.',
    worths: {
      aces: 'Her as',
      jacks: 'Her vale',
      two_of_clubs: 'Sinek ikili',
      ten_of_diamonds: 'Karo onlu',
      most_cards: 'Kâğıt fazlası',
      pisti_points: 'Her pişti',
    },
    example: 'Bir eli birlikte sayalım',
    cards: (count) => `${count} kâğıt`,
    total: 'Toplam',
    moral: '21’e 15 kazandık.',
    finePrint:
      'Piştideki iki kâğıdın kendi sayıları da sayılır; yani as piştisi 12 eder. Kâğıt sayıları eşitse o 3 sayıyı kimse almaz. Sayılar eşitse oyun berabere biter.',
  },
});
