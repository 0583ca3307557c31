// @ts-check
/**
 * Nihavend on G, in semai: an İstanbul waltz. The verse falls from the dominant D to the leading note;
 * the meyan reaches the upper G through Hicaz on D.
 * @type {import('../arrange.js').Score}
 */
export default {
  title: 'Son Vapur (Nihavend)',
  metre: [3, 4],
  quartersPerMinute: 126,
  scale: 'G A Bb C D Eb F#',
  cents: { Bb: -6, 'F#': -10 },
  drums: { plain: 'D...T...k...', full: 'D...T.zkT.z.', fill: 'D...T.kkTkkk' },
  bass: 'r-----',
  strum: '..a-o-',
  parts: {
    opening: [
      'G2 D3; G4 Bb4 D5 G5 D5 Bb4',
      'C2 G2; G4 C5 Eb5 G5 Eb5 C5',
      'D2 A2; D5 C5 Bb4 A4 G4 F#4',
      'G2 D3; G4:4~ r:2',
    ],
    verse: [
      'G2 D3; D4:2 G4:2 Bb4:2',
      'G2 D3; D5:4~ C5 D5',
      'C2 G2; Eb5:3^ D5 C5 Bb4',
      'G2 D3; D5:5~ r',
      'C2 G2; C5:3 D5 Eb5 C5',
      'G2 D3; Bb4:3^ C5 D5 Bb4',
      'D2 A2; A4:2 Bb4 A4 G4 F#4',
      'D2 A2; A4:5~ r',
    ],
    refrain: [
      'G2 D3; Bb4:2 D5:2 G5:2',
      'Bb2 F3; F5:3 Eb5 D5:2',
      'C2 G2; Eb5 F5 Eb5^ D5 C5 Bb4',
      'C2 G2; C5:5~ r',
      'D2 A2; A4 Bb4 C5 D5 Eb5 C5',
      'G2 D3; D5:2 Bb4:2^ G4:2',
      'D2 A2; A4:1.5 C5:.5 Bb4 A4 G4 F#4',
      'G2 D3; G4:5~ r',
    ],
    meyan: [
      'D2 A2; D5:2 Eb5:2 F#5:2',
      'G2 D3; G5:4~ F#5 G5',
      'D2 A2; A5:3 G5 F#5^ Eb5',
      'D2 A2; D5:5~ r',
      'Eb2 Bb2; G5:2 F5 Eb5 F5 G5',
      'Bb2 F3; F5:2 Eb5 D5 Eb5 F5',
      'C2 G2; Eb5:2^ D5 C5 Bb4 C5',
      'D2 A2; D5:5~ r',
    ],
  },
  form: [
    { part: 'opening', lead: 'kanun' },
    { part: 'verse', lead: 'ney', drums: 'plain', strum: true },
    { part: 'refrain', lead: 'ney', drums: 'plain', strum: true },
    { part: 'verse', lead: 'ud', drums: 'plain' },
    { part: 'refrain', lead: 'kanun', double: 'ud', drums: 'full', strum: true },
    { part: 'meyan', lead: 'ney', drums: 'plain', strum: true },
    { part: 'meyan', lead: 'kanun', double: 'ud', drums: 'full', strum: true },
    { part: 'refrain', lead: 'ney', double: 'kanun', drums: 'full', strum: true },
    { part: 'opening', lead: 'kanun', drums: 'plain' },
  ],
};
