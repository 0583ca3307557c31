// @vitest-environment happy-dom
import type { Window } from 'happy-dom';
import { expect, onTestFinished, test } from 'vitest';
import { press, show, textsOf } from '../../../testing/show';
import { session } from '../../net/session.svelte';
import RecoveryCode from './RecoveryCode.svelte';

test('a browser within an app, which would drop the file, says how else to keep the code', () => {
  const { navigator } = (window as unknown as Window).happyDOM.settings;
  const usual = navigator.userAgent;
  onTestFinished(() => void (navigator.userAgent = usual));
  navigator.userAgent = `${usual} Instagram 339.0.3.12.91`;
  session.player = null;
  const sheet = show(RecoveryCode, { player: 'id', username: 'Ayşe', code: 'ABCD', onclose: () => {} });
  press(sheet.querySelector('.ways button:last-child'));
  expect(textsOf(sheet, '.file')).toEqual([expect.stringContaining('cannot save files. Copy the code')]);
});
