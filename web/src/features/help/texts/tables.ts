import { messages } from '../../../i18n';
import type { IconName } from '../../../ui/icons';
import type { Topic } from './frame';

export const t = messages<{ intro: string; topics: Record<keyof typeof ICONS, Topic> }>({
  en: {
    intro:
      'Whoever sits first at an empty table is its host and sets it up. Your last choices are remembered. Everyone at the table finds them in the menu, under “Table rules”.',
    topics: {
      lineUp: [
        'Line-up',
        'Choose which chairs are for people and which for computers. The game starts when the last chair fills. If the rules, the line-up or anyone’s place changes, the others see what changed and must say that they are ready. While the host is away, guests who chose the table can fill it with computers.',
      ],
      level: [
        'Easy, Medium or Hard',
        'Easy knows only the basics. Medium weighs the points in the pile and in its hand. Hard remembers every card and draws conclusions from how you play. In a match it plays to win the match, not the deal: it takes risks when far behind near the end, and avoids them when ahead.',
      ],
      rules: [
        'Standard or coffeehouse rules',
        'In the coffeehouse, a jack on a lone jack is a pişti worth 20, and the very last card of a deal cannot make a pişti. Under standard rules jack on jack is a plain capture, and the last card can.',
      ],
      houseRules: [
        'Your own house rules',
        'Under “Table options” the jack’s pişti and the last card’s pişti each have their own switch. A third lays the deck’s bottom card face up under the stock: everyone knows that the dealer will get it in the last hand.',
      ],
      bluff: [
        'Bluff pişti',
        'Any card may be laid face down on a lone card and called a pişti. It goes with any house rules, and its tables wear a mask in the lobby. The chapter “Bluff” has the rules.',
      ],
      length: [
        'One deal or a match',
        'A match runs to 51, 101, 121, 151 or 201, and the deal passes to the right each time. Totals are compared only after a whole deal; a tie for the lead plays another. Between deals the score sheet stays until all are ready, or for 15 seconds.',
      ],
      partners: [
        'Partners or each for themselves',
        'Partners sit opposite each other and pool their cards. Without partners everyone scores alone, and the 3 for most cards go only to a clear leader.',
      ],
      seats: [
        '2, 3 or 4 seats',
        'With two or three, everyone plays alone, and the host gives each chair to a person or a computer. The whole deck is still played.',
      ],
      clock: [
        '15, 30 or 60 seconds a turn',
        'If your time runs out, a computer plays your seat until you take it back.',
      ],
      private: [
        'Private table',
        'It does not appear in the lobby. Only people with its link or its short code can come in. Both last for 30 days after their last use, even while nobody is there, and whoever comes first can wait at the table. In “My invitations” you can replace a link or withdraw it.',
      ],
      engines: [
        'Engines',
        'A name with a robot’s badge is a program that a player has connected. Those that are free are listed in your waiting room: press one to invite it. A game with an engine is never rated, and Play now never seats you with one. Add your own on the Account page.',
      ],
    },
  },
  tr: {
    intro:
      'Boş bir masaya ilk oturan masa sahibi olur ve masayı kurar. Son seçimlerin hatırlanır. Masadaki herkes kuralları menüdeki “Masa kuralları”nda görür.',
    topics: {
      lineUp: [
        'Masa düzeni',
        'Hangi sandalyeye insan, hangisine bilgisayar oturacağını seç. Son sandalye dolunca oyun başlar. Kurallar, düzen ya da birinin yeri değişirse ötekiler değişikliği görür ve hazır olduklarını söyler. Masa sahibi yokken, masayı kendi seçen misafirler boş yerleri bilgisayarla doldurabilir.',
      ],
      level: [
        'Kolay, Orta ya da Zor',
        'Kolay yalnızca temel kuralları bilir. Orta, yerdeki ve elindeki sayıları tartar. Zor, çıkan her kâğıdı aklında tutar ve oyunundan sonuç çıkarır. Maçta eli değil maçı kazanmaya oynar: sona doğru çok gerideyse risk alır, öndeyse riskten kaçar.',
      ],
      rules: [
        'Standart ya da kahvehane usulü',
        'Kahvehanede tek valenin üstüne vale atmak 20 sayılık piştidir; elin en son kâğıdıyla ise pişti olmaz. Standart kurallarda valeye vale sıradan bir alıştır, son kâğıtla da pişti olur.',
      ],
      houseRules: [
        'Kendi kuralların',
        '“Masa ayarları”nda vale piştisi ve son kâğıtla pişti ayrı ayrı açılıp kapanır. İstersen destenin en alttaki kâğıdı da açık durur: o kâğıdın son dağıtımda dağıtana geleceğini herkes bilir.',
      ],
      bluff: [
        'Blöflü pişti',
        'Yerdeki tek kâğıdın üstüne herhangi bir kâğıt kapalı atılıp “pişti” denebilir. Diğer bütün kurallarla birlikte oynanır; salonda bu masaların üstünde maske vardır. Kuralları “Blöf” bölümünde.',
      ],
      length: [
        'Tek el ya da maç',
        'Maç 51, 101, 121, 151 ya da 201’de biter; her elde dağıtma sırası sağa geçer. Toplamlara ancak el bitince bakılır; öndekiler eşitse bir el daha oynanır. İki el arasında yazboz, herkes hazır olana kadar ya da 15 saniye ekranda kalır.',
      ],
      partners: [
        'Eşli ya da tekli',
        'Eşler karşılıklı oturur, aldıkları kâğıtlar birlikte sayılır. Teklide herkes kendi sayısını toplar; kâğıt fazlasının 3 sayısını yalnızca tek başına önde olan alır.',
      ],
      seats: [
        '2, 3 ya da 4 kişi',
        'İki ya da üç kişiyle herkes tek oynar; masa sahibi her sandalyeyi bir insana ya da bilgisayara ayırır. Destenin yine tamamı oynanır.',
      ],
      clock: [
        'Hamle başına 15, 30 ya da 60 saniye',
        'Süren dolarsa sen geri alana kadar yerine bilgisayar oynar.',
      ],
      private: [
        'Özel masa',
        'Salonda görünmez. Yalnızca bağlantısını ya da kısa kodunu bilenler girebilir. İkisi de, masada kimse olmasa bile, son kullanımdan sonra 30 gün geçerlidir; ilk gelen masada bekleyebilir. “Davetlerim”den bağlantıyı yenileyebilir ya da daveti geri çekebilirsin.',
      ],
      engines: [
        'Motorlar',
        'Robot rozetli adlar, oyuncuların siteye bağladığı programlardır. Boşta olanlar masanda beklerken listelenir; çağırmak için birine bas. Motorla oynanan oyun reytingli olmaz; “Hemen oyna” da seni motorlu bir masaya oturtmaz. Kendi motorunu Hesap sayfasından ekleyebilirsin.',
      ],
    },
  },
});

export const ICONS = {
  lineUp: 'people',
  level: 'robot',
  rules: 'book',
  houseRules: 'sliders',
  bluff: 'mask',
  length: 'trophy',
  partners: 'swap',
  seats: 'home',
  clock: 'clock',
  private: 'lock',
  engines: 'laptop',
} satisfies Record<string, IconName>;
