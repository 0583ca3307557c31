// @vitest-environment happy-dom
import { afterEach, expect, test } from 'vitest';
import { scene } from '../../../testing/scenes';
import { show, textsOf } from '../../../testing/show';
import { serve, until } from '../../../testing/site.svelte';
import { session } from '../../net/session.svelte';
import Notice from '../gathering/Notice.svelte';
import OtherTables from '../gathering/OtherTables.svelte';
import TableGroup from '../gathering/TableGroup.svelte';
import Actions from '../result/Actions.svelte';
import { Table } from '../table/table.svelte';

const BY_KEEPER = 'A keeper has removed you from this group.';

afterEach(() => void (session.player = null));

/** The end of a game at a group's table, for someone who has been removed. */
function removed(seated: boolean) {
  const update = scene('reader_left_behind').reading;
  session.player = update.table.chairs[update.you!.seat].player;
  Object.assign(update.table, { group: 'g1', removed: [session.player!.id] });
  if (!seated) update.you = null;
  return { update, table: Object.assign(new Table(update.table.id), { update }) };
}

test('someone whom the group removed in mid-game is told so, and can only leave', async () => {
  const site = await serve((request) =>
    request.endsWith('/groups') ? { groups: [] } : { code: 'unavailable' },
  );
  const { table, update } = removed(true);
  const actions = show(Actions, { table, update, deal: '', onedit() {} });
  expect(textsOf(actions, 'p, button')).toEqual([BY_KEEPER, 'Leave']);
  const way = show(TableGroup, { update });
  await until(() => site.asked.includes('GET /api/me/groups'));
  expect(way.querySelector('.table-group')).toBeNull();
});

test.each([
  [{ code: 'removed', reason: 'group' }, BY_KEEPER],
  [{ id: 'g1' }, 'The host removed you from this table.'],
  [{ code: 'no_group' }, 'The host removed you from this table.'],
])('someone who lost their chair, and whom the group answers %j, reads %j', async (answer, words) => {
  await serve((request) => (request === 'GET /api/groups/g1' ? answer : { code: 'unavailable' }));
  const notice = show(Notice, removed(false));
  await until(() => textsOf(notice, 'p')[0] === words);
});

test.each([
  [{ kind: 'human', player: { id: 'a1' } }, 'The group’s other table is full. Watch'],
  [{ kind: 'human', player: null }, 'Another of the group’s tables has room. Have a look'],
])('a member who waits apart from a table with the chair %j reads %j', async (chair, words) => {
  const tables = ['own', 'other'].map((table) => ({ table, key: 'k', chairs: [chair] }));
  await serve(() => ({ groups: [{ id: 'g1', tables }] }));
  const note = show(OtherTables, { group: 'g1', table: 'own' });
  await until(() => note.querySelector('a'));
  expect(textsOf(note, 'a[href="/t/other#k"]')).toEqual([words]);
});
