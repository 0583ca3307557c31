// @vitest-environment happy-dom
import type { Window } from 'happy-dom';
import { expect, test } from 'vitest';
import { savedPreferences } from './preferences.svelte';

const PHONE = { width: 360, height: 640 };
const LAPTOP = { width: 1280, height: 720 };

function loaded(saved: string, screen = LAPTOP) {
  (window as unknown as Window).happyDOM.setViewport(screen);
  localStorage.setItem('pisti.preferences', saved);
  return savedPreferences();
}

test.each(['{oops', '{"deck": "tarot", "felt": "toString", "soundVolume": 9}'])(
  'the defaults stand in for %s',
  (saved) => expect(loaded(saved)).toMatchObject({ deck: 'clear', felt: 'teal', soundVolume: 0.7 }),
);

test('a deck that was once the default is kept only where it was chosen', () => {
  const old = '{"deck": "french", "felt": "claret"}';
  expect(loaded(old, PHONE)).toMatchObject({ deck: 'french', felt: 'claret' });
  const onALaptop = loaded(old);
  expect(onALaptop).toMatchObject({ deck: 'clear', felt: 'claret' });
  expect(loaded(JSON.stringify({ ...onALaptop, deck: 'french' })).deck).toBe('french');
});
