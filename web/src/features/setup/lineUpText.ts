import { setup as t } from '../../i18n/texts';
import type { ChairKind } from '../../protocol';

/** "2 people, 1 computer". */
export function lineUpText(kinds: ChairKind[]): string {
  const people = kinds.filter((kind) => kind === 'human').length;
  const computers = kinds.length - people;
  if (!computers) return t.lineUps.people({ people });
  return people ? t.lineUps.both({ people, computers }) : t.lineUps.computers({ computers });
}
