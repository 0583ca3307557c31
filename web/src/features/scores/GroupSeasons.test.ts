// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { group, season } from '../../../testing/groups';
import { press, show, textsOf } from '../../../testing/show';
import { serve, until } from '../../../testing/site.svelte';
import type { Group, Season } from '../../protocol';
import GroupSeasons from './GroupSeasons.svelte';

const button = (page: Element, words: string) =>
  [...page.querySelectorAll('button')].findLast((each) => each.textContent.includes(words)) ?? null;

async function open(role: Group['role'], table: Season) {
  const site = await serve((request) => (request.startsWith('GET') ? table : { code: 'unavailable' }));
  const page = show(GroupSeasons, { group: group({ role }), linkKey: null });
  await until(() => site.asked.length && (!table.evenings.length || page.querySelector('.chalkboard')));
  return { page, site };
}

test.each([
  ['member', ''],
  ['keeper', 'Plan an evening'],
] as const)('a %s of a group without tournaments sees %j', async (role, words) => {
  expect(textsOf((await open(role, season(0, 0))).page, 'section')).toEqual([words]);
});

test.each([
  [null, ['Share as a picture']],
  ['member', ['Share as a picture', 'Download (Excel)', 'Download (CSV)']],
  ['founder', ['Share as a picture', 'Close the season', 'Download (Excel)', 'Download (CSV)']],
] as const)('the role %s is offered only what the site allows it', async (role, ways) => {
  expect(textsOf((await open(role, season(4, 3))).page, '.ways > *')).toEqual(ways);
});

test('a long season starts folded, and a line opens with every evening', async () => {
  const { page } = await open('member', season(30, 50));
  expect(page.querySelectorAll('.chalkboard li')).toHaveLength(10);
  expect(page.querySelectorAll('.evenings a')).toHaveLength(6);

  press(button(page, 'All 50 evenings'));
  press(button(page, 'Show all 30'));
  expect(page.querySelectorAll('.evenings a')).toHaveLength(50);
  press(button(page, 'P30'));
  expect(page.querySelectorAll('dialog a')).toHaveLength(50);
  expect(page.querySelector('dialog .dropped a')?.getAttribute('href')).toBe('/e/e0');
});

test('a season that the site fails to close keeps its question open, with the reason', async () => {
  const { page, site } = await open('keeper', season(4, 3));
  press(button(page, 'Close the season'));
  expect(textsOf(page, 'dialog .winners li')).toEqual(['P1']);
  press(button(page, 'Close the season'));
  await until(() => page.querySelector('dialog [role=alert]'));
  // It may have gone through all the same.
  await until(() => site.asked.at(-1) === 'GET /api/groups/g1/seasons/1');
});
