import { messages } from '../../i18n';

export const t = messages({
  en: {
    cards: 'What each card is worth',
    answers: 'What each answer is worth',
    best: 'Best',
    sound: 'Sound',
    played: 'Played',
    picked: 'Your pick',
    given: 'Given',
    worth: (points: string) => `worth ${points}`,
    faceDown: 'face down',
    mixedPlay:
      'Good play goes face up here some of the time and face down the rest, so that nobody can read it. The best card either way costs nothing.',
    mixedAnswer:
      'Good play gives either answer here some of the time, so that no liar can count on one. This one costs nothing.',
    believe: 'Believe: the pişti stands.',
    challenge: 'Challenge: double, for whoever is right.',
    impossible: (rank: string) => `An impossible claim: this seat knew where every ${rank} was.`,
    lie: (percent: number, rank: string, unseen: number) =>
      `The chance of a bluff was about ${percent}%. This seat had not seen ${unseen === 1 ? `one ${rank}` : `${unseen} cards of that rank`}.`,
  },
  tr: {
    cards: 'Kâğıtların değeri',
    answers: 'Cevapların değeri',
    best: 'En iyi',
    sound: 'Yerinde',
    played: 'Atılan',
    picked: 'Seçtiğin',
    given: 'Verilen',
    worth: (points) => `değeri ${points}`,
    faceDown: 'kapalı',
    mixedPlay:
      'İyi oyuncu burada kâh açık kâh kapalı atar ki eli okunmasın. İki türlü de en iyi kâğıt puan kaybettirmez.',
    mixedAnswer:
      'İyi oyuncu burada kâh inanır kâh açtırır ki blöfçü işini bilemesin. Bu cevap puan kaybettirmez.',
    believe: 'İnanmak: pişti sayılır.',
    challenge: 'Açtırmak: haklı çıkan iki katını alır.',
    impossible: (rank) => `Pişti olamazdı: bu oyuncu her ${rank} nerede, biliyordu.`,
    lie: (percent, rank, unseen) =>
      `Blöf olasılığı yaklaşık %${percent} idi. Bu oyuncunun görmediği ${unseen} ${rank} vardı.`,
  },
});
