import { expect, test } from 'vitest';
import { tidy } from './address';

const [ID, KEY] = ['0123456789abcdef', 'fedcba9876543210'.repeat(2)];

test.each([
  ['a key that a mail program has encoded', `/t/${ID}%23${KEY}`, `/t/${ID}#${KEY}`],
  ['a full stop after the key', `/t/${ID}#${KEY}.`, `/t/${ID}#${KEY}`],
  ['capitals and a bracket', `/P/${ID.toUpperCase()}).`, `/p/${ID}`],
])('a link opens despite %s', (_, sent, meant) => {
  const { pathname, hash } = tidy(new URL(sent, 'http://kahve.test'));
  expect(pathname + hash).toBe(meant);
});
