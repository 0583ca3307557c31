// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { group, person, tally } from '../../../testing/groups';
import { press, show, textsOf } from '../../../testing/show';
import { serve, until } from '../../../testing/site.svelte';
import { speak } from '../../i18n';
import type { Contest, YazbozPage } from '../../protocol';
import { namingAmong } from '../../ui/figures/names';
import GroupYazboz from './GroupYazboz.svelte';
import { contestsFor, repeatsContest } from './yazboz/pages';
import { contestText } from './yazboz/words';

const BLANK: YazbozPage = { people: [], pairs: [], contests: [] };
const PAIRS: Contest = { sides: [tally('Ayla Berk', 25, 14), tally('Ceren Doruk', 25, 11)] };
const DUEL: Contest = { sides: [tally('Elif', 5, 2), tally('Ayla', 5, 3)] };

const said = (contest: Contest, reader: string) =>
  contestText(contest, person(reader).id, namingAmong([])).replace(/[\u2068\u2069]/g, '');

async function open(tonight: YazbozPage, month: YazbozPage) {
  await serve(() => ({ tonight, month, all_time: month }));
  const page = show(GroupYazboz, { group: group(), linkKey: null });
  await until(() => page.querySelector('.yazboz'));
  return page;
}

test('a contest is ours and theirs only to someone who is in it', async () => {
  expect(said(PAIRS, 'Elif')).toBe('Ayla & Berk 14, Ceren & Doruk 11');
  expect(said(DUEL, 'Elif')).toBe('You 2, Ayla 3');
  await speak('tr');
  expect(said(PAIRS, 'Berk')).toBe('Biz 14, Onlar 11');
});

test("the reader's own contest heads the page", () => {
  const page = { ...BLANK, contests: [PAIRS, DUEL] };
  expect(contestsFor(person('Elif').id, page)).toEqual([DUEL, PAIRS]);
  expect(contestsFor(undefined, page)).toEqual([PAIRS, DUEL]);
});

test('in a crowd, a single game is a contest only to those who played it', () => {
  const once: Contest = { sides: [tally('Elif', 1, 1), tally('Ayla', 1, 0)] };
  const page = { ...BLANK, people: Array(5).fill(tally('Ayla', 1, 0)), contests: [PAIRS, once] };
  expect(contestsFor(undefined, page)).toEqual([PAIRS]);
  expect(contestsFor(person('Elif').id, page)).toEqual([once, PAIRS]);
});

test('a list is left out only if the one contest says all of it', () => {
  const page = { ...BLANK, contests: [DUEL] };
  expect(repeatsContest([tally('Ayla', 5, 3), tally('Elif', 5, 2)], page)).toBe(true);
  expect(repeatsContest([tally('Ayla', 6, 3), tally('Elif', 6, 3)], page)).toBe(false);
  expect(repeatsContest([tally('Ayla', 5, 3)], BLANK)).toBe(false);
});

test('it opens on the first page that has games, and folds a crowd', async () => {
  const people = Array.from({ length: 50 }, (_, index) => tally(`P${index}`, 60, 50 - index));
  const page = await open(BLANK, { ...BLANK, people });
  expect(page.querySelector<HTMLInputElement>('label:nth-child(2) input')?.checked).toBe(true);
  expect(page.querySelectorAll('tbody tr')).toHaveLength(6);

  press(page.querySelector('.people button'));
  expect(page.querySelectorAll('tbody tr')).toHaveLength(50);
  expect(textsOf(page, '.people p')).toEqual(['The 50 with the most wins are shown.']);

  press(page.querySelector('input'));
  expect(textsOf(page, '.yazboz')).toEqual(['No game has been finished tonight.']);
});

test('a group with no games has one clean page', async () => {
  const page = await open(BLANK, BLANK);
  expect(page.querySelector('input')).toBeNull();
  expect(textsOf(page, '.yazboz')[0]).toMatch(/^A clean page/);
});
