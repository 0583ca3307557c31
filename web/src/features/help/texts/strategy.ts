import type worth from '../../../../../libs/pisti_ai/advice_worth.json';
import { messages } from '../../../i18n';
import type { Topic } from './frame';

export type Habit = keyof typeof worth;

export const advice = messages<Record<Habit, Topic>>({
  en: {
    capture_when_you_can: [
      'Take what you can',
      'Match the top card whenever you can; failing that, use a jack. A pile that you leave goes on to an opponent. Never throw a jack on an empty table while you hold another card.',
    ],
    play_from_pairs: [
      'Play from a pair',
      'With nothing to take, play a rank that you hold twice. Fewer of it are left for the others, so it is less likely to be matched.',
    ],
    keep_the_jack: [
      'Make the jack earn its keep',
      'Spend a jack on a pile with points in it, or on the first pile, whose closed cards may hold some. For worthless cards it can usually wait, even if there are several.',
    ],
    guard_point_cards: [
      'Guard your point cards',
      'Hold back aces, the two of clubs and the ten of diamonds when you are only discarding. When you have a choice of matching cards, capture with the one that scores.',
    ],
    play_seen_ranks: [
      'Count the ranks',
      'Remember what has been played, and discard the rank with the fewest cards unseen. Once the other three sevens are gone, only a jack can take yours, and it can never be a pişti.',
    ],
    notice_passes: [
      'Notice who passes',
      'If the player after you left a nine lying on top, they almost surely hold none. Until new cards are dealt, they can take your nine only with a jack.',
    ],
  },
  tr: {
    capture_when_you_can: [
      'Alabiliyorsan al',
      'Üstteki kâğıdın aynısı elindeyse at, yoksa valeyi kullan. Almadığın yer rakibe kalır. Elinde başka kâğıt varken yer boşsa vale atma.',
    ],
    play_from_pairs: [
      'Çiftinden at',
      'Alacak bir şey yoksa elinde iki tane olan kâğıttan at. Başkalarında ondan daha az kalmıştır, üstüne aynısının gelmesi zorlaşır.',
    ],
    keep_the_jack: [
      'Valeyi boşa harcama',
      'Valeyi yerde sayı varken ya da kapalı kâğıtlarında sayı olabilecek ilk yer için kullan. Sayı etmeyen kâğıtlar birkaç tane olsa da vale çoğu zaman bekleyebilir.',
    ],
    guard_point_cards: [
      'Sayılı kâğıtlarını koru',
      'Bir şey almıyorsan asları, sinek ikiliyi ve karo onluyu elinde tut. Yeri iki kâğıtla da alabiliyorsan sayılı olanla al.',
    ],
    play_seen_ranks: [
      'Kâğıt say',
      'Çıkanları aklında tut, en çok çıkmış kâğıttan at. Diğer üç yedili çıktıysa seninkini ancak vale alır; ondan pişti de olmaz.',
    ],
    notice_passes: [
      'Kimin almadığına bak',
      'Senden sonraki oyuncu üstte dokuzlu varken almadıysa elinde büyük olasılıkla dokuzlu yoktur. Yeni kâğıtlar dağıtılana kadar senin dokuzlunu ancak valeyle alabilir.',
    ],
  },
});

export const t = messages({
  en: {
    intro:
      'Learn these habits in order. Beside each is what it gains your side in a deal, as measured in games between computers.',
    stages: { first: 'Your first game', regular: 'A regular', expert: 'An expert' },
    perDeal: 'points a deal',
    outcomes: {
      capture_when_you_can: 'The five takes the pile',
      play_from_pairs: 'Only two more eights exist',
      guard_point_cards: 'The four gives nothing away',
      play_seen_ranks: 'Three sevens are gone',
      keep_the_jack: 'One worthless card: the jack waits',
      notice_passes: 'They passed over the nine',
    } satisfies Record<Habit, string>,
    method: [
      'How it was measured',
      'Two computer partners who follow a habit and all those before it played two who follow only those before it, under standard rules. Each deck was played from both sides. The figure is their lead in a deal, and ± gives its 95% interval.',
    ] satisfies Topic,
  },
  tr: {
    intro:
      'Bu alışkanlıkları sırayla kazan. Her birinin yanında, bilgisayarlar arası oyunlarda ölçülen el başına kazancı yazıyor.',
    stages: { first: 'İlk oyunun', regular: 'Müdavim', expert: 'Usta' },
    perDeal: 'sayı / el',
    outcomes: {
      capture_when_you_can: 'Beşli yeri alır',
      play_from_pairs: 'Yalnızca iki sekizli daha var',
      guard_point_cards: 'Dörtlü rakibe sayı vermez',
      play_seen_ranks: 'Üç yedili çıktı',
      keep_the_jack: 'Yerde sayı yok: vale bekler',
      notice_passes: 'Az önce dokuzluyu almadı',
    },
    method: [
      'Nasıl ölçüldü?',
      'Bir alışkanlığa ve ondan öncekilere uyan iki bilgisayar, yalnızca öncekilere uyan iki bilgisayara karşı standart kurallarla eşli oynadı. Her deste iki taraftan da oynandı. Yazan sayı el başına attıkları farktır; ± ise %95 güven aralığını verir.',
    ],
  },
});
