import { messages } from '../../../i18n';
import type { IconName } from '../../../ui/icons';
import type { Topic } from './frame';

export const ICONS = {
  lost: 'star',
  luck: 'dice',
  review: 'eye',
  trend: 'trophy',
  puzzles: 'hint',
  counting: 'clock',
} satisfies Record<string, IconName>;

export const t = messages<{ title: string; intro: string; topics: Record<keyof typeof ICONS, Topic> }>({
  en: {
    title: 'Getting better',
    intro: 'Luck decides most single deals, so wins say little about how you play. Points lost says more.',
    topics: {
      lost: [
        'Points lost',
        'At each of your turns, Hard works out what every card in your hand is worth on average, from only what you could know. The gap between the best card and yours, added up over the deal, is your points lost. Zero is perfect. Plays by a stand-in or after a hint do not count.',
      ],
      luck: [
        'Luck',
        'Luck is the margin that the deal would have had if nobody had made an error: not you, your partner or your opponents. You can play well and lose, or play badly and win.',
      ],
      review: [
        'The review',
        'After a deal, step through it as you saw it or with all hands open. Every play shows what each card was worth, and you can try a mistake again before seeing the answer.',
      ],
      trend: [
        'Your trend',
        'My games shows your average over the last 20 deals, beside the three computers’. The band around it is how far off that average may be by chance (a 95% interval). You are told that you have improved only when the bands of then and now no longer overlap.',
      ],
      puzzles: [
        'Puzzles',
        'Positions where one card is clearly best, under Practice in the menu. Your own mistakes come first. One that you get wrong comes back later.',
      ],
      counting: [
        'The counting drill',
        'Also under Practice: watch a deck go by, and say what is still unseen. Once you take what you can, counting is the habit that is worth most.',
      ],
    },
  },
  tr: {
    title: 'Daha iyi oynamak',
    intro:
      'Tek bir eli çoğu zaman şans belirler; kazanmak nasıl oynadığını pek göstermez. Kaybedilen puan gösterir.',
    topics: {
      lost: [
        'Kaybedilen puan',
        'Sıra sana her geldiğinde Zor, yalnızca senin bilebildiklerine bakarak elindeki her kâğıdın ortalama değerini hesaplar. En iyi kâğıtla attığın kâğıt arasındaki farkların el boyunca toplamı, kaybettiğin puandır. Sıfır kusursuz oyun demektir. Yerine bilgisayarın attığı ya da ipucundan sonra attığın kâğıtlar sayılmaz.',
      ],
      luck: [
        'Şans',
        'Şans, kimse hata yapmasaydı (ne sen, ne eşin, ne rakiplerin) elin biteceği sayı farkıdır. İyi oynayıp kaybedebilir, kötü oynayıp kazanabilirsin.',
      ],
      review: [
        'El incelemesi',
        'El bitince onu kendi gördüğün gibi ya da bütün eller açıkken adım adım izle. Her hamlede kâğıtların değeri görünür; hatalı bir hamleyi, yanıtı görmeden yeniden deneyebilirsin.',
      ],
      trend: [
        'Gidişatın',
        'Oyunlarım, son 20 eldeki ortalamanı üç bilgisayarınkiyle yan yana gösterir. Çevresindeki şerit, bu ortalamanın rastlantıyla ne kadar sapabileceğidir (%95 güven aralığı). İlerlediğin, ancak eski ve yeni şeritler birbirinden ayrılınca söylenir.',
      ],
      puzzles: [
        'Bulmacalar',
        'Kâğıtlardan birinin açıkça en iyisi olduğu durumlar; menüde Antrenman’ın altındadır. Önce kendi hataların gelir. Bilemediğin bulmaca sonra yeniden sorulur.',
      ],
      counting: [
        'Kâğıt sayma alıştırması',
        'O da Antrenman’da: atılan kâğıtları izle, hangilerinin çıkmadığını söyle. Alabildiğini almayı öğrendikten sonra en çok kazandıran alışkanlık saymaktır.',
      ],
    },
  },
});
