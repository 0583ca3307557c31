import { messages } from '../../../i18n';
import type { Topic } from './frame';

type Lesson = 'deal' | 'turn' | 'match' | 'jack' | 'pisti' | 'end';

export const t = messages<{
  intro: string;
  lessons: Record<Lesson, Topic>;
  table: string;
  hand: string;
  stays: string;
  takes: (cards: number) => string;
  pisti: string;
  leftOver: string;
  finePrint: string;
  details: Topic[];
}>({
  en: {
    intro:
      'Take cards from the table by matching the top one. Four people play, and the one opposite is your partner. The side with more points wins.',
    lessons: {
      deal: [
        'The deal',
        'Three cards go face down on the table, with a fourth face up on top. Everyone gets four cards, and four more each time the hands run out.',
      ],
      turn: [
        'Play one card',
        'In your turn, put any card on the pile. Suits do not matter. Play starts on the dealer’s right and goes anticlockwise.',
      ],
      match: [
        'Match the top card',
        'A card of the same rank as the top card takes the whole pile for your side.',
      ],
      jack: [
        'A jack takes everything',
        'A jack takes the pile whatever is on top. On an empty table it takes nothing and just lies there.',
      ],
      pisti: [
        'Pişti!',
        'When a single card lies on the table and you match it, that is a pişti: 10 points. Taking it with a jack does not count.',
      ],
      end: [
        'The last cards',
        'The deal ends when the deck is played out. Whatever is left on the table goes to the side that captured last, and the points are counted.',
      ],
    },
    table: 'On the table',
    hand: 'Your hand',
    stays: 'It stays on the pile',
    takes: (cards) => `You take all ${cards} cards`,
    pisti: 'Pişti! +10',
    leftOver: 'To the last side that captured',
    finePrint: 'The finer points',
    details: [
      [
        'The three closed cards',
        'They go with the first capture, and only the player who takes them may look. The first pile has four cards, so it is never a pişti.',
      ],
      [
        'A jack turned up',
        'If the first open card is a jack, it is shown to all and changes places with the bottom card of the deck. The dealer will get it in the last hand.',
      ],
    ],
  },
  tr: {
    intro:
      'Yerdeki en üst kâğıdın aynısını atıp yeri toplarsın. Dört kişi oynar, karşındaki eşindir. Daha çok sayı toplayan taraf kazanır.',
    lessons: {
      deal: [
        'Kâğıtlar dağıtılır',
        'Yere üç kapalı, üstlerine de bir açık kâğıt konur. Herkese dörder kâğıt verilir; eldekiler bittikçe dörder tane daha dağıtılır.',
      ],
      turn: [
        'Bir kâğıt at',
        'Sıran gelince istediğin kâğıdı yere at. Kupa, karo, sinek, maça fark etmez. Dağıtanın sağındaki başlar, sıra saatin tersine döner.',
      ],
      match: ['Aynısını atan alır', 'En üstteki kâğıdın aynısını atarsan yerdeki bütün kâğıtlar sizin olur.'],
      jack: [
        'Vale hepsini alır',
        'Üstte ne olursa olsun vale yeri toplar. Yer boşken atılan vale ise bir şey almaz, yerde kalır.',
      ],
      pisti: [
        'Pişti!',
        'Yerde tek kâğıt varken aynısını atarsan pişti yaparsın: 10 sayı. Tek kâğıdı valeyle almak pişti sayılmaz.',
      ],
      end: [
        'Son kâğıtlar',
        'Deste bitince el de biter. Yerde kalan kâğıtlar en son alan tarafa gider ve sayılar sayılır.',
      ],
    },
    table: 'Yerde',
    hand: 'Elinde',
    stays: 'Yerde kalır',
    takes: (cards) => `${cards} kâğıdın hepsini alırsın`,
    pisti: 'Pişti! +10',
    leftOver: 'En son alan tarafa gider',
    finePrint: 'İncelikler',
    details: [
      [
        'Üç kapalı kâğıt',
        'Yeri ilk alan onları da alır ve yalnızca o bakabilir. Başta yerde dört kâğıt olduğundan ilk alış hiçbir zaman pişti olmaz.',
      ],
      [
        'Yere vale açılırsa',
        'Açılan ilk kâğıt valeyse herkese gösterilir ve destenin en altındaki kâğıtla yer değiştirir. O vale son dağıtımda dağıtana gelir.',
      ],
    ],
  },
});
