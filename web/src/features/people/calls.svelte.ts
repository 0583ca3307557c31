/** Friends' invitations to this player, from their arrival to the press on Join. */
import { people as t } from '../../i18n/texts';
import type { Invited } from '../../protocol';
import { ring } from '../../state/calls';
import { contacts } from '../../state/contacts.svelte';
import { seat } from '../../state/seat.svelte';
import { announce } from '../../ui/announcements.svelte';
import { isolated } from '../../ui/figures/chairs';
import { closeLayers } from '../../ui/navigation/layers.svelte';
import { navigate } from '../../ui/navigation/router.svelte';

const STANDS_MS = 300_000;

const addressOf = ({ table, key }: Invited): string => `/t/${table}${key ? `#${key}` : ''}`;

const stillFriend = (id: string): boolean => !contacts.all || contacts.of(id)?.relation === 'friend';

class Calls {
  /** Accepted, and its table has yet to show a chair. */
  joining = $state.raw<Invited | null>(null);
  private all = $state.raw<Invited[]>([]);

  readonly shown = $derived(
    this.all.find(({ player, table }) => table !== seat.state?.table && stillFriend(player.id)),
  );

  hear(call: Invited): void {
    if (call.table === seat.state?.table) return;
    if (!stillFriend(call.player.id)) void contacts.refresh();
    const repeat = this.all.some(({ player, table }) => player.id === call.player.id && table === call.table);
    this.dismiss(call);
    this.all = [call, ...this.all];
    setTimeout(() => (this.all = this.all.filter((other) => other !== call)), STANDS_MS);
    if (repeat) return;
    announce(t.invitesYou({ name: isolated(call.player.name) }));
    ring('arrival');
  }

  dismiss({ player, table }: Pick<Invited, 'table'> & Partial<Invited>): void {
    this.all = this.all.filter((other) => other.player.id !== player?.id && other.table !== table);
  }

  join(call: Invited): void {
    this.dismiss(call);
    closeLayers();
    this.joining = call;
    navigate(addressOf(call));
  }

  forget(): void {
    this.all = [];
    this.joining = null;
  }
}

export const calls = new Calls();
