import { messages } from '.';

export const common = messages({
  en: {
    close: 'Close',
    cancel: 'Cancel',
    loading: 'Loading…',
    lobby: 'Lobby',
    you: 'You',
    computer: 'Computer',
    us: 'Us',
    them: 'Them',
    copied: 'Copied',
    levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
    rules: { standard: 'Standard', coffeehouse: 'Coffeehouse' },
    oneDeal: 'One deal',
    matchTo: (target: number) => `First to ${target}`,
  },
  tr: {
    close: 'Kapat',
    cancel: 'Vazgeç',
    loading: 'Yükleniyor…',
    lobby: 'Salon',
    you: 'Sen',
    computer: 'Bilgisayar',
    us: 'Biz',
    them: 'Onlar',
    copied: 'Kopyalandı',
    levels: { easy: 'Kolay', medium: 'Orta', hard: 'Zor' },
    rules: { standard: 'Standart', coffeehouse: 'Kahvehane' },
    oneDeal: 'Tek el',
    matchTo: (target) => `${target} sayılık maç`,
  },
});
