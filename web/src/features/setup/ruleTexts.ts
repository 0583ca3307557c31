import { messages } from '../../i18n';

export const t = messages({
  en: {
    switches: {
      bluff: 'Bluff pişti',
      jack_pisti: 'Jack on jack scores\u00a020',
      last_card_pisti: 'Last card can make a pişti',
      open_bottom: 'Bottom card face up',
    },
    bluffNote: 'Call a pişti with any card',
    bluff: {
      on: 'Bluff pişti: you may lay any card face down on a lone card and claim a pişti. Believed, it scores as one. Challenged, it scores double: for you if it is true, for the challenger if not.',
      off: 'No bluffing: every card is played face up.',
    },
    jack: {
      on: (points: number) => `A jack on a lone jack is a pişti worth ${points}.`,
      off: 'A jack on a lone jack is a plain capture, not a pişti.',
    },
    lastCard: {
      on: 'The last card of a deal can make a pişti.',
      off: 'The last card of a deal makes no pişti.',
    },
    bottom: {
      on: 'The bottom card of the deck lies face up until the dealer gets it.',
      off: 'The bottom card of the deck stays face down.',
    },
    sides: { partners: 'Those who sit opposite are partners.', alone: 'Everyone plays for themselves.' },
    oneDeal: 'The game is one deal: the most points win.',
    match: (target: number) =>
      `The game ends with the deal in which a side reaches ${target}: the highest total wins.`,
  },
  tr: {
    switches: {
      bluff: 'Blöflü pişti',
      jack_pisti: 'Vale piştisi 20 sayı',
      last_card_pisti: 'Son kâğıtla pişti olur',
      open_bottom: 'Alttaki kâğıt açık',
    },
    bluffNote: 'Kapalı kâğıtla “pişti” de',
    bluff: {
      on: 'Blöflü pişti: yerdeki tek kâğıdın üstüne istediğin kâğıdı kapalı atıp “pişti” diyebilirsin. Rakip inanırsa pişti sayılır. Açtırırsa sayı ikiye katlanır: doğruysa sana, blöfse açtırana yazılır.',
      off: 'Blöf yok: her kâğıt açık atılır.',
    },
    jack: {
      on: (points) => `Tek valeyi valeyle almak ${points} sayılık piştidir.`,
      off: 'Tek valeyi valeyle almak pişti sayılmaz.',
    },
    lastCard: { on: 'Elin son kâğıdıyla pişti olur.', off: 'Elin son kâğıdıyla pişti olmaz.' },
    bottom: {
      on: 'Destenin en alttaki kâğıdı, dağıtana gelene kadar açık durur.',
      off: 'Destenin en alttaki kâğıdı kapalı durur.',
    },
    sides: { partners: 'Karşılıklı oturanlar eştir.', alone: 'Herkes kendi hesabına oynar.' },
    oneDeal: 'Oyun tek eldir: en çok sayıyı alan kazanır.',
    match: (target) =>
      `Oyun, bir tarafın ${target} sayıya ulaştığı elle biter: toplamı en yüksek olan kazanır.`,
  },
});
