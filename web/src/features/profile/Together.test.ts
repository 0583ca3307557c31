// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { show, textsOf } from '../../../testing/show';
import { serve, until } from '../../../testing/site.svelte';
import Together from './Together.svelte';

const NONE = { games: [], next: null, finished: 0, both_won: 0, you_won: 0, they_won: 0 };

test('partners are not told of wins against each other, and a stranger has no part at all', async () => {
  await serve((request) => (request.includes('/berk/') ? { ...NONE, finished: 9, both_won: 5 } : NONE));
  const stranger = show(Together, { id: 'ceren', reader: 'ayla' });
  const partner = show(Together, { id: 'berk', reader: 'ayla' });
  await until(() => partner.querySelector('p'));
  expect(textsOf(partner, 'p > *')).toEqual(['9 games', 'Won together: 5']);
  expect(stranger.querySelector('*')).toBeNull();
});
