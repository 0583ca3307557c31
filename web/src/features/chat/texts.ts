import { messages } from '../../i18n';
import type { ChatLine, Phrase } from '../../protocol';

export const phrases = messages<Record<Phrase, string>>({
  en: {
    hello: 'Hello!',
    good_luck: 'Good luck!',
    well_played: 'Well played!',
    thanks: 'Thanks!',
    oops: 'Oops!',
    your_turn: 'Your turn!',
    tea: 'Tea is on me!',
    good_game: 'Good game!',
  },
  tr: {
    hello: 'Merhaba!',
    good_luck: 'Bol şans!',
    well_played: 'Eline sağlık!',
    thanks: 'Sağ ol!',
    oops: 'Tüh!',
    your_turn: 'Sıra sende!',
    tea: 'Çaylar benden!',
    good_game: 'Güzel oyundu!',
  },
});

export function lineText(line: ChatLine): string {
  return line.phrase ? phrases[line.phrase] : (line.text ?? '');
}

export const t = messages({
  en: {
    chat: 'Chat',
    unread: (count: number) => `Chat, ${count} unread`,
    quiet: 'All quiet.',
    sayHello: 'All quiet. Say hello!',
    write: 'Write a message',
    send: 'Send',
    notSent: 'Not sent.',
    phrases: 'Quick phrases',
    onlySeated: 'Only the players write here.',
    lineOf: (name: string) => `About ${name} and this message`,
  },
  tr: {
    chat: 'Sohbet',
    unread: (count) => `Sohbet, ${count} yeni mesaj`,
    quiet: 'Ortalık sessiz.',
    sayHello: 'Ortalık sessiz. Bir selam ver!',
    write: 'Mesaj yaz',
    send: 'Gönder',
    notSent: 'Gönderilemedi.',
    phrases: 'Hazır sözler',
    onlySeated: 'Buraya yalnızca oyuncular yazar.',
    lineOf: (name) => `${name} ve bu mesaj hakkında`,
  },
});
