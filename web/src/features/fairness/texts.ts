import { messages } from '../../i18n';

export const t = messages({
  en: {
    title: 'Deck check',
    verdicts: {
      sound: 'Deck unchanged',
      wrong_hash: 'Deck check failed',
      wrong_cards: 'Deck check failed',
      wrong_claims: 'Deck check failed',
      unwitnessed: 'Deck not checked',
    },
    findings: {
      sound:
        'The deck that the site has now revealed has the fingerprint it published, and every card you saw came from its place in that deck.',
      wrong_hash: 'The deck that the site has now revealed does not have the fingerprint it published.',
      wrong_cards: 'The fingerprint matches, but the cards you saw were not dealt from that deck.',
      wrong_claims: 'The cards match, but the record does not have the claims and answers that you saw.',
      unwitnessed:
        'You arrived after this deal had ended, so your browser had no earlier fingerprint to compare.',
    },
    proves: 'This proves that nobody changed the deck after it was dealt.',
    provesSince: (plays: number) =>
      `You arrived after play ${plays}, so this proves that nobody changed the deck from then on.`,
    limits: 'It does not prove that the shuffle was random, or that nobody looked at the cards.',
    published: 'Published fingerprint',
    computed: 'Computed on this device',
    salt: 'Salt',
    deck: 'Deck',
    recipe: 'The fingerprint is the SHA-256 of the salt, a colon and the deck.',
  },
  tr: {
    title: 'Deste kontrolü',
    verdicts: {
      sound: 'Deste değişmemiş',
      wrong_hash: 'Deste doğrulanamadı',
      wrong_cards: 'Deste doğrulanamadı',
      wrong_claims: 'Deste doğrulanamadı',
      unwitnessed: 'Deste kontrol edilmedi',
    },
    findings: {
      sound:
        'Sitenin şimdi açıkladığı deste, önceden yayımladığı parmak izini tutuyor; gördüğün her kâğıt da o destedeki yerinden geldi.',
      wrong_hash: 'Sitenin şimdi açıkladığı deste, önceden yayımladığı parmak izini tutmuyor.',
      wrong_cards: 'Parmak izi tutuyor ama gördüğün kâğıtlar o desteden dağıtılmamış.',
      wrong_claims: 'Kâğıtlar tutuyor ama kayıttaki kapalı piştiler ve yanıtları gördüklerinle aynı değil.',
      unwitnessed: 'El bittikten sonra geldin; tarayıcında karşılaştırılacak eski bir parmak izi yok.',
    },
    proves: 'Bu, kâğıtlar dağıtıldıktan sonra desteyi kimsenin değiştirmediğini kanıtlar.',
    provesSince: (plays) =>
      `${plays}. hamleden sonra geldin; bu, destenin o andan beri değişmediğini kanıtlar.`,
    limits: 'Destenin rastgele karıldığını ya da kâğıtlara kimsenin bakmadığını kanıtlamaz.',
    published: 'Yayımlanan parmak izi',
    computed: 'Bu cihazda hesaplanan',
    salt: 'Rastgele ek (salt)',
    deck: 'Deste',
    recipe: 'Parmak izi; rastgele ek, iki nokta ve destenin art arda yazılışının SHA-256 özetidir.',
  },
});
