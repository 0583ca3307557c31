// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { scene } from '../../../testing/scenes';
import type { Listing } from '../../protocol';
import { stateOf } from './listing';

test.each<[Listing['phase'], string]>([
  ['waiting', 'Waiting'],
  ['finished', 'Waiting'],
  ['playing', 'Watch'],
  ['between', 'Watch'],
])('a full table that is %s says “%s”', (phase, word) => {
  const { table } = scene('plain_deal')[0];
  expect(stateOf({ ...table, number: 1, phase })).toBe(word);
});

test('a table with free chairs says how many', () => {
  const { table } = scene('host_removes_and_leaves').Baran;
  expect(stateOf({ ...table, number: 1 })).toBe('3 wanted');
});
