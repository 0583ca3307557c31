/** Never run. `npm run check` fails if any of these mistakes compiles. */
import { addressOf, call } from './api';
import { readPages } from './pages';
import { outdate, read } from './read.svelte';

export async function mistakes(): Promise<unknown[]> {
  const deal = await call('GET /api/deals/{deal}', { deal: 'id' });
  const daily = read('GET /api/daily');
  return [
    // @ts-expect-error: no such path
    call('GET /api/deal/{deal}', { deal: 'id' }),
    // @ts-expect-error: not that method
    call('PUT /api/daily'),
    // @ts-expect-error: a parameter is missing
    call('GET /api/deals/{deal}'),
    // @ts-expect-error: a parameter has the wrong type
    call('GET /api/deals/{deal}/review/{seat}', { deal: 'id', seat: 'north' }),
    // @ts-expect-error: no such parameter
    call('GET /api/daily', { date: '2027-01-31' }),
    // @ts-expect-error: the body is missing
    call('POST /api/join'),
    // @ts-expect-error: the body lacks a field
    call('POST /api/sign-in', { body: { username: 'Ayşe' } }),
    // @ts-expect-error: the body has no such field
    call('PUT /api/me', { body: { nickname: 'Ayşe' } }),
    // @ts-expect-error: the body has no such value
    call('POST /api/events/{event}/orders', { event: 'id', body: { kind: 'restart' } }),
    // @ts-expect-error: the route takes no body
    call('POST /api/sign-out', { body: { all: true } }),
    // @ts-expect-error: the answer has no such field
    deal.winner,
    // @ts-expect-error: the field may be null
    deal.daily.day,
    // @ts-expect-error: nor has this answer
    daily.value?.winner,
    // @ts-expect-error: an act is not read
    read('POST /api/me/transfer'),
    // @ts-expect-error: a read lacks a parameter
    read('GET /api/deals/{deal}'),
    // @ts-expect-error: or has another
    read('GET /api/deals/{deal}', { given: () => ({ game: 'id' }) }),
    // @ts-expect-error: that answer has no pages
    readPages('GET /api/leaderboard', { wanted: () => 1 }),
    // @ts-expect-error: no path begins so
    outdate('/api/me/games/old'),
    // @ts-expect-error: no such file
    addressOf('GET /api/events/{event}/standings.pdf', { event: 'id' }),
  ];
}
