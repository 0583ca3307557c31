import { facesFrom, RANKS } from '../faces';

const files = import.meta.glob<string>('./[0-9]*.svg', {
  base: '/node_modules/@younestouati/playing-cards-standard-deck/cards',
  query: '?raw',
  import: 'default',
  eager: true,
  exhaustive: true,
});

export default facesFrom((rank, suit) => files[`./${RANKS.indexOf(rank) + 1}${suit.toLowerCase()}.svg`]);
