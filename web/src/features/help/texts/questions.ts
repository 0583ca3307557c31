import { messages } from '../../../i18n';
import type { Topic } from './frame';

type Question =
  | 'peek'
  | 'rigged'
  | 'connection'
  | 'timeout'
  | 'abandon'
  | 'daily'
  | 'rated'
  | 'score'
  | 'noPisti'
  | 'jackOnJack'
  | 'account'
  | 'password'
  | 'device'
  | 'install'
  | 'conduct'
  | 'data'
  | 'erase'
  | 'sound';

export const t = messages<Record<Question, Topic>>({
  en: {
    peek: [
      'Does the computer see my cards?',
      'No, at any level. It is told exactly what a person in its chair would know: its own hand and the cards shown so far. Hard simply never forgets one. A computer partner does not see your hand either.',
    ],
    rigged: [
      'Are the cards rigged?',
      'Every deck is shuffled with the randomness of the server’s operating system; only the guided game’s is arranged, to teach. A daily deck is shuffled once, for everyone, and a deck that you replay is the one you had. Before the first play the site publishes a fingerprint of the deck, and after the last it reveals the deck. Your browser checks the two against each other and against the cards you saw. That proves that nobody changed the deck after it was dealt. It cannot prove that the shuffle was random.',
    ],
    connection: [
      'What if I lose my connection?',
      'The page reconnects by itself. If you are the table’s only person, the game stands and waits for you for up to a day, and you go on from the same hand with a full clock. With other people, if your time runs out meanwhile, a computer plays for you until you take your seat back. In a public match, a newcomer may take the seat once you have missed two whole deals. Their table closes after five minutes with nobody connected, and its game is abandoned. Outside a game, your chair is kept for three minutes. The site’s operator can set other times.',
    ],
    timeout: [
      'The computer is playing my cards. How do I stop it?',
      'Your clock ran out. Take your seat back with the button on the table, or just play a card in your turn. If the site itself was down, your clock starts again in full.',
    ],
    abandon: [
      'When does a game count as abandoned?',
      'When you leave it and do not come back, or a computer plays more than half of your turns. It counts among your games, and never as a win, even if your side wins. In a rated game it loses you rating. If someone abandoned the game before you went, you have not abandoned it. If you took a computer’s chair and played less than half of its turns, the game does not count for you at all. A game against computers alone in which you played no card is not recorded, nor is the guided game or a deck that you replay. If the site’s operator closes a table, its game is void and counts for nobody.',
    ],
    daily: [
      'Why have I no place in the daily deal?',
      'A place needs all three decks, played to the end and judged. Leaving the table forfeits a deck, and so does finishing it more than an hour after its day. Closing the tab does not: the deck waits for you. Judging usually takes a moment, and longer on a busy site.',
    ],
    rated: [
      'Why was my game not rated?',
      'When the first cards were dealt, the table was private, or a chair was a guest’s, an engine’s or a computer’s. Signing up counts from your next game. Whoever takes over a seat later is not rated either, nor is a game whose table the operator closed.',
    ],
    score: [
      'Why is there no score during a deal?',
      'It would give away the three closed cards, which only their captor has seen. You can always see each side’s piştis and how many cards it holds.',
    ],
    noPisti: [
      'Why was that not a pişti?',
      'The card was taken with a jack, or the three closed cards still lay under it, or it was the last card of a deal at a table where that makes no pişti.',
    ],
    jackOnJack: [
      'I took a jack with a jack. Where are my 20 points?',
      'Many coffeehouses give 20 for it, but under standard rules it is a plain capture: you get the two jacks’ own points. To play for the 20, the host chooses “Coffeehouse” under “Table options”, or switches on “Jack on jack scores 20”.',
    ],
    account: [
      'Do I need an account?',
      'No. A guest can play every game, and the daily deal, but has no rating and is lost with the browser’s cookies. Under “Account”, a username and a password keep your games and friends. Nobody else can take your username, and a small blue seal beside it shows that it is yours.',
    ],
    password: [
      'What if I forget my password?',
      'Under “Account”, choose “Sign in” and “Forgot your password?”, and type the recovery code that you were shown. The site has no e-mail address for you, so without that code the password cannot be reset.',
    ],
    device: [
      'Can I go on from another device?',
      'Yes. With an account, sign in there. As a guest, ask for a code in “My games” and type it on the other device. You are then one player on both, with one name and one history. “Account” lists your devices, and signs any of them out.',
    ],
    install: [
      'Can I put Pişti on my home screen?',
      'Yes. On an iPhone or iPad, press Share and then Add to Home Screen; elsewhere, choose Install or Add to Home screen in the browser’s menu. If it greets you as a new player, sign in, or bring your games over with a code from My games. Without a connection you can still read this help, and play resumes when the connection is back.',
    ],
    conduct: [
      'Someone is rude. What can I do?',
      'Press their portrait, or the dots beside their line, to block or report them. A moderator can remove a line, reset a name, and mute or ban for a time, with a reason that the person is shown. Whoever is muted can play, but cannot write or change their name.',
    ],
    data: [
      'What does the site keep about me?',
      'Your name and portrait, your games and totals, your judged plays, the puzzles that you have tried, your daily results and rating, your friends, invitations and devices, and your account if you make one. The daily board and the leaderboard are public. Chat lines are kept for some hours with the network address that they came from, and longer if they are reported. “Privacy and conduct”, below, has the whole list, with who sees each thing and for how long.',
    ],
    erase: [
      'How do I delete my name and history?',
      'Under “Account”, where you can also download your data first. Your name, account, games, totals, progress, daily results, rating, friends and chat lines go at once, on every device, and you go on as a new player. Others keep the games that they shared with you, without your name. It cannot be undone. Backups that the operator made earlier are not changed.',
    ],
    sound: [
      'Why do I hear nothing?',
      'Browsers keep a page silent until you touch it. If the speaker button shows a cross, press it. The page also sounds on a phone set to silent, so mute it with that button; an iPhone older than iOS 17 may need its silent switch off. Music stays off until you start it in the options.',
    ],
  },
  tr: {
    peek: [
      'Bilgisayar kâğıtlarımı görüyor mu?',
      'Hayır, hiçbir seviyede görmüyor. O sandalyede oturan bir insan ne bilirse onu bilir: kendi elini ve o ana kadar açılan kâğıtları. Zor’un farkı hiçbirini unutmamasıdır. Eşin bilgisayarsa o da elini görmez.',
    ],
    rigged: [
      'Kâğıtlarda hile var mı?',
      'Her deste, sunucunun işletim sisteminden gelen rastgele sayılarla karılır; yalnızca rehberli oyunun destesi öğretmek için dizilmiştir. Günün desteleri herkes için bir kez karılır; yeniden oynadığın deste de öncekinin aynısıdır. Site ilk hamleden önce destenin parmak izini yayımlar, son hamleden sonra da desteyi açıklar. Tarayıcın ikisini birbiriyle ve gördüğün kâğıtlarla karşılaştırır. Bu, dağıtıldıktan sonra desteyi kimsenin değiştirmediğini kanıtlar; rastgele karıldığını ise kanıtlayamaz.',
    ],
    connection: [
      'Bağlantım koparsa ne olur?',
      'Sayfa kendiliğinden yeniden bağlanır. Masadaki tek kişi sensen oyun durur ve seni bir güne kadar bekler; aynı kâğıtlarla, süren baştan başlayarak devam edersin. Masada başkaları da varsa ve bu arada süren dolarsa sen yerini geri alana kadar yerine bilgisayar oynar. Herkese açık bir maçta iki eli baştan sona kaçırırsan yerine yeni gelen biri oturabilir. Böyle bir masa, beş dakika boyunca kimse bağlı olmazsa kapanır, oyunu da terk edilmiş sayılır. Oyun sürmüyorsa sandalyen üç dakika tutulur. Site yöneticisi bu süreleri değiştirebilir.',
    ],
    timeout: [
      'Kâğıtlarımı bilgisayar atıyor. Nasıl durdururum?',
      'Süren dolmuş. Masadaki düğmeyle yerini geri al ya da sıran gelince bir kâğıt at. Kesinti sitedeyse süren baştan başlar.',
    ],
    abandon: [
      'Bir oyun ne zaman terk edilmiş sayılır?',
      'Masadan kalkıp geri dönmezsen ya da hamlelerinin yarısından fazlasını bilgisayar oynarsa. Oyun sayına eklenir ama tarafın kazansa bile galibiyet sayılmaz. Oyun reytingliyse reytingin düşer. Senden önce terk eden olduysa sen terk etmiş sayılmazsın. Bir bilgisayarın yerine oturup hamlelerin yarısından azını oynadıysan oyun senin için hiç sayılmaz. Yalnızca bilgisayarlara karşı olan ve hiç kâğıt atmadığın oyun kaydedilmez; rehberli oyun ve yeniden oynadığın desteler de öyle. Masayı site yöneticisi kapatırsa oyun geçersiz olur, kimse için sayılmaz.',
    ],
    daily: [
      'Günün elinde neden sıram yok?',
      'Tahtaya girmek için üç destenin de sonuna kadar oynanması ve incelenmesi gerekir. Masadan kalkarsan ya da desteyi gün bittikten bir saatten fazla sonra bitirirsen deste yanar. Sekmeyi kapatınca yanmaz, seni bekler. İnceleme çoğunlukla hemen biter; site kalabalıksa uzayabilir.',
    ],
    rated: [
      'Oyunum neden reytinge sayılmadı?',
      'İlk kâğıtlar dağıtılırken ya masa özeldi, ya da bir sandalyede misafir, motor veya bilgisayar vardı. Hesap açarsan sonraki oyundan itibaren geçerli olur. Sonradan oturanın reytingi de değişmez; masasını site yöneticisinin kapattığı oyun da sayılmaz.',
    ],
    score: [
      'El sürerken sayılar neden görünmüyor?',
      'Görünseydi yalnızca alanın bildiği üç kapalı kâğıt belli olurdu. Her tarafın piştilerini ve kaç kâğıt aldığını her zaman görebilirsin.',
    ],
    noPisti: [
      'Bu neden pişti sayılmadı?',
      'Ya kâğıt valeyle alındı, ya altında hâlâ üç kapalı kâğıt vardı, ya da son kâğıtla pişti olmayan bir masada elin son kâğıdıydı.',
    ],
    jackOnJack: [
      'Valeyi valeyle aldım. 20 sayım nerede?',
      'Birçok kahvehanede 20 sayı yazılır ama standart kurallarda bu sıradan bir alıştır: yalnızca iki valenin kendi sayılarını alırsın. 20 sayı için masa sahibi “Masa ayarları”ndan “Kahvehane”yi seçer ya da “Vale piştisi 20 sayı”yı açar.',
    ],
    account: [
      'Hesap açmam gerekiyor mu?',
      'Hayır. Misafir olarak her oyunu, günün elini de oynayabilirsin; ama reytingin olmaz, tarayıcının çerezleri silinirse geçmişine ulaşamazsın. “Hesap”ta bir kullanıcı adı ve şifre seçersen oyunların ve arkadaşların kaybolmaz. Kullanıcı adını başkası alamaz; yanındaki küçük mavi mühür, adın sana ait olduğunu gösterir.',
    ],
    password: [
      'Şifremi unutursam ne olur?',
      '“Hesap”ta “Giriş yap”ı, ardından “Şifreni mi unuttun?”u seç ve sana gösterilen kurtarma kodunu yaz. Sitede e-posta adresin olmadığından bu kod olmadan şifre sıfırlanamaz.',
    ],
    device: [
      'Başka bir cihazdan devam edebilir miyim?',
      'Evet. Hesabın varsa o cihazda giriş yap. Misafirsen “Oyunlarım”dan bir kod al ve öbür cihaza yaz. Artık iki cihazda da aynı oyuncusun; adın da geçmişin de ortaktır. Cihazlarını “Hesap”ta görebilir, istediğinin oturumunu kapatabilirsin.',
    ],
    install: [
      'Pişti’yi ana ekranıma ekleyebilir miyim?',
      'Evet. iPhone ve iPad’de Paylaş’a, ardından Ana Ekrana Ekle’ye bas; başka cihazlarda tarayıcının menüsünden Yükle’yi ya da Ana ekrana ekle’yi seç. Seni yeni bir oyuncu olarak karşılarsa giriş yapabilir ya da Oyunlarım’dan alacağın kodla oyunlarını taşıyabilirsin. Bağlantı yokken de bu yardımı okuyabilirsin; bağlantı gelince oyun sürer.',
    ],
    conduct: [
      'Biri kabalık ediyor. Ne yapabilirim?',
      'Portresine ya da mesajının yanındaki noktalara dokunup onu engelleyebilir veya şikâyet edebilirsin. Moderatör mesajı kaldırabilir, adı sıfırlayabilir, kişiyi bir süreliğine susturabilir ya da uzaklaştırabilir; gerekçe kişiye gösterilir. Susturulan oynayabilir ama yazamaz, adını da değiştiremez.',
    ],
    data: [
      'Site hakkımda ne saklıyor?',
      'Adını, portreni, oyunlarını, toplamlarını, incelenen hamlelerini, denediğin bulmacaları, günün eli sonuçlarını, reytingini, arkadaşlarını, davetlerini, cihazlarını ve açtıysan hesabını. Günün tahtası ve sıralama herkese açıktır. Sohbet mesajları gönderildikleri ağ adresiyle birlikte birkaç saat, şikâyet edilirse daha uzun saklanır. Neyi kimin gördüğü ve ne kadar saklandığı aşağıdaki “Gizlilik ve davranış kuralları”nda yazar.',
    ],
    erase: [
      'Adımı ve geçmişimi nasıl silerim?',
      '“Hesap”tan; istersen önce verilerini de oradan indirebilirsin. Adın, hesabın, oyunların, toplamların, gelişimin, günün eli sonuçların, reytingin, arkadaşların ve sohbet mesajların bütün cihazlarda hemen silinir; yeni bir oyuncu olarak devam edersin. Birlikte oynadığınız oyunlar diğer oyuncularda adın olmadan kalır. Geri alınamaz. Yöneticinin daha önce aldığı yedekler değişmez.',
    ],
    sound: [
      'Neden ses gelmiyor?',
      'Tarayıcılar sen dokunana kadar sayfayı sessiz tutar. Hoparlör düğmesinde çarpı varsa ona bas. Sayfa, telefon sessizdeyken de ses verir; susturmak için aynı düğmeyi kullan. iOS 17’den eski bir iPhone’da sessiz modu kapatman gerekebilir. Müzik, sen ayarlardan açana kadar çalmaz.',
    ],
  },
});
