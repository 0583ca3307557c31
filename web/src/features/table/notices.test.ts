// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { dealIn, scene } from '../../../testing/scenes';
import { preferences } from '../../state/preferences.svelte';
import { toasts } from '../../ui/toasts.svelte';
import { giveNotices } from './notices';

test('a jack on a lone jack offers no claim, and is told why it scored nothing', () => {
  preferences.muted = true;
  toasts.text = '';
  const frames = scene('jack_on_a_lone_jack');
  expect(dealIn(frames.at(-2)!)).toMatchObject({ pile: ['JD'], stake: 0 });
  giveNotices(frames.at(-2)!, frames.at(-1)!);
  expect(toasts.text).toBe('No 20 points: at this table, jack on jack is not a pişti.');
});
