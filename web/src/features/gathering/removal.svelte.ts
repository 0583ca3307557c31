import { errors, gathering as t } from '../../i18n/texts';
import { isRefusal } from '../../net/api';
import { read } from '../../net/read.svelte';
import type { Table } from '../table/table.svelte';

/** Who removed the reader from a table, in words. At a group's table only the group knows whether it was a keeper. */
export function removalText(table: () => Table): () => string {
  const { update, removed, problem } = $derived(table());
  const group = $derived(update?.table.group);
  const asked = read('GET /api/groups/{group}', {
    when: () => group && (removed ? !update?.you : problem === 'removed'),
    given: () => ({ group: group! }),
  });
  return () => {
    // A host's removal takes the chair at once. A group's lets the game be played out.
    if ((group && removed && update?.you) || isRefusal(asked.failure, 'removed'))
      return errors.removedFromGroup;
    const byHost = group ? asked.fresh || isRefusal(asked.failure, 'no_group') : update;
    return byHost ? t.removedByHost : errors.codes.removed;
  };
}
