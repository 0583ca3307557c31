// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { scene } from '../../../testing/scenes';
import { show, textsOf } from '../../../testing/show';
import { speak } from '../../i18n';
import type { ChairKind } from '../../protocol';
import InvitationCard from './InvitationCard.svelte';

function lineUpOf(...others: ChairKind[]): string {
  const { id, options } = scene('plain_deal')[0].table;
  const setup = { options: { ...options, seats: 4 as const }, others };
  const invitation = { table: id, invite: { key: '0'.repeat(32), code: 'MP7DVC23' }, setup, until: 0 };
  return textsOf(show(InvitationCard, { invitation, onopen() {}, onchange() {} }), 'p')[0];
}

test('an invitation counts all four seats, its owner among them', () => {
  expect(lineUpOf('computer', 'human', 'computer')).toBe('2 people, 2 computers');
  speak('tr');
  expect(lineUpOf('human', 'human', 'human')).toBe('4 kişi');
});
