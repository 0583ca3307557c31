/** What friends and blocks need of the table on show. */
import { untrack } from 'svelte';
import { partnerOf } from '../../cards/seats';
import { people as t } from '../../i18n/texts';
import { session } from '../../net/session.svelte';
import type { Invited, TableView } from '../../protocol';
import { contacts } from '../../state/contacts.svelte';
import { toast } from '../../ui/toasts.svelte';
import { calls } from '../people/calls.svelte';
import { inviting, openSeats } from '../people/inviting.svelte';
import type { Table } from '../table/table.svelte';

/** As the friend's partner, if that chair is to be had. */
function chairFor({ player }: Invited, view: TableView): number | undefined {
  const open = openSeats(view);
  const partner = partnerOf(view.chairs.findIndex((chair) => chair.player?.id === player.id));
  return view.options.partners && open.includes(partner) ? partner : open[0];
}

/** For the life of a table's page. */
export function followPeople(table: Table): void {
  $effect(() => {
    const update = table.leftBehind ? null : table.update;
    untrack(() => {
      inviting.noteTable(update);
      if (update?.you) calls.dismiss({ table: table.id });
    });
  });

  $effect(() => {
    const [call, update] = [calls.joining, table.update];
    if (call?.table !== table.id || !update || update.table.phase === 'choosing') return;
    calls.joining = null;
    if (update.you) return;
    const chair = chairFor(call, update.table);
    untrack(() => (chair === undefined ? toast(t.noChair) : table.sit(chair)));
  });

  const inCompany = $derived(
    !!table.update?.table.chairs.some(({ player }) => player && player.id !== session.player?.id),
  );
  $effect(() => {
    if (inCompany) contacts.want();
  });

  $effect(() => () => {
    inviting.noteTable(null);
    if (calls.joining?.table === table.id) calls.joining = null;
  });
}
