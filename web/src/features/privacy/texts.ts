/** Each statement here is a promise about the services: change it with them. */
import { messages } from '../../i18n';
import type { IconName } from '../../ui/icons';
import type { Topic } from '../help/texts/frame';

/** How long games and chat are kept, in words; undefined while the site has not said. */
export interface Spans {
  games?: string | null;
  chat?: string;
}

export const ICONS = {
  conduct: { manners: 'people', reports: 'eye', moderators: 'shield' },
  stored: {
    player: 'edit',
    games: 'trophy',
    training: 'cap',
    boards: 'crown',
    events: 'calendar',
    chat: 'chat',
    account: 'key',
    devices: 'phone',
    engines: 'robot',
    friends: 'people',
    reports: 'book',
    browser: 'globe',
  },
  rights: { download: 'download', erase: 'bin', beyond: 'clock' },
} satisfies Record<string, Record<string, IconName>>;

type Chapter<Name extends keyof typeof ICONS> = {
  title: string;
  intro: string;
  topics: Record<keyof (typeof ICONS)[Name], Topic>;
};

interface Texts {
  title: string;
  conduct: Chapter<'conduct'>;
  stored: (spans: Spans) => Chapter<'stored'>;
  rights: Chapter<'rights'>;
  operator: string;
  writeTo: string;
  noContact: string;
  unanswered: string;
}

export const t = messages<Texts>({
  en: {
    title: 'Privacy and conduct',
    conduct: {
      title: 'House rules',
      intro: 'Behave as you would at a table in your own coffeehouse.',
      topics: {
        manners: [
          'Be good company',
          'No insults, threats, hate or spam, in the chat or in a name. Do not pass for someone else, give out their details, or spoil a game on purpose.',
        ],
        reports: [
          'If someone is not',
          'Press their portrait to block or report them. They are not told who reported them.',
        ],
        moderators: [
          'What moderators do',
          'They remove lines, reset names, and mute or ban for a time, with a reason that you are shown. A reset or a ban takes your recent lines with it. A mute or a ban can cover a network address, and so everyone who shares it.',
        ],
      },
    },
    stored: ({ games, chat }) => ({
      title: 'What is stored',
      intro:
        'No e-mail address is asked for. There are no adverts or trackers, and nothing is loaded from other sites. The operator, who runs this site, can read all that its servers store.',
      topics: {
        player: [
          'You as a player',
          'Your player number, name, portrait, totals and rating, until you delete them. Anyone can see them on your profile.',
        ],
        games: [
          'Games',
          `Who played, when, and every card, ${games === null ? 'for good' : games ? `for ${games}` : 'for as long as the operator has set'}. Public games are on your profile. Private ones are listed only for those who played. Whoever has a deal’s link sees its cards, names and review; a daily deck is closed until they have played it or its day is over.`,
        ],
        training: [
          'Judged plays and puzzles',
          'What each of your plays was worth, your points lost in each deal, and the puzzles made from your mistakes, for as long as the deal is kept. Which other puzzles you have tried and solved, until you delete your data. Other players do not see your progress or your puzzles.',
        ],
        boards: [
          'The daily deal and ratings',
          'What became of each daily deck that you started, with its points lost, and your rating, with how often you have met each opponent in rated games. Like your totals, they outlast the games, and stay until you delete them. The boards are public: anyone can see your name, portrait and points lost on the board of any day when you played all three decks, and your rating on the leaderboard. Each game’s change of rating is kept with that game, and is public too.',
        ],
        events: [
          'Tournaments',
          'Its name, who organised and who joined it, and each player’s partners and scores, for as long as games are kept. Anyone with its link or code sees these, its chat and its finished decks, and can download the standings; a listed one is in the lobby for all. Your place is on your profile. Of a private one, strangers see there only the place and the date.',
        ],
        chat: [
          'Chat',
          `A room’s last 50 lines, each with the network address that it came from, which only the operator sees. Anyone in the room can read a line for ${chat ?? 'as long as the operator has set'}; it is dropped within as long again.`,
        ],
        account: [
          'An account',
          'Your username, which others see, and when you signed up, until you delete it. The password and the recovery code are stored only as hashes. Wrong tries at a password are noted for an hour, with their network address.',
        ],
        devices: [
          'Devices',
          'Each browser’s description of itself, and when it was first and last here: for 31 days after that with an account, and 400 as a guest. Other players do not see this.',
        ],
        engines: [
          'Engines',
          'If you add an engine: its name, its games and a hash of its token, until you delete it or yourself. Everyone sees that it is yours, and whether it is connected. A mute or a ban on you holds for it too.',
        ],
        friends: [
          'Friends and invitations',
          'Friends, requests and blocks, until they are undone. Friends see when you are here. A table’s invitation lasts 30 days from its last use.',
        ],
        reports: [
          'Reports and moderation',
          'A report is kept for 90 days: who made it, their note, and the reported player’s name, network address and up to ten lines, even from a private table. Moderators see all but the address. Their acts are logged for a year, with the reason and the removed line or name. A mute or a ban is kept until it ends. A name that a moderator resets stays closed to you until you delete your data. Your download leaves out whatever would show who reported you.',
        ],
        browser: [
          'In your browser',
          'Two cookies with your player number, name, portrait and a device number, for 400 days after your last visit; after you sign out they keep that account’s number. Also your options, player number, notes on your last eight deals and your latest tournaments, how you do in the counting drill, and a copy of the page. Clearing the site’s data removes them all.',
        ],
      },
    }),
    rights: {
      title: 'It is yours',
      intro:
        'Download and delete work for guests too, and while you are banned. The operator can do either for you.',
      topics: {
        download: [
          'Download',
          'One file with what the site stores about you, your progress, puzzles, daily results, tournaments and rating included.',
        ],
        erase: [
          'Delete',
          'Your name, account, devices, totals, progress, puzzles, daily results, rating, friends and chat lines go at once, and you leave every board. Games, their reviews and tournaments’ standings stay for the other players, without your name. Your bare player number stays, in deals and the moderators’ log too. An open report about you keeps its lines and address until it is closed, and a mute or a ban stays until it ends.',
        ],
        beyond: [
          'What a delete cannot reach',
          'What is deleted or has expired can remain in backups, for as long as the operator keeps them; in the journal of live tables and chat (Redis), until it is next rewritten, as a rule within ten minutes of a player’s deletion; and, if the site uses PostgreSQL or has a large database, in the unused space of its files until that is overwritten. Your name also stays wherever someone else has typed it. The site’s own logs hold no names, chat or addresses, but a host or proxy in front of it may keep its own.',
        ],
      },
    },
    operator: 'The operator',
    writeTo: 'For questions, requests and appeals:',
    noContact: 'This site’s operator has given no contact.',
    unanswered: 'The operator’s contact and time limits will show here once the site answers.',
  },
  tr: {
    title: 'Gizlilik ve davranış kuralları',
    conduct: {
      title: 'Kahvenin kuralları',
      intro: 'Kendi kahvende, masada nasıl davranıyorsan öyle davran.',
      topics: {
        manners: [
          'Tatlı dilli ol',
          'Sohbette de adlarda da hakarete, tehdide, nefrete ve reklama yer yok. Başkasıymış gibi davranma, kimsenin bilgilerini yayma, oyunu bile bile bozma.',
        ],
        reports: [
          'Biri haddini aşarsa',
          'Portresine dokunup onu engelleyebilir ya da şikâyet edebilirsin. Kimin şikâyet ettiği ona söylenmez.',
        ],
        moderators: [
          'Moderatörler ne yapar?',
          'Mesaj kaldırır, ad sıfırlar, süreli olarak susturur ya da uzaklaştırır; gerekçesi sana gösterilir. Adın sıfırlanırsa ya da uzaklaştırılırsan son mesajların da silinir. Susturma ve uzaklaştırma bir ağ adresini, dolayısıyla onu paylaşan herkesi kapsayabilir.',
        ],
      },
    },
    stored: ({ games, chat }) => ({
      title: 'Neler saklanır?',
      intro:
        'E-posta adresi istenmez. Reklam ve izleyici yoktur, başka sitelerden hiçbir şey yüklenmez. Site yöneticisi, sunucularda saklanan her şeyi okuyabilir.',
      topics: {
        player: [
          'Oyuncu olarak sen',
          'Oyuncu numaran, adın, portren, toplamların ve reytingin sen silene kadar saklanır. Bunları profilinde herkes görebilir.',
        ],
        games: [
          'Oyunlar',
          `Kimin ne zaman oynadığı ve atılan her kâğıt ${games === null ? 'süresiz' : (games ?? 'yöneticinin belirlediği süre boyunca')} saklanır. Herkese açık oyunlar profilinde görünür; özel oyunlar yalnızca oynayanlara listelenir. Bir elin bağlantısı kimdeyse o elin kâğıtlarını, oyuncularını ve incelemesini görür; günün desteleri gün bitene kadar yalnızca oynayanlara açılır.`,
        ],
        training: [
          'İncelenen hamleler ve bulmacalar',
          'Her hamlenin değeri, her elde kaybettiğin puan ve hatalarından çıkan bulmacalar, o el saklandığı sürece durur. Diğer bulmacalardan hangilerini denediğin ve çözdüğün, sen verilerini silene kadar saklanır. Gelişimini ve bulmacalarını diğer oyuncular görmez.',
        ],
        boards: [
          'Günün eli ve reyting',
          'Günün elinde başladığın her destenin sonucu, kaybettiğin puan, reytingin ve her rakiple kaç reytingli oyun oynadığın, toplamların gibi oyunlar silindikten sonra da durur; sen silene kadar saklanır. Tahtalar herkese açıktır: üç desteyi de oynadığın her günün tahtasında adını, portreni ve kaybettiğin puanı, sıralamada da reytingini herkes görebilir. Bir oyunun reytingini ne kadar değiştirdiği o oyunla birlikte saklanır ve o da herkese açıktır.',
        ],
        events: [
          'Turnuvalar',
          'Turnuvanın adı, düzenleyeni, katılanlar, herkesin eşleri ve puanları, oyunlar saklandığı sürece durur. Bağlantısını ya da kodunu bilen herkes bunları, sohbetini ve biten destelerini görür, puan durumunu indirebilir; salonda görünen turnuva herkese açıktır. Derecen profilinde görünür. Özel bir turnuvanın orada yabancılara yalnızca derecesi ve tarihi görünür.',
        ],
        chat: [
          'Sohbet',
          `Her odanın son 50 mesajı, gönderildiği ağ adresiyle birlikte saklanır; adresi yalnızca site yöneticisi görür. Odadaki herkes bir mesajı ${chat ?? 'yöneticinin belirlediği süre'} boyunca okuyabilir; mesaj en geç bir o kadar süre sonra silinir.`,
        ],
        account: [
          'Hesap',
          'Başkalarının da gördüğü kullanıcı adın ve hesabı açtığın tarih sen silene kadar saklanır. Şifrenin ve kurtarma kodunun yalnızca özeti (hash) tutulur. Yanlış şifre denemeleri, ağ adresiyle birlikte bir saat saklanır.',
        ],
        devices: [
          'Cihazlar',
          'Her tarayıcının kendini nasıl tanıttığı, ilk ve son gelişi; son gelişten sonra hesabın varsa 31, misafirsen 400 gün saklanır. Diğer oyuncular bunları görmez.',
        ],
        engines: [
          'Motorlar',
          'Motor eklersen adı, oyunları ve anahtarının özeti, sen onu ya da kendini silene kadar saklanır. Senin olduğunu ve bağlı olup olmadığını herkes görür. Sana verilen susturma ya da yasak onun için de geçerlidir.',
        ],
        friends: [
          'Arkadaşlar ve davetler',
          'Arkadaşlıklar, istekler ve engeller geri alınana kadar saklanır. Arkadaşların burada olduğunu görür. Bir masanın daveti, son kullanımından sonra 30 gün durur.',
        ],
        reports: [
          'Şikâyetler ve moderasyon',
          'Bir şikâyet 90 gün saklanır: şikâyet eden, notu, şikâyet edilenin adı, ağ adresi ve özel masadan da olsa en çok on mesajı. Moderatörler adres dışında hepsini görür. Yaptıkları işlemler, gerekçesi ve kaldırılan mesaj ya da adla birlikte bir yıl kayıtlı kalır. Susturma ve uzaklaştırma, süresi dolana kadar saklanır. Moderatörün sıfırladığı ad, verilerini silene kadar sana kapalı kalır. İndirdiğin verilerde, seni kimin şikâyet ettiğini belli edecek bilgiler yer almaz.',
        ],
        browser: [
          'Tarayıcında',
          'Oyuncu numaranı, adını, portreni ve bir cihaz numarasını taşıyan iki çerez, son gelişinden sonra 400 gün durur; çıkış yaparsan o hesabın numarası içlerinde kalır. Ayarların, oyuncu numaran, son sekiz eline ve son turnuvalarına ait notlar, kâğıt sayma alıştırmasındaki durumun ve sayfanın bir kopyası da tarayıcındadır. Site verilerini temizlersen hepsi gider.',
        ],
      },
    }),
    rights: {
      title: 'Verilerin senindir',
      intro:
        'Misafirken de uzaklaştırılmışken de verilerini indirebilir ve silebilirsin. İstersen site yöneticisi de senin için yapar.',
      topics: {
        download: [
          'İndir',
          'Sitenin hakkında sakladıkları; gelişimin, bulmacaların, günün eli sonuçların, turnuvaların ve reytinginle birlikte tek bir dosyada.',
        ],
        erase: [
          'Sil',
          'Adın, hesabın, cihazların, toplamların, gelişimin, bulmacaların, günün eli sonuçların, reytingin, arkadaşların ve mesajların hemen silinir; adın bütün tahtalardan kalkar. Oyunlar, incelemeleri ve turnuvaların puan durumları diğer oyuncularda adın olmadan kalır. Oyuncu numaran, ellerde ve moderasyon kaydında da, adsız olarak durur. Hakkındaki açık bir şikâyet kapanana kadar mesajlarını ve adresini tutar; susturma ya da uzaklaştırma da süresi dolana kadar kalır.',
        ],
        beyond: [
          'Silmenin ulaşamadığı yerler',
          'Silinen ya da süresi dolan veriler, yönetici sakladığı sürece yedeklerde; yeniden yazılana kadar (bir oyuncu silindikten sonra genellikle on dakika içinde) masaların ve sohbetin Redis günlüğünde; site PostgreSQL kullanıyorsa ya da veritabanı büyükse, üzerine yazılana kadar veritabanı dosyalarının kullanılmayan yerlerinde kalabilir. Başkalarının yazdıklarında geçen adın da silinmez. Sitenin kendi işletim kayıtlarında ad, mesaj ya da adres bulunmaz; ama önündeki barındırıcı ya da vekil sunucu kendi kaydını tutuyor olabilir.',
        ],
      },
    },
    operator: 'Site yöneticisi',
    writeTo: 'Soru, istek ve itirazların için:',
    noContact: 'Bu sitenin yöneticisi bir iletişim bilgisi vermemiş.',
    unanswered: 'Yöneticinin iletişim bilgisi ve saklama süreleri, site yanıt verince burada görünecek.',
  },
});
