// @vitest-environment happy-dom
import { flushSync } from 'svelte';
import { expect, onTestFinished, test, vi } from 'vitest';
import { group, person, season } from '../../../testing/groups';
import { press, show, textsOf } from '../../../testing/show';
import { serve, until } from '../../../testing/site.svelte';
import { session } from '../../net/session.svelte';
import type { Group, Member, Setup } from '../../protocol';
import { closeLayers } from '../../ui/navigation/layers.svelte';
import { sidesFor } from './columns';
import GroupPage from './GroupPage.svelte';
import GroupRoom from './GroupRoom.svelte';
import GroupsPage from './GroupsPage.svelte';

const [ayla, berk, guest] = ['Ayla', 'Berk', 'Guest'].map(person);
const BLANK = { people: [], pairs: [], contests: [] };
const options = { rules: 'standard', level: 'hard', seats: 4, partners: true, clock: true, private: true };

const usual = (...others: Setup['others']) => ({ others, options }) as Setup;
const ours = (changes: Partial<Group> = {}) =>
  group({ members: 2, named_by: ayla, notice: null, setup: usual('human', 'human', 'human'), ...changes });
const button = (page: Element, words: string) =>
  [...page.querySelectorAll('button')].findLast((each) => each.textContent.includes(words)) ?? null;

const loaded = (page: Element) =>
  until(() => page.querySelector('.yazboz') && page.querySelector('.people ul'));

async function site(members: () => Member[], offer: object | null = null) {
  const served = await serve((request) => {
    if (request === 'GET /api/me') return { player: ayla, guest: offer };
    if (request === 'GET /api/me/groups') return { groups: [] };
    if (request.endsWith('/members')) return { members: members() };
    if (request.endsWith('/yazboz')) return { tonight: BLANK, month: BLANK, all_time: BLANK };
    return request.endsWith('/seasons/1') ? season(0, 0) : { code: 'no_group' };
  });
  if (offer) session.player = ayla;
  return served;
}

test.each([
  ['by its address', () => show(GroupPage, { id: 'g1' })],
  ['by its link', () => show(GroupRoom, { group: ours({ role: null }), linkKey: 'k' })],
  ['in the list', () => show(GroupsPage, {})],
])('someone who looks for their guest’s group %s is offered to bring the guest along', async (_, open) => {
  await site(() => [{ player: guest, role: 'founder' }], { player: guest, games: 1 });
  const page = open();
  await until(() => button(page, 'Bring them along'));
  expect(page.textContent).toContain('Your groups');
});

test('an open page follows its members, and reads the scores again only when one has gone', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  let members: Member[] = [
    { player: ayla, role: 'founder' },
    { player: berk, role: 'member' },
  ];
  const { asked } = await site(() => members);
  const page = show(GroupRoom, { group: ours(), linkKey: null });
  const scoreReads = () => asked.filter((request) => /yazboz|seasons/.test(request)).length;
  const founder = () => page.querySelector('.people small')?.parentElement?.textContent;
  await until(() => founder()?.includes('Ayla') && scoreReads() === 2);

  members = [
    { player: berk, role: 'founder' },
    { player: ayla, role: 'keeper' },
  ];
  vi.advanceTimersByTime(15_000);
  await until(() => founder()?.includes('Berk'));
  expect(scoreReads()).toBe(2);

  members = members.slice(0, 1);
  vi.advanceTimersByTime(15_000);
  await until(() => scoreReads() === 4);
});

test('the free table shows the usual computers', async () => {
  await site(() => []);
  const page = show(GroupRoom, {
    group: ours({ setup: usual('computer', 'human', 'computer') }),
    linkKey: null,
  });
  await loaded(page);
  expect(page.querySelectorAll('.table [data-figure=computer]')).toHaveLength(2);
  expect(textsOf(page, '.table p')).toContain('2 people, 2 computers · One deal · Hard');
});

test('Back asks before it discards a keeper’s words, and only then', async () => {
  await site(() => []);
  const page = show(GroupRoom, { group: ours({ role: 'keeper' }), linkKey: null });
  await loaded(page);
  const back = () => (closeLayers(), flushSync(), textsOf(page, 'dialog h2'));
  press(button(page, 'Manage'));
  expect(back()).toEqual([]);

  press(button(page, 'Manage'));
  Object.assign(page.querySelector('textarea')!, { value: 'Cuma' }).dispatchEvent(new Event('input'));
  expect(back()).toEqual(['Close without saving?']);
  press(button(page, 'Keep editing'));
  expect(page.querySelector('textarea')?.value).toBe('Cuma');
  back();
  press(button(page, 'Discard changes'));
  expect(page.querySelector('dialog')).toBeNull();
});

test.each([
  [320, ['right', 'left']],
  [1100, ['left', 'right']],
])('beside a yazboz of %i px, the season and the members go %j', (yazboz, sides) => {
  expect(sidesFor([550, yazboz, 720, 0])).toEqual(['left', 'right', ...sides]);
});
