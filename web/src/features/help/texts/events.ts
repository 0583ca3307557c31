import { messages } from '../../../i18n';
import type { IconName } from '../../../ui/icons';
import type { Topic } from './frame';

export const ICONS = {
  organise: 'calendar',
  join: 'link',
  rounds: 'people',
  scores: 'crown',
  absence: 'clock',
  decks: 'lock',
} satisfies Record<string, IconName>;

export const t = messages<{ title: string; intro: string; topics: Record<keyof typeof ICONS, Topic> }>({
  en: {
    title: 'Tournaments',
    intro: 'Every table is dealt the same decks, and you are compared with those who held your cards.',
    topics: {
      organise: [
        'Organise one',
        'Choose Tournaments in the menu. It is private unless you list it in the lobby, and starts at a set time or when you say. It can have bluff and any house rules. You can remove someone, pause between rounds or end early. It runs by itself, so you need not stay. If nobody comes, it waits half an hour and then stops.',
      ],
      join: [
        'Join one',
        'Open its link, scan its QR code, or type its code under the key in the lobby. A name is all you need. With fixed pairs, two who choose each other are a pair, and the rest are paired by lot.',
      ],
      rounds: [
        'Rounds',
        'At each round you are taken to your seat. Leaders meet, and partners and opponents repeat as little as they can. Computers fill odd chairs and are not ranked. With only one table, you are compared with computers that play the same decks. There are no hints.',
      ],
      scores: [
        'Scores',
        'For each deck you score your side’s margin, less the average margin of all who held those cards. Lose by 2 with cards that lose by 6 on average, and you score +4. A tie goes to more decks won, then to fewer cards played for you by a computer; otherwise the place is shared.',
      ],
      absence: [
        'Late, slow or away',
        'Nobody holds up the evening. A computer plays while you are away, and you can come back. A gain is cut by the share of your cards that it played; a loss counts whole. After four slow turns your clock is 10 seconds. Latecomers play from the next round, and each deck for which you had no seat scores −5. Cups are only for those who played.',
      ],
      decks: [
        'Sealed decks',
        'The decks are fixed beforehand, and you can check that afterwards. Nobody can watch a table, and a deck opens only once every table has finished it. The site cannot stop people in one room from talking or showing their cards.',
      ],
    },
  },
  tr: {
    title: 'Turnuvalar',
    intro: 'Her masaya aynı desteler dağıtılır; seninle aynı kâğıtları tutanlarla karşılaştırılırsın.',
    topics: {
      organise: [
        'Turnuva düzenlemek',
        'Menüden Turnuvalar’ı seç. Salonda görünmesini istemezsen turnuva özel kalır; belirlediğin saatte ya da sen başlatınca başlar. Blöflü ya da istediğin kurallarla oynanabilir. Birini çıkarabilir, turlar arasında ara verebilir ya da erken bitirebilirsin. Kendiliğinden ilerler; başında durman gerekmez. Kimse gelmezse yarım saat bekler, sonra biter.',
      ],
      join: [
        'Katılmak',
        'Bağlantısını aç, karekodunu okut ya da salondaki anahtara basıp kodunu yaz. Bir ad yeter. Sabit eşlerde birbirini seçen iki kişi eş olur; kalanların eşi kurayla belirlenir.',
      ],
      rounds: [
        'Turlar',
        'Her turda masana kendiliğinden geçersin. Öndekiler birbiriyle karşılaşır; eşler ve rakipler olabildiğince az tekrarlanır. Boş sandalyelere bilgisayarlar oturur, onlar sıralamaya girmez. Tek masa varsa aynı desteleri oynayan bilgisayarlarla karşılaştırılırsın. İpucu yoktur.',
      ],
      scores: [
        'Puanlar',
        'Her destede puanın, tarafının sayı farkından aynı kâğıtları tutanların ortalama farkı çıkarılarak bulunur. Ortalama 6 farkla kaybeden kâğıtlarla 2 farkla kaybedersen +4 alırsın. Eşitlikte daha çok deste kazanan, sonra yerine bilgisayarın daha az kâğıt attığı öne geçer; yine eşitse sıra paylaşılır.',
      ],
      absence: [
        'Geç kalan, ağır oynayan, kalkan',
        'Kimse geceyi bekletmez. Sen yokken yerine bilgisayar oynar; istediğinde dönebilirsin. Kazancın, onun attığı kâğıtların payı kadar azalır; kaybın tam yazılır. Dört yavaş hamleden sonra süren 10 saniyeye iner. Geç gelen sonraki turda oyuna girer; masada yerin olmayan her deste −5 puan yazılır. Kupa yalnızca oynayanlara verilir.',
      ],
      decks: [
        'Mühürlü desteler',
        'Desteler önceden belirlenir; bunu sonradan doğrulayabilirsin. Masaları kimse izleyemez ve bir deste ancak bütün masalar onu bitirince açılır. Site, aynı odadaki insanların konuşmasını ya da kâğıtlarını göstermesini engelleyemez.',
      ],
    },
  },
});
