// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { serve } from '../../testing/site.svelte';
import { addressOf, ApiError, call } from './api';
import { errorText } from './errors';

test('parameters go into the path or the query, and stay text there', () => {
  expect(addressOf('GET /api/players/{player}', { player: '../me?', before: 'a&b' })).toBe(
    '/api/players/..%2Fme%3F?before=a%26b',
  );
  expect(addressOf('GET /api/me/games', { before: null })).toBe('/api/me/games');
  expect(addressOf('GET /api/events/{event}/decks/{number}', { event: 'e', number: 0 })).toBe(
    '/api/events/e/decks/0',
  );
});

test('a request has its method, query and body', async () => {
  await serve((request, body) => ({ request, body }));
  expect(await call('POST /api/events', { ticket: 't', body: { name: 'Gece' } })).toEqual({
    request: 'POST /api/events?ticket=t',
    body: { name: 'Gece' },
  });
});

test('a refusal keeps its terms, and a cut is unavailable', async () => {
  const terms = { code: 'banned', reason: 'Spam', seconds: 60, network: true };
  await serve((request) => (request === 'GET /api/me' ? terms : undefined));
  await expect(call('GET /api/me')).rejects.toMatchObject(terms);
  await expect(call('GET /api/daily')).rejects.toMatchObject({ code: 'unavailable' });
});

test('a refusal says when to try again, and why the cookie is void', () => {
  expect(errorText(new ApiError('too_fast', null, 600))).toContain('in 10 minutes');
  expect(errorText(new ApiError('no_session', 'signed_out'))).toContain('no longer signed in');
  expect(errorText(new ApiError('no_session'))).toContain('Allow cookies');
  expect(errorText(new ApiError('list_full'), { list_full: 'Too many.' })).toBe('Too many.');
});
