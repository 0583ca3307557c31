// @ts-check
/**
 * A karşılama in Hüseyni on A, in aksak: nine eighths as 2 + 2 + 2 + 3. The tune circles the fifth, E,
 * and settles by way of segâh, the B that lies between the piano's keys.
 * @type {import('../arrange.js').Score}
 */
export default {
  title: 'Vale Karsilamasi (Huseyni)',
  metre: [9, 8],
  quartersPerMinute: 116,
  scale: 'A B C D E F# G',
  cents: { B: -35, 'F#': -20 },
  drums: {
    plain: 'D...T...D...T.T...',
    full: 'D.kkT.zkD.kkT.T.zk',
    fill: 'D.TkTkkkD.D.TkTkT.',
  },
  bass: 'r-a-r-a--',
  strum: '.o.a.oao-',
  parts: {
    opening: ['A2 E2; A4:2 A4 E4 A4:2 G4 A4 r', 'A2 E2; A4:2 A4 E4 C5^ B4 A4:2 r'],
    call: [
      'A2 E2; A4 E5 E5:2 E5^ D5 E5:2 G5',
      'D2 A2; F#5^ E5 D5 F#5 E5:2 E5:3~',
      'C3 G2; E5 G5 E5 D5 C5 D5 E5 D5 C5',
      'G2 D3; D5:2 C5^ B4 C5:2 D5:3~',
    ],
    answer: [
      'C3 G2; C5 D5 E5:2 D5^ C5 D5:2 E5',
      'D2 A2; D5 C5 B4 C5 D5:2 C5^ B4 A4',
      'G2 D2; G4 A4 B4 C5 D5:.5 E5:.5 D5 C5^ B4 G4',
      'A2 E2; B4:.5 C5:.5 B4 A4:2 A4:4~ r',
    ],
    high: [
      'A2 E2; E5 A5 A5:2 G5 A5 A5:2^ G5',
      'G2 D3; G5 A5 G5 F#5 E5 F#5 G5:3~',
      'D2 A2; A5 G5 F#5^ E5 D5 E5 F#5 G5 F#5',
      'A2 E2; E5:2 G5:.5 F#5:.5 D5 E5:4~ r',
    ],
    turn: [
      'A2 E2; A4:.5 B4:.5 C5 C5 B4 C5 A4 E5:2 r',
      'G2 D3; G4:.5 A4:.5 B4 B4 A4 B4 G4 D5:2 r',
      'D2 A2; D5:.5 E5:.5 D5 C5:.5 D5:.5 C5 B4:.5 C5:.5 B4 A4 G4 B4',
      'A2 E2; A4:2 E4:2 A4:4~ r',
    ],
  },
  form: [
    { part: 'opening', lead: 'ud', drums: 'plain' },
    { part: 'call', lead: 'ud', drums: 'plain' },
    { part: 'answer', lead: 'kanun', double: 'ud', drums: 'plain' },
    { part: 'call', lead: 'ney', drums: 'full', strum: true },
    { part: 'answer', lead: 'ney', double: 'kanun', drums: 'full', strum: true },
    { part: 'turn', lead: 'ud', drums: 'plain' },
    { part: 'turn', lead: 'kanun', drums: 'full', strum: true },
    { part: 'high', lead: 'ney', drums: 'plain', strum: true },
    { part: 'high', lead: 'kanun', double: 'ud', drums: 'full', strum: true },
    { part: 'answer', lead: 'ney', double: 'ud', drums: 'full', strum: true },
  ],
};
