import { facesFrom } from '../faces';

const files = import.meta.glob<string>('./?[CDHS].svg', {
  base: '/node_modules/@heruka_urgyen/react-playing-cards/src/images/2color-bf',
  query: '?raw',
  import: 'default',
  eager: true,
  exhaustive: true,
});

// The page draws the card's edge itself.
export default facesFrom((card) =>
  files[`./${card}.svg`].replace('fill="white" stroke="black"', 'fill="white"'),
);
