import { messages } from '../../../i18n';

export const t = messages({
  en: {
    decks: 'The decks',
    opened: (open: number, decks: number) =>
      open ? `${open} of ${decks} open: see every table` : 'Shuffled and sealed',
    round: (round: number) => `Round ${round}`,
    deck: (deck: number) => `Deck ${deck}`,
    sealedDeck: (deck: number) => `Deck ${deck}, sealed`,
    sealed:
      'This deck is already shuffled, and opens once every table has finished it. Your browser has noted its fingerprint, and will then check that it was not changed.',
    findings: {
      sound:
        'This deck has the fingerprint that your browser noted while it was sealed, so nobody changed it from then on.',
      wrong_hash: 'This deck does not have the fingerprint that the site published for it.',
      unwitnessed:
        'This deck has the fingerprint that the site publishes now. Your browser was not here while it was sealed, so it has no earlier one to compare.',
    },
    tables: 'At the tables',
    mean: (mean: string) => `Mean margin of the side that led: ${mean}`,
    unscored: 'The tournament ended before this deck was scored.',
    against: 'against',
    margin: 'Margin',
    computers: (level: string) => `Computers (${level})`,
    review: 'Review',
    showAll: (tables: number) => `Show all ${tables} tables`,
    hands: 'The cards',
    seats: ['Leader', 'Second', 'Leader’s partner', 'Dealer'],
    floor: 'On the table',
  },
  tr: {
    decks: 'Desteler',
    opened: (open, decks) =>
      open ? `${open} / ${decks} açıldı: bütün masaları gör` : 'Karıldı ve mühürlendi',
    round: (round) => `${round}. tur`,
    deck: (deck) => `${deck}. deste`,
    sealedDeck: (deck) => `${deck}. deste, mühürlü`,
    sealed:
      'Bu deste karıldı; bütün masalar bitirince açılacak. Tarayıcın parmak izini not etti, açıldığında değişip değişmediğini kontrol edecek.',
    findings: {
      sound:
        'Bu deste, mühürlüyken tarayıcının not ettiği parmak iziyle eşleşiyor; yani o andan beri kimse değiştirmemiş.',
      wrong_hash: 'Bu deste, sitenin yayımladığı parmak iziyle eşleşmiyor.',
      unwitnessed:
        'Bu deste, sitenin şimdi yayımladığı parmak iziyle eşleşiyor. Mühürlüyken burada olmadığın için tarayıcında karşılaştırılacak eski bir iz yok.',
    },
    tables: 'Masalarda',
    mean: (mean) => `İlk oynayan tarafın ortalama farkı: ${mean}`,
    unscored: 'Turnuva bu deste sayılmadan bitti.',
    against: 'rakipleri:',
    margin: 'Fark',
    computers: (level) => `Bilgisayarlar (${level})`,
    review: 'İncele',
    showAll: (tables) => `Bütün masaları göster (${tables})`,
    hands: 'Kâğıtlar',
    seats: ['İlk oynayan', 'İkinci', 'İlk oynayanın eşi', 'Dağıtan'],
    floor: 'Yerdekiler',
  },
});
