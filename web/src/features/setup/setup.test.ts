// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { scene } from '../../../testing/scenes';
import { rememberSetup, startingSetup, WITH_FRIENDS } from './setup';
import { summary } from './summary';

test.each([
  ['two', 'One deal · Coffeehouse · Hard'],
  ['three', 'First to 101 · 15\u00a0s · Hard'],
  ['no partners', 'First to 151 · No partners · 60\u00a0s · Hard'],
])('a table’s options are listed, and offered again at the next: %s', (kind, listed) => {
  const tables = scene('each_kind_of_table');
  const { table } = tables[kind].Ayşe;
  expect(summary(table.options, table.chairs).join(' · ')).toBe(listed);

  rememberSetup(startingSetup(table));
  const offered = startingSetup({ ...tables.HHH.Ayşe.table, phase: 'choosing' });
  expect(offered).toEqual({ others: table.chairs.slice(1).map(({ kind }) => kind), options: table.options });
});

test('a table from the lobby starts public, whatever the last one was', () => {
  const { table } = scene('each_kind_of_table').HHH.Ayşe;
  rememberSetup({ ...WITH_FRIENDS, options: { ...WITH_FRIENDS.options, target: 101 } });
  expect(startingSetup({ ...table, phase: 'choosing' }).options).toMatchObject({
    private: false,
    target: 101,
  });
});
