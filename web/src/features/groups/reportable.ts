import type { Group } from '../../protocol';
import type { Matter } from '../people/matters';

/** Those of a group's texts that someone else wrote. */
export function reportable({ id, name, named_by, notice }: Group, reader: string | undefined): Matter[] {
  const matters: Matter[] = [{ about: { kind: 'group_name', player: named_by.id, room: id }, quote: name }];
  if (notice)
    matters.push({ about: { kind: 'group_notice', player: notice.by.id, room: id }, quote: notice.text });
  return matters.filter(({ about }) => about.player !== reader);
}
