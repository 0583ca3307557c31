// @vitest-environment happy-dom
import { flushSync } from 'svelte';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { scene } from '../../../testing/scenes';
import { show, textsOf } from '../../../testing/show';
import { session } from '../../net/session.svelte';
import type { ServerMessage, TableUpdate } from '../../protocol';
import { preferences } from '../../state/preferences.svelte';
import { noteTable } from '../../state/seat.svelte';
import Notice from '../gathering/Notice.svelte';
import OpenChair from '../gathering/OpenChair.svelte';
import Actions from '../result/Actions.svelte';
import { stoppedHosting } from '../table/seating';
import { Table } from '../table/table.svelte';

beforeEach(() => void (preferences.muted = true));
afterEach(() => {
  session.player = null;
  noteTable(null);
});

function tableAfter(first: TableUpdate, ...later: ServerMessage[]): Table {
  const table = new Table(first.table.id);
  for (const message of [first, ...later]) table['receive'](message);
  return table;
}

test('someone who was removed from a public table is told so, and offered no chair', () => {
  const { Baran, Ece: update } = scene('host_removes_and_leaves');
  [session.player] = Baran.you!.may_readmit;
  const table = tableAfter(update);
  expect(textsOf(show(Notice, { table, update }), 'p')).toEqual(['The host removed you from this table.']);
  expect(textsOf(show(OpenChair, { table, update, seat: 2 }), 'button')).toEqual([]);
});

test('a new host is told, and has the way to let the removed back', () => {
  const update = scene('host_removes_and_leaves').Baran;
  const notice = show(Notice, { table: tableAfter(update), update });
  expect(textsOf(notice, 'p, button')).toEqual(['You are the host now.', 'Removed guests']);
});

test('a host notices that the table has become another’s', () => {
  const before = scene('host_removes_and_leaves').Baran;
  const after = { ...before, table: { ...before.table, host: 0 } };
  expect([stoppedHosting(before, before), stoppedHosting(before, after)]).toEqual([false, true]);
});

test('a result stays on screen while the next game starts without its reader, until they join', () => {
  const { reading, begun, joined } = scene('reader_left_behind');
  const table = tableAfter(reading, begun);
  expect([table.update!.table.game, table.nextChair]).toEqual([reading.table.game, 0]);
  const actions = show(Actions, { table, update: table.update!, deal: '', onedit() {} });
  expect(textsOf(actions, 'p')).toEqual(['The next game is on. You can still join it.']);

  table['receive'](joined);
  flushSync();
  expect([table.update, table.leftBehind]).toEqual([joined, false]);
});

test('such a result is still there for someone who comes back from its review', () => {
  const { reading, begun } = scene('reader_left_behind');
  const table = new Table(begun.table.id);
  table.earlierResult = reading;
  table['receive'](begun);
  expect([table.update!.table.game, table.leftBehind]).toEqual([reading.table.game, true]);
});

test('such a result outlasts its table, and then offers no game there', () => {
  const { reading, begun } = scene('reader_left_behind');
  const table = tableAfter(reading, begun, { type: 'closed', table: begun.table.id });
  expect([table.problem, table.update!.table.phase, table.nextChair]).toEqual([null, 'finished', undefined]);
});

test('a computer whose chair can be taken is drawn in it', () => {
  const update = { ...scene('reader_left_behind').reading, you: null };
  const chair = show(OpenChair, { table: tableAfter(update), update, seat: 3 });
  expect(chair.querySelector<HTMLElement>('button [data-figure]')!.dataset.figure).toBe('computer');
});
