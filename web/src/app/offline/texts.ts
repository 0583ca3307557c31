import { messages } from '../../i18n';

export const t = messages({
  en: {
    offline: 'No connection. Play resumes as soon as it is back.',
    meanwhile: 'A game against computers waits for you. Meanwhile, the help is here to read.',
  },
  tr: {
    offline: 'Bağlantı yok. Bağlantı gelince oyun kaldığı yerden sürer.',
    meanwhile: 'Bilgisayarlara karşı oyunun seni bekler. Bu arada yardıma göz atabilirsin.',
  },
});
