// @vitest-environment happy-dom
import { beforeEach, expect, test } from 'vitest';
import { dealIn, scene } from '../../../testing/scenes';
import type { TableUpdate } from '../../protocol';
import { preferences } from '../../state/preferences.svelte';
import { announcements, forgetAnnouncements } from '../../ui/announcements.svelte';
import { toasts } from '../../ui/toasts.svelte';
import { narrate } from './narrator';

beforeEach(() => {
  preferences.muted = true;
  toasts.text = '';
  forgetAnnouncements();
});

function narrateLast(frames: TableUpdate[]): string {
  narrate(frames.at(-2)!, frames.at(-1)!);
  return announcements.lines.map(({ text }) => text).join(' ');
}

test('the last card of someone who left is not an empty chair’s', () => {
  const said = narrateLast(scene('leavers_last_card'));
  expect(said).toMatch(/Baran.? played/);
  expect(said).not.toContain('Empty chair');
});

test('a jack on a lone jack offers no claim, and is told why it scored nothing', () => {
  const frames = scene('jack_on_a_lone_jack');
  expect(dealIn(frames.at(-2)!)).toMatchObject({ pile: ['JD'], stake: 0 });
  narrateLast(frames);
  expect(toasts.text).toBe('No 20 points: at this table, jack on jack is not a pişti.');
});
