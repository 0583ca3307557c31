import { call } from '../net/api';
import type { GroupAdmission } from '../protocol';

/** With `table`, it keeps that table as a group, or joins the group whose table it already is. */
export function foundGroup(name: string, table: string | null = null): Promise<GroupAdmission> {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return call('POST /api/groups', { body: { name, zone, table } });
}
