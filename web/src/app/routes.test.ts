import { expect, test } from 'vitest';
import { routeOf, ROUTES } from './routes';

const ID = '0123456789abcdef';

test.each(ROUTES)('$path is reached by its own address', ({ path, load }) => {
  const id = path.includes(':id') ? ID : '';
  expect(routeOf(path.replace(':id', ID))).toMatchObject({ load, id });
});

test.each(['/nothing', '/t', '/t/:id', '/t/0123', `/t/${ID}0`, `/t/${ID}/more`, `/games/${ID}`, '/a/games'])(
  '%s has no screen',
  (path) => expect(routeOf(path)).toBeUndefined(),
);
