import { rankOf, RANKS, suitOf } from '../../../cards/cards';
import { facesFrom } from '../faces';

const files = import.meta.glob<string>('./[0-9]*.svg', {
  base: '/node_modules/@younestouati/playing-cards-standard-deck/cards',
  query: '?raw',
  import: 'default',
  eager: true,
  exhaustive: true,
});

// The four of spades comes with a second face, for small sizes, drawn over its own.
const SECOND_FACE = /<g>.*?<\/g>(?=<g class="maxi-card">)/;

export default facesFrom((card) =>
  files[`./${RANKS.indexOf(rankOf(card)) + 1}${suitOf(card).toLowerCase()}.svg`].replace(SECOND_FACE, ''),
);
