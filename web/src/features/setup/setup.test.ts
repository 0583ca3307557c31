// @vitest-environment happy-dom
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { scene } from '../../../testing/scenes';
import { preferences } from '../../state/preferences.svelte';
import { remember } from '../../storage';
import { GAMES, usualKind } from './kinds';
import { kindText } from './kindText';
import { lastAgainstComputers, rememberSetup, startingSetup, withFriends } from './setup';
import { summary } from './summary';

beforeEach(() => localStorage.clear());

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
  rememberSetup({ ...withFriends(), options: { ...withFriends().options, target: 101 } });
  expect(startingSetup({ ...table, phase: 'choosing' }).options).toMatchObject({
    private: false,
    target: 101,
  });
});

const offered = () => kindText(lastAgainstComputers());

test('Play the computer deals the last kind with computers alone, whatever was played with people since', () => {
  expect(offered()).toBe('Partners · One deal · Medium');
  const friends = withFriends();
  rememberSetup({ ...friends, options: { ...friends.options, level: 'easy', target: 151 } });
  expect(offered()).toBe('Partners · One deal · Easy');
  rememberSetup(usualKind(2, GAMES[1], 'hard'));
  rememberSetup(friends);
  expect(offered()).toBe('Head to head · First to 101 · Hard');
  expect(lastAgainstComputers().others).toEqual(['computer']);
});

test('a kind that an earlier release remembered is dealt too', () => {
  const options = { level: 'easy', seats: 3, partners: false, rules: 'coffeehouse', private: true };
  remember('setup', { others: ['computer', 'computer'], options });
  expect(offered()).toBe('Three players · One deal · Coffeehouse · Easy');
});

test('a table for friends has no clock if that was the last choice', () => {
  onTestFinished(() => void (preferences.clock = true));
  preferences.clock = false;
  expect(withFriends().options).toMatchObject({ private: true, clock: false });
});
