import { messages } from '../../i18n';
import type { Topic } from './frame';

export type Habit =
  | 'capture_when_you_can'
  | 'play_from_pairs'
  | 'keep_the_jack'
  | 'guard_point_cards'
  | 'play_seen_ranks'
  | 'save_a_safe_lead'
  | 'notice_passes'
  | 'jack_before_last';

export const advice = messages<Record<Habit, Topic>>({
  en: {
    capture_when_you_can: [
      'Take what you can',
      'If you can match the top card, do. A pile that you leave goes on to an opponent, and a pişti is worth more than anything you might be waiting for.',
    ],
    play_from_pairs: [
      'Play from a pair',
      'With nothing to take, play a rank that you hold twice. Fewer of it are left for the others, so it is less likely to be matched.',
    ],
    keep_the_jack: [
      'Make the jack earn its keep',
      'Do not spend a jack on one or two worthless cards. Wait for a pile with points in it, or one of three cards or more.',
    ],
    guard_point_cards: [
      'Guard your point cards',
      'Hold back aces, the two of clubs and the ten of diamonds when you are only discarding. When you have a choice of matching cards, capture with the one that scores.',
    ],
    play_seen_ranks: [
      'Count the ranks',
      'Remember what has been played, and discard the rank with the fewest cards unseen. Once the other three sevens are gone, only a jack can take yours, and it can never be a pişti.',
    ],
    save_a_safe_lead: [
      'Save a safe card',
      'A card that nobody can match is most useful on an empty table, where a pişti threatens. Do not waste it on a pile with no points.',
    ],
    notice_passes: [
      'Notice who passes',
      'If the player after you left a nine lying on top, they hold no nine. Until new cards are dealt, a nine is safe from them.',
    ],
    jack_before_last: [
      'Do not get stuck with the jack',
      'Down to a jack and one other card, take whatever lies on the table. Your last card is forced, and the table may be empty by then.',
    ],
  },
  tr: {
    capture_when_you_can: [
      'Alabiliyorsan al',
      'Üstteki kâğıdın aynısı elindeyse at. Almadığın yer rakibe kalır; pişti ise bekleyebileceğin her şeyden değerlidir.',
    ],
    play_from_pairs: [
      'Çiftinden at',
      'Alacak bir şey yoksa elinde iki tane olan kâğıttan at. Başkalarında ondan daha az kalmıştır, üstüne aynısının gelmesi zorlaşır.',
    ],
    keep_the_jack: [
      'Valeyi boşa harcama',
      'Sayısız bir iki kâğıt için vale atma. Yerde sayı olmasını ya da en az üç kâğıt birikmesini bekle.',
    ],
    guard_point_cards: [
      'Sayılı kâğıtlarını koru',
      'Bir şey almıyorsan asları, sinek ikiliyi ve karo onluyu elinde tut. Yeri iki kâğıtla da alabiliyorsan sayılı olanla al.',
    ],
    play_seen_ranks: [
      'Kâğıt say',
      'Çıkanları aklında tut, en çok çıkmış kâğıttan at. Diğer üç yedili çıktıysa seninkini ancak vale alır; ondan pişti de olmaz.',
    ],
    save_a_safe_lead: [
      'Sağlam kâğıdı sakla',
      'Aynısı kimsede kalmayan kâğıt en çok yer boşken, pişti tehlikesi varken işe yarar. Yerde sayı yokken onu harcama.',
    ],
    notice_passes: [
      'Kimin almadığına bak',
      'Senden sonraki oyuncu üstte dokuzlu varken almadıysa elinde dokuzlu yoktur. Yeni kâğıtlar dağıtılana kadar ona rahatça dokuzlu atabilirsin.',
    ],
    jack_before_last: [
      'Valeyi sona bırakma',
      'Elinde valeyle bir kâğıt kaldıysa yerde ne varsa al. Son kâğıdı atmak zorundasın; o zaman yer boş olabilir.',
    ],
  },
});
