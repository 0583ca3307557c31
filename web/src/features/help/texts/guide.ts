import { messages } from '../../../i18n';
import type { IconName } from '../../../ui/icons';
import type { Topic } from './frame';

export const t = messages<{ intro: string; topics: Record<keyof typeof ICONS, Topic> }>({
  en: {
    intro:
      'You need not sign up. You get a name on your first visit, and can change it and your portrait in the lobby or at a table.',
    topics: {
      start: [
        'Find a game',
        '“Play now” deals you in within seconds: with people if there are any, and with computers in the other chairs. Whoever comes next takes a computer’s chair, even in mid-deal. If a host keeps you waiting, or two tables are half empty after a game, you are moved. “Play the computer” starts a game of your own. Or pick any empty chair in the lobby.',
      ],
      friends: [
        'Play with friends',
        '“Invite friends” opens a private table. Share its link, its QR code or its short code; “My invitations” in the menu keeps them. Each free chair says whose partner they would be. Before the start anyone can move to an empty chair, and the host can remove a player.',
      ],
      table: [
        'At the table',
        'The arrow points to the seat in turn, and the ring beside it is the clock. Tap a card to play it. Tap one before your turn and it is played when that comes; tap it again to take it back. Each side’s heap shows how many cards it has taken, not its points. Tap the heap with the eye to see the last capture again.',
      ],
      keyboard: [
        'With a keyboard',
        'Choose a card with the arrow keys and play it with Enter, or press 1 to 4. Escape takes back a card chosen early. At a bluff table, F lays your next card face down, B believes and C challenges. While the chat is open, what you type goes there. Every play is announced to screen readers.',
      ],
      hint: [
        'Hints and pauses',
        'When you are the only person at the table, the hint button names the best card and says why (except in the daily deal), and the double arrow makes the computers play quickly. Opening the menu, the help, the options, a review, My games or the chat on a phone then stops your clock, for up to ten minutes. At any table, a strip shows your turn and clock while you look elsewhere.',
      ],
      chat: [
        'Chat',
        'Everyone reads the quick phrases in their own language. Press the dots beside a message to report it, or to block its writer.',
      ],
      people: [
        'Keep in touch',
        'Press someone’s portrait for their profile, or to add, block or report them. Friends, in the menu, shows who is here and invites them to your table.',
      ],
      again: [
        'Play again',
        'The table, the seats and the chat stay, with a tally of games won, and you can change partners. In a match at a public table, a newcomer can take an abandoned seat between two deals.',
      ],
      watch: [
        'Watch',
        'Open any public table to watch. Spectators see no hands and cannot write to the players, who see how many are watching. At a “Play now” table, press a computer to take over its hand.',
      ],
      skill: [
        'Points lost',
        'A win is mostly luck, so each play is compared with the best card, on what your seat could know. The differences add up to your points lost: the fewer, the better you played. Plays after a hint, or by a computer for you, do not count. “My games” shows your trend.',
      ],
      review: [
        'Review a deal',
        'Step through a finished deal as you saw it, or with hands open, and see what each card was worth. Try a mistake again, or replay the deck against computers, outside your totals (a daily deck from the next day). Your past deals are under “My games”.',
      ],
      practice: [
        'Practice',
        '“Practice”, in the menu, has the guided game, a drill in counting cards, and puzzles: your own mistakes first, and then the site’s.',
      ],
      daily: [
        'The daily deal',
        'Each day everyone gets the same three decks, seat and computers, once, with no clock and no hints. A public board ranks by points lost, so luck gains nothing; nothing stops someone from asking an engine, or from trying the decks first as another guest. Play all three on days in a row for a streak. A deck’s review opens only to those who have played it, and the deck cannot be replayed, until the day turns at the site’s midnight.',
      ],
      rating: [
        'Ratings',
        'A game is rated if, as the cards are dealt, the table is public and a person with an account sits in every chair. The table shows it, and it has no hints. Whoever abandons it loses rating. The others lose none, unless the game was nearly over, and the winners gain only for the part that was played. Games against the same opponent soon count for less. A rating starts at 1500 and is provisional at first: with so much luck, it needs many games. The leaderboard, reached from “My games”, lists active players.',
      ],
      options: [
        'Make it yours',
        'The options have four decks, card backs, felts, sound, music, the language, a vibration on your turn, and notifications for when someone sits down or the game starts while your tab is hidden. They are remembered on this device.',
      ],
    },
  },
  tr: {
    intro:
      'Hesap açman gerekmez. İlk gelişinde sana bir ad verilir; adını da portreni de salonda ya da masada değiştirebilirsin.',
    topics: {
      start: [
        'Oyun bul',
        '“Hemen oyna” birkaç saniyede kâğıtları dağıtır: bekleyen varsa onlarla, kalan sandalyelerde bilgisayarlarla oynarsın. Sonradan gelen, el sürerken bile bir bilgisayarın yerine oturur. Masa sahibi seni bekletirse ya da oyun bitince iki masa yarı boş kalırsa başka masaya alınırsın. “Bilgisayarla oyna” yalnız sana ait bir oyun başlatır. İstersen salonda boş bir sandalye seç.',
      ],
      friends: [
        'Arkadaşlarınla oyna',
        '“Arkadaş çağır” özel bir masa açar. Bağlantısını, karekodunu ya da kısa kodunu paylaş; hepsi menüdeki “Davetlerim”de durur. Her boş sandalyede kiminle eş olunacağı yazar. Oyun başlamadan herkes boş bir sandalyeye geçebilir; masa sahibi bir oyuncuyu kaldırabilir.',
      ],
      table: [
        'Masada',
        'Ok sıranın kimde olduğunu, yanındaki halka da kalan süreyi gösterir. Atmak istediğin kâğıda dokun. Sıran gelmeden dokunduğun kâğıt sıran gelince atılır; vazgeçmek için yeniden dokun. Her tarafın yığınında sayısı değil, kaç kâğıt aldığı yazar. Son alınan kâğıtları görmek için gözlü yığına dokun.',
      ],
      keyboard: [
        'Klavyeyle',
        'Kâğıdı ok tuşlarıyla seçip Enter ile at ya da 1’den 4’e kadar bir tuşa bas. Erken seçtiğin kâğıdı Esc ile geri alırsın. Blöflü masada F sıradaki kâğıdını kapalı attırır; B ile inanır, C ile açtırırsın. Sohbet açıkken yazdıkların sohbete gider. Her hamle ekran okuyuculara duyurulur.',
      ],
      hint: [
        'İpucu ve mola',
        'Masadaki tek kişi sensen ipucu düğmesi (günün eli dışında) en iyi kâğıdı ve nedenini söyler, çift ok da bilgisayarları hızlandırır. O masada menüyü, yardımı, ayarları, bir incelemeyi, Oyunlarım’ı ya da telefonda sohbeti açınca süren en çok on dakika durur. Her masada, başka yere bakarken sıranı ve süreni bir şerit gösterir.',
      ],
      chat: [
        'Sohbet',
        'Hazır sözleri herkes kendi dilinde okur. Bir mesajı şikâyet etmek ya da yazanı engellemek için yanındaki üç noktaya bas.',
      ],
      people: [
        'Arkadaş edin',
        'Birinin profiline bakmak, onu eklemek, engellemek ya da şikâyet etmek için portresine bas. Menüdeki Arkadaşlar’dan kimlerin burada olduğunu görür, onları masana çağırırsın.',
      ],
      again: [
        'Bir daha oyna',
        'Masa, yerler ve sohbet kalır, kazanılan oyunların çetelesi tutulur; eş de değiştirebilirsiniz. Herkese açık bir maçta terk edilen sandalyeye iki el arasında yeni biri oturabilir.',
      ],
      watch: [
        'İzle',
        'Herkese açık her masayı izleyebilirsin. İzleyenler kimsenin elini görmez, oyunculara yazamaz; oyuncular kaç kişinin izlediğini görür. “Hemen oyna” masasında bir bilgisayara dokunursan kâğıtlarını devralırsın.',
      ],
      skill: [
        'Kaybedilen puan',
        'Kazanmak çoğunlukla şans işidir; bu yüzden her hamlen, oturduğun yerden bilebileceklerine göre en iyi kâğıtla karşılaştırılır. Farkların toplamı kaybettiğin puandır: ne kadar azsa o kadar iyi oynamışsın demektir. İpucundan sonraki ve yerine bilgisayarın yaptığı hamleler sayılmaz. Gidişatını “Oyunlarım”da görürsün.',
      ],
      review: [
        'Eli incele',
        'Biten bir eli, gördüğün gibi ya da bütün kâğıtlar açıkken hamle hamle izle; her kâğıdın değerini gör. Hatalı hamleni yeniden dene ya da aynı desteyi, toplamlarına sayılmadan, bilgisayarlara karşı bir daha oyna (günün destelerini ertesi günden itibaren). Geçmiş ellerin “Oyunlarım”da durur.',
      ],
      practice: [
        'Antrenman',
        'Menüdeki “Antrenman”da rehberli oyun, kâğıt sayma alıştırması ve bulmacalar var: önce kendi hataların, sonra sitenin bulmacaları.',
      ],
      daily: [
        'Günün eli',
        'Her gün herkes aynı üç desteyi, aynı yerde ve aynı bilgisayarlarla bir kez oynar; süre de ipucu da yoktur. Herkese açık tahtada sırayı kaybedilen puan belirler, şans işe yaramaz; bir programa danışmayı ya da desteleri önce başka bir misafir olarak denemeyi engelleyen bir şey ise yoktur. Üçünü de oynadığın ardışık günler serini oluşturur. Gün, sitenin saatiyle gece yarısı döner; o zamana kadar bir destenin incelemesi yalnızca onu oynayanlara açılır, deste de tekrar oynanamaz.',
      ],
      rating: [
        'Reyting',
        'Kâğıtlar dağıtılırken masa herkese açıksa ve her sandalyede hesabı olan biri oturuyorsa oyun reytinglidir. Bu, masada yazar; böyle oyunda ipucu yoktur. Terk edenin reytingi düşer. Oyun bitmek üzere değilse diğerlerininki düşmez; kazananlar da yalnızca oynanan kısım kadar reyting alır. Aynı rakiple oynadıkça oyunların ağırlığı azalır. Reyting 1500’den başlar ve ilk oyunlarda geçicidir; şansın payı büyük olduğundan oturması çok oyun ister. Aktif oyuncuların sıralamasına “Oyunlarım”dan ulaşırsın.',
      ],
      options: [
        'Zevkine göre ayarla',
        'Ayarlarda dört deste, kâğıt sırtları, çuhalar, ses, müzik, dil, sıran gelince titreşim ve sekmen arkadayken biri oturunca ya da oyun başlayınca gelen bildirimler var. Seçtiklerin bu cihazda hatırlanır.',
      ],
    },
  },
});

export const ICONS = {
  start: 'play',
  friends: 'link',
  table: 'clock',
  keyboard: 'keyboard',
  hint: 'hint',
  chat: 'chat',
  people: 'star',
  again: 'again',
  watch: 'eye',
  skill: 'dice',
  review: 'book',
  practice: 'cap',
  daily: 'calendar',
  rating: 'crown',
  options: 'sliders',
} satisfies Record<string, IconName>;
