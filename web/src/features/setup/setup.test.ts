// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { scene } from '../../../testing/scenes';
import { rememberSetup, startingSetup } from './setup';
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
