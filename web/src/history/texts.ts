import { messages } from '../i18n';

/** English words these alike for the reader and for someone else; Turkish does not. */
const OUTCOMES = {
  won: 'Won',
  lost: 'Lost',
  drawn: 'Drawn',
  abandoned: 'Abandoned',
  uncounted: 'Not counted',
  void: 'Void',
};
const partners = (count: number): string => (count === 1 ? 'Partner' : 'Partners');
const IMPERSONAL_OUTCOMES_TR = { drawn: 'Berabere', uncounted: 'Sayılmadı', void: 'Geçersiz' };
const VOID = {
  en: 'The operator closed the table. It counts for nobody.',
  tr: 'Masayı yönetici kapattı. Kimse için sayılmıyor.',
};

export const t = messages({
  en: {
    title: 'My games',
    retry: 'Try again',
    people: 'People',
    engines: 'Engines',
    tallies: { games: 'Games', wins: 'Wins', pistis: 'Piştis' },
    winShare: (percent: number) => `${percent}%`,
    ofGamesWon: 'won',
    totals: 'Your record against',
    games: 'Your games',
    none: 'No games yet. Your games appear here, with a review of each deal.',
    play: 'Find a table',
    outcomes: OUTCOMES,
    reasons: {
      left: 'You left before the end.',
      away: 'You were away until the table closed.',
      stoodIn: 'A computer played most of your turns.',
      uncounted: 'You came late, and played less than half of the seat’s turns.',
      void: VOID.en,
    },
    abandoned: (count: number) => `${count} abandoned`,
    partners,
    opponents: (count: number): string => (count === 1 ? 'Opponent' : 'Opponents'),
    left: 'left',
    dailyDeck: (number: number) => `Daily deal, deck ${number}`,
    eventRound: 'Tournament round',
    roundPlayed: 'Played',
    endedEarly: 'Ended early',
    roundCutShort: 'The decks that this table did not finish do not count.',
    privateEvent: 'A private tournament',
    placed: (rank: number, places: number) => `Place ${rank} of ${places}`,
    wonBy: (winners: number): string => (winners === 1 ? 'Winner:' : 'Winners:'),
    allEvents: 'All tournaments',
    againstPeople: 'Against people',
    againstEngines: 'Against an engine',
    against: (level: string) => `Against ${level}`,
    pistis: (count: number) => `${count} ${count === 1 ? 'pişti' : 'piştis'}`,
    review: 'Review',
    reviewDeals: 'Review deal',
    reviewDeal: (number: number) => `Review deal ${number}`,
    older: 'Older games',
    keptForGood: 'Your games are kept for good, unless you delete them.',
    keptFor: (days: number) =>
      `Games are kept for ${days.toLocaleString('en')} ${days === 1 ? 'day' : 'days'}. Your totals, daily results and rating stay.`,
    linksShow:
      'Anyone with a deal’s link can see that deal and its players’ names; a daily deck opens to others only once they have played it, or its day is over.',
    identity: 'Your name and history',
    account: 'Account and devices',
    transfer: 'Move to another device',
    transferHow: (minutes: number) =>
      `On the other device, open “My games”, press “Enter a code” and type this. It works once, within ${minutes} minutes.`,
    transferWarning: 'Whoever has this code can play as you.',
    copy: 'Copy the code',
    adopt: 'Enter a code',
    adoptLabel:
      'The code from your other device. Its name and history take the place of those on this one. Finish any game here first, or it counts as abandoned.',
    adoptAction: 'Continue here',
    erase: 'Delete name and history',
    eraseWhat:
      'Your name, games, totals, progress, daily results, rating, friends and chat lines are deleted for good, on every device, and you leave any table. Other players keep the games they shared with you, without your name. You go on as a new player.',
    eraseAccount: 'Your account goes too, and anyone may then take its username.',
    eraseWrongCode: 'That is not this account’s recovery code.',
    eraseAction: 'Delete for good',
    erasing: 'Deleting…',
    eraseUnknown:
      'The site did not answer, so either everything is deleted or nothing is. Try again to be sure.',
  },
  tr: {
    title: 'Oyunlarım',
    retry: 'Yeniden dene',
    people: 'İnsanlar',
    engines: 'Motorlar',
    tallies: { games: 'Oyun', wins: 'Galibiyet', pistis: 'Pişti' },
    winShare: (percent) => `%${percent}`,
    ofGamesWon: 'galibiyet',
    totals: 'Rakibe göre karnen',
    games: 'Oyunların',
    none: 'Henüz oyunun yok. Oyunların, her elin incelemesiyle birlikte burada görünür.',
    play: 'Masa bul',
    outcomes: { ...IMPERSONAL_OUTCOMES_TR, won: 'Kazandın', lost: 'Kaybettin', abandoned: 'Terk ettin' },
    reasons: {
      left: 'Oyun bitmeden kalktın.',
      away: 'Masa kapanana kadar dönmedin.',
      stoodIn: 'Hamlelerinin çoğunu bilgisayar oynadı.',
      uncounted: 'Sonradan oturdun, hamlelerin yarısından azını oynadın.',
      void: VOID.tr,
    },
    abandoned: (count) => `${count} terk`,
    partners: (count) => (count === 1 ? 'Eşin' : 'Eşlerin'),
    opponents: (count) => (count === 1 ? 'Rakip' : 'Rakipler'),
    left: 'ayrıldı',
    dailyDeck: (number) => `Günün eli, ${number}. deste`,
    eventRound: 'Turnuva turu',
    roundPlayed: 'Oynandı',
    endedEarly: 'Erken bitti',
    roundCutShort: 'Bu masanın bitiremediği desteler sayılmaz.',
    privateEvent: 'Özel bir turnuva',
    placed: (rank, places) => `Sıra: ${rank}/${places}`,
    wonBy: (winners) => (winners === 1 ? 'Kazanan:' : 'Kazananlar:'),
    allEvents: 'Bütün turnuvalar',
    againstPeople: 'İnsanlara karşı',
    againstEngines: 'Motora karşı',
    against: (level) => `${level} bilgisayara karşı`,
    pistis: (count) => `${count} pişti`,
    review: 'İncele',
    reviewDeals: 'Elleri incele',
    reviewDeal: (number) => `${number}. eli incele`,
    older: 'Daha eski oyunlar',
    keptForGood: 'Oyunların, sen silmedikçe süresiz saklanır.',
    keptFor: (days) =>
      `Oyunlar ${days.toLocaleString('tr')} gün saklanır. Toplamların, günün eli sonuçların ve reytingin kalır.`,
    linksShow:
      'Bir elin bağlantısını bilen herkes o eli ve oyuncuların adlarını görebilir; günün desteleri ise gün bitene kadar yalnızca oynayanlara açılır.',
    identity: 'Adın ve geçmişin',
    account: 'Hesap ve cihazlar',
    transfer: 'Başka cihaza taşı',
    transferHow: (minutes) =>
      `Öbür cihazda “Oyunlarım”ı aç, “Kod gir”e bas ve bunu yaz. Kod ${minutes} dakika içinde, bir kez kullanılabilir.`,
    transferWarning: 'Bu kodu bilen senin adınla oynayabilir.',
    copy: 'Kodu kopyala',
    adopt: 'Kod gir',
    adoptLabel:
      'Öbür cihazından aldığın kod. Oradaki adın ve geçmişin buradakilerin yerine geçer. Burada süren oyunun varsa önce bitir, yoksa terk edilmiş sayılır.',
    adoptAction: 'Buradan devam et',
    erase: 'Adımı ve geçmişimi sil',
    eraseWhat:
      'Adın, oyunların, toplamların, gelişimin, günün eli sonuçların, reytingin, arkadaşların ve sohbet mesajların bütün cihazlarda kalıcı olarak silinir; oturduğun masadan kalkarsın. Birlikte oynadığınız oyunlar diğer oyuncularda adın olmadan kalır. Yeni bir oyuncu olarak devam edersin.',
    eraseAccount: 'Hesabın da silinir; kullanıcı adını artık başkası alabilir.',
    eraseWrongCode: 'Bu hesabın kurtarma kodu bu değil.',
    eraseAction: 'Kalıcı olarak sil',
    erasing: 'Siliniyor…',
    eraseUnknown: 'Site yanıt vermedi; ya her şey silindi ya da hiçbir şey. Emin olmak için yeniden dene.',
  },
});

/** On someone else's profile. */
export const ofAnother = messages({
  en: {
    outcomes: OUTCOMES,
    reasons: {
      left: 'Left before the end.',
      away: 'Was away until the table closed.',
      stoodIn: 'A computer played most of their turns.',
      uncounted: 'Came late, and played less than half of the seat’s turns.',
      void: VOID.en,
    },
    partners,
  },
  tr: {
    outcomes: { ...IMPERSONAL_OUTCOMES_TR, won: 'Kazandı', lost: 'Kaybetti', abandoned: 'Terk etti' },
    reasons: {
      left: 'Oyun bitmeden kalktı.',
      away: 'Masa kapanana kadar dönmedi.',
      stoodIn: 'Hamlelerinin çoğunu bilgisayar oynadı.',
      uncounted: 'Sonradan oturdu, hamlelerin yarısından azını oynadı.',
      void: VOID.tr,
    },
    partners: (count) => (count === 1 ? 'Eşi' : 'Eşleri'),
  },
});
