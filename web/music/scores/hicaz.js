// @ts-check
/**
 * Hicaz on D, in düyek, shaped like a short peşrev: two hanes, each closed by the same teslim.
 * The first rests on the dominant G; the second climbs to the upper D and comes down by the flat sixth.
 * @type {import('../arrange.js').Score}
 */
export default {
  title: 'Aksam Cayi (Hicaz)',
  metre: [8, 8],
  quartersPerMinute: 88,
  scale: 'D Eb F# G A Bb C',
  cents: { Eb: 13, 'F#': -16, B: -14 },
  drums: {
    plain: 'D.T...T.D...T...',
    full: 'D.T.z.T.D.kkT.zk',
    fill: 'D.T.kkT.D.TkTkkk',
  },
  bass: 'r--ar-a-',
  strum: '.o.a.oa-',
  parts: {
    opening: ['D2 A2; D4:2 A4:4~ G4:.5 F#4:.5 G4', 'D2 A2; A4 G4 F#4^ Eb4 D4:4~'],
    first: [
      'D2 A2; D4 G4:2 F#4 G4:2 A4:2',
      'G2 D3; Bb4:1.5^ A4:.5 G4 F#4 G4:4~',
      'G2 D3; G4 A4:2 B4 C5:2 B4:.5 A4:.5 G4',
      'D2 A2; A4:1.5 Bb4:.5 A4 G4 A4:3~ r',
      'C2 G2; C5 Bb4:2^ A4 G4:1.5 A4:.5 Bb4 A4',
      'G2 D3; G4 F#4:2 G4 A4:.5 Bb4:.5 A4:.5 G4:.5 F#4:2',
      'C2 G2; Eb4 F#4 G4 A4 G4:1.5^ F#4:.5 Eb4 F#4',
      'G2 D3; G4:6~ r:2',
    ],
    teslim: [
      'G2 D3; G4:.5 A4:.5 Bb4:2 A4 G4 F#4 G4:2',
      'C2 G2; F#4:.5 G4:.5 A4:2 G4 F#4 Eb4 F#4:2',
      'C2 G2; Eb4:.5 F#4:.5 G4:2 F#4 Eb4^ D4 C4 Eb4',
      'D2 A2; F#4:.5 G4:.5 F#4:.5 Eb4:.5 D4:5~ r',
    ],
    second: [
      'D2 A2; A4 D5:2 C5 D5:4~',
      'C2 G2; Eb5:1.5 D5:.5 C5 D5 Eb5^ D5 C5:2',
      'G2 D3; D5 G5:2 F#5 Eb5^ D5 C5 Eb5',
      'D2 A2; D5:6~ r A4',
      'G2 D3; D5:1.5 C5:.5 Bb4 C5 D5 C5:.5 Bb4:.5 A4:2',
      'C2 G2; C5:1.5 Bb4:.5 A4 Bb4 C5 Bb4:.5 A4:.5 G4:2',
      'G2 D3; Bb4:1.5 A4:.5 G4 A4 Bb4 A4:.5 G4:.5 F#4 G4',
      'D2 A2; A4:6~ r:2',
    ],
  },
  form: [
    { part: 'opening', lead: 'kanun' },
    { part: 'first', lead: 'ud', drums: 'plain' },
    { part: 'teslim', lead: 'kanun', double: 'ud', drums: 'plain' },
    { part: 'second', lead: 'ney', drums: 'plain', strum: true },
    { part: 'teslim', lead: 'ney', double: 'kanun', drums: 'full', strum: true },
    { part: 'first', lead: 'kanun', double: 'ney', drums: 'full', strum: true },
    { part: 'teslim', lead: 'ney', double: 'ud', drums: 'plain' },
  ],
};
