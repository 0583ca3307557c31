import { messages } from '../../i18n';
import type { Topic } from './frame';

type Question =
  'peek' | 'rigged' | 'connection' | 'timeout' | 'score' | 'noPisti' | 'device' | 'data' | 'sound';

export const t = messages<Record<Question, Topic>>({
  en: {
    peek: [
      'Does the computer see my cards?',
      'No, at any level. It is told exactly what a person in its chair would know: its own hand and the cards shown so far. Hard simply never forgets one. A computer partner does not see your hand either.',
    ],
    rigged: [
      'Are the cards rigged?',
      'Every deck is shuffled with the randomness of the server’s operating system. Before the first play the site publishes a fingerprint of the deck, and after the last it reveals the deck. Your browser checks the two against each other and against the cards you saw. That proves that nobody changed the deck after it was dealt. It cannot prove that the shuffle was random.',
    ],
    connection: [
      'What if I lose my connection?',
      'Your seat is yours until the game ends, and the page reconnects by itself. If your time runs out meanwhile, a computer plays for you until you are back. A table closes after five minutes with nobody connected. Before the start, your chair is kept for three minutes.',
    ],
    timeout: [
      'The computer is playing my cards. How do I stop it?',
      'Your clock ran out. Take your seat back with the button on the table, or just play a card in your turn. If the site itself was down, your clock starts again in full.',
    ],
    score: [
      'Why is there no score during a deal?',
      'It would give away the three closed cards, which only their captor has seen. You can always see each side’s piştis and how many cards it holds.',
    ],
    noPisti: [
      'Why was that not a pişti?',
      'The card was taken with a jack, or the three closed cards still lay under it, or it was the last card of a deal under coffeehouse rules.',
    ],
    device: [
      'Can I go on from another device?',
      'Yes. In “My games”, ask for a code and type it on the other device. Your name and history go with you.',
    ],
    data: [
      'What does the site keep about me?',
      'A cookie with your name and player number, your recent games and chat lines, and your totals. “My games” says how long games are kept, and lets you delete your name and history.',
    ],
    sound: [
      'Why do I hear nothing?',
      'Browsers keep a page silent until you touch it. If the speaker button shows a cross, press it. Music stays off until you start it in the options.',
    ],
  },
  tr: {
    peek: [
      'Bilgisayar kâğıtlarımı görüyor mu?',
      'Hayır, hiçbir seviyede görmüyor. O sandalyede oturan bir insan ne bilirse onu bilir: kendi elini ve o ana kadar açılan kâğıtları. Zor’un farkı hiçbirini unutmamasıdır. Eşin bilgisayarsa o da elini görmez.',
    ],
    rigged: [
      'Kâğıtlarda hile var mı?',
      'Her deste, sunucunun işletim sisteminden gelen rastgele sayılarla karılır. Site ilk hamleden önce destenin parmak izini yayımlar, son hamleden sonra da desteyi açıklar. Tarayıcın ikisini birbiriyle ve gördüğün kâğıtlarla karşılaştırır. Bu, dağıtıldıktan sonra desteyi kimsenin değiştirmediğini kanıtlar; rastgele karıldığını ise kanıtlayamaz.',
    ],
    connection: [
      'Bağlantım koparsa ne olur?',
      'Oyun bitene kadar yerin senindir; sayfa kendiliğinden yeniden bağlanır. Bu arada süren dolarsa sen dönene kadar yerine bilgisayar oynar. Beş dakika boyunca kimsenin bağlı olmadığı masa kapanır. Oyun başlamadıysa sandalyen üç dakika tutulur.',
    ],
    timeout: [
      'Kâğıtlarımı bilgisayar atıyor. Nasıl durdururum?',
      'Süren dolmuş. Masadaki düğmeyle yerini geri al ya da sıran gelince bir kâğıt at. Kesinti sitedeyse süren baştan başlar.',
    ],
    score: [
      'El sürerken sayılar neden görünmüyor?',
      'Görünseydi yalnızca alanın bildiği üç kapalı kâğıt belli olurdu. Her tarafın piştilerini ve kaç kâğıt aldığını her zaman görebilirsin.',
    ],
    noPisti: [
      'Bu neden pişti sayılmadı?',
      'Ya kâğıt valeyle alındı, ya altında hâlâ üç kapalı kâğıt vardı, ya da kahvehane usulünde elin son kâğıdıydı.',
    ],
    device: [
      'Başka bir cihazdan devam edebilir miyim?',
      'Evet. “Oyunlarım”dan bir kod al ve öbür cihaza yaz. Adın da geçmişin de seninle gelir.',
    ],
    data: [
      'Site hakkımda ne saklıyor?',
      'Adını ve oyuncu numaranı taşıyan bir çerez, son oyunların ve sohbet mesajların, bir de toplamların. Oyunların ne kadar saklandığı “Oyunlarım”da yazar; adını ve geçmişini oradan silebilirsin.',
    ],
    sound: [
      'Neden ses gelmiyor?',
      'Tarayıcılar sen dokunana kadar sayfayı sessiz tutar. Hoparlör düğmesinde çarpı varsa ona bas. Müzik, sen ayarlardan açana kadar çalmaz.',
    ],
  },
});
