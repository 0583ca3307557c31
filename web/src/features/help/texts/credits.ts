import { messages } from '../../../i18n';

export const t = messages({
  en: {
    intro:
      'The Ottoman deck, the card backs, the sounds, the music and this help were made for this site. The rest is the work of others, with thanks. Open a line for its licence and its source.',
    source: 'Source',
    classic: 'Classic deck',
    french: 'French deck',
    jumbo: 'Jumbo deck',
    headings: 'Typeface of the headings',
    text: 'Typeface of the text',
    synthesizer: 'MIDI synthesizer',
    page: 'Page framework',
    socket: 'Connection',
    offline: 'Opening without a connection',
    hash: 'Deck check',
    names: 'Look-alike names',
    qr: 'QR codes',
    devices: 'Names of devices',
  },
  tr: {
    intro:
      'Osmanlı destesi, kâğıt sırtları, sesler, müzik ve bu yardım bu site için hazırlandı. Gerisi başkalarının emeği; teşekkür ederiz. Lisansı ve kaynağı için bir satırı aç.',
    source: 'Kaynak',
    classic: 'Klasik deste',
    french: 'Fransız destesi',
    jumbo: 'İri rakamlı deste',
    headings: 'Başlıkların yazı tipi',
    text: 'Metinlerin yazı tipi',
    synthesizer: 'MIDI sentezleyici',
    page: 'Sayfanın altyapısı',
    socket: 'Bağlantı',
    offline: 'Bağlantı yokken açılış',
    hash: 'Deste kontrolü',
    names: 'Benzer adlar',
    qr: 'Karekodlar',
    devices: 'Cihaz adları',
  },
});
