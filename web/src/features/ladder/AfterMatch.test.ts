// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scene } from '../../../testing/scenes';
import { show, textsOf } from '../../../testing/show';
import type { TableView } from '../../protocol';
import { REGULARS } from '../../ui/figures/ladder';
import { Table } from '../table/table.svelte';
import AfterMatch from './AfterMatch.svelte';

function after(view: TableView, step: number): HTMLElement {
  const result = view.game!.result!;
  return show(AfterMatch, { table: new Table(view.id), view, step, result, counted: true });
}

test('beating the top brings out all the regulars, and leads to no next one', () => {
  const page = after(scene('top_of_the_ladder').table, 9);
  expect(page.querySelectorAll('[data-mood=glad] [data-step]')).toHaveLength(9);
  expect(textsOf(page, 'button.gold')).toEqual(['See the ladder']);
});

test('a win that a stand-in played half of leads to a rematch, and says why', () => {
  const view = scene('top_of_the_ladder').table;
  const [own] = view.game!.result!.stints;
  own.stood_in = Array.from({ length: own.turns / 2 - 1 }, (_, turn) => turn);
  expect(textsOf(after(view, 3), 'p, button.gold')).toEqual(['Meet Sürahi']);
  own.stood_in.push(own.turns);
  expect(textsOf(after(view, 3), 'p, button.gold')).toEqual([
    'A computer played half of your turns or more, so this win does not move you up.',
    'Rematch',
  ]);
});

test('the regulars are those whose names the site reserves', () => {
  const source = readFileSync(`${import.meta.dirname}/../../../../libs/pisti_protocol/ladder.py`, 'utf8');
  expect(source).toContain(`REGULARS = ("${REGULARS.join('", "')}")`);
});
