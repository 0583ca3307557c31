/** Who may give whom which role. The site holds the same. */
import type { Group, Member } from '../../protocol';

export type Role = Member['role'];

/** Each act, with the role that it gives. */
export const ROLE_AFTER = {
  promote: 'keeper',
  demote: 'member',
  handOn: 'founder',
  remove: 'removed',
  letBack: 'member',
} as const satisfies Record<string, Role>;
export type MemberAct = keyof typeof ROLE_AFTER;

export const keeps = ({ role }: Pick<Group, 'role'>): boolean => role === 'founder' || role === 'keeper';

export function actsOn(theirs: Role, own: Role | null): MemberAct[] {
  if (!keeps({ role: own }) || theirs === 'founder') return [];
  if (theirs === 'removed') return ['letBack'];
  if (own === 'founder') return [theirs === 'keeper' ? 'demote' : 'promote', 'handOn', 'remove'];
  return theirs === 'member' ? ['remove'] : [];
}
