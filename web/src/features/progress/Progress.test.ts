// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { scene } from '../../../testing/scenes';
import { press, show, textsOf } from '../../../testing/show';
import { speak } from '../../i18n';
import type { Trend, TrendPoint } from '../../protocol';
import Progress from './Progress.svelte';
import { levelsAt, standing } from './reading';

const boardOf = (trend: Trend) => show(Progress, { progress: { trends: [trend], pending: 0 } });
const boardAt = (shape: string) => boardOf(scene('trends')[shape]);

test.each([
  ['4p', 'You are getting better'],
  ['2', 'You have played better before'],
  ['3', 'You are holding steady'],
])('a change is claimed only where the intervals lie apart: %s', (shape, words) => {
  expect(textsOf(boardAt(shape), '.change')).toEqual([words]);
});

test('a deal too early for a trend, and with no habit to mend, there is no board', () => {
  expect(boardAt('4').textContent.trim()).toBe('');
});

test.each([
  [9, 2, []],
  [10, 2, ['Spending a jack too cheaply']],
  [10, 0.1, []],
])('after %d deals, a habit that costs %d is named as %j, with no trend', (deals, cost, named) => {
  const trend = scene('trends')['4'];
  const habits = [{ habit: 'keep_the_jack' as const, points: cost }];
  const board = boardOf({ ...trend, points: trend.points.slice(0, deals), habits });
  expect(textsOf(board, 'strong, .change, figure')).toEqual(named);
});

test('no level is named until the player asks', () => {
  const board = boardAt('4p');
  expect(board.textContent).not.toMatch(/Easy|Medium|Hard/);
  press(board.querySelector('.comparison button'));
  expect(textsOf(board, 'figure p, .standing')).toEqual([
    'Hard',
    'Medium',
    'Easy',
    'You play about as well as the Hard computer.',
  ]);
});

test('a player is like a level within their interval, and otherwise ahead of or behind one', () => {
  const { easy, medium } = levelsAt('2');
  const at = (mean: number, error: number) => Object.values(standing({ mean, error } as TrendPoint, '2'));
  expect(at(medium - 1, 0.5)).toEqual(['ahead', 'medium']);
  expect(at(medium - 0.4, 0.5)).toEqual(['like', 'medium']);
  expect(at(easy, 100)).toEqual(['like', 'easy']);
  expect(at(easy + 1, 0.5)).toEqual(['behind', 'easy']);
});

test('the chart is described in words', () => {
  speak('tr');
  expect(boardAt('4p').querySelector('[role=img]')?.getAttribute('aria-label')).toBe(
    '41 el boyunca el başına puan kaybın: başta 9,0, şimdi 0,5.',
  );
});
