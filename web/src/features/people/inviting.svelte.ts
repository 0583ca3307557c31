/** This player's invitations to friends and engines. */
import { people as t } from '../../i18n/texts';
import { call } from '../../net/api';
import type { Player, TableUpdate, TableView } from '../../protocol';
import { Action } from '../../state/action.svelte';
import { ask } from '../../state/requests';
import { seat } from '../../state/seat.svelte';
import { isFree, isolated, opensToNewcomer } from '../../ui/figures/chairs';
import { closeLayers } from '../../ui/navigation/layers.svelte';
import { toast } from '../../ui/toasts.svelte';
import { withFriends } from '../setup/setup';

const AGAIN_AFTER_MS = 15_000;
/** Long enough to answer whether to leave another game for it. */
const TABLE_WITHIN_MS = 30_000;

/** The chairs that a newcomer could take now. */
export function openSeats({ chairs, phase }: TableView): number[] {
  return [...chairs.keys()].filter((seat) => isFree(chairs[seat]) || opensToNewcomer(chairs[seat], phase));
}

class Inviting {
  private mayReadmit: Player[] = [];
  /** Someone who was removed is invited once the table has let them back. */
  private returning: Player | null = null;
  /** The table on show, if the player sits at it. */
  private view = $state.raw<TableView | null>(null);
  private recent = $state<Record<string, string | undefined>>({});
  private awaitingTable: { friend: Player; until: number } | null = null;
  private readonly sending = new Action();

  /** Where a friend would be asked to; null if that needs a new table. */
  readonly table = $derived.by(() => {
    if (this.view) return openSeats(this.view).length ? this.view.id : null;
    return seat.state?.phase === 'waiting' ? seat.state.table : null;
  });

  sitsWithMe(id: string): boolean {
    return !!this.view?.chairs.some((chair) => chair.player?.id === id && !chair.left);
  }

  justInvited(id: string): boolean {
    return this.recent[id] === this.table;
  }

  invite(friend: Player): void {
    if (this.view?.id === this.table && this.view.removed.includes(friend.id))
      return this.letBack(friend, this.view.id);
    if (this.table) return void this.send(friend, this.table);
    if (!ask({ type: 'open', setup: withFriends() })) return;
    this.awaitingTable = { friend, until: performance.now() + TABLE_WITHIN_MS };
    closeLayers();
  }

  private letBack(friend: Player, table: string): void {
    if (!this.mayReadmit.some(({ id }) => id === friend.id))
      toast(t.removedHere({ name: isolated(friend.name) }));
    else if (ask({ type: 'readmit', table, player: friend.id })) this.returning = friend;
  }

  /** Each view of the table on show, and null once there is none. */
  noteTable(update: TableUpdate | null): void {
    const isNew = update?.table.id !== this.view?.id;
    this.view = update?.you ? update.table : null;
    this.mayReadmit = update?.you?.may_readmit ?? [];
    if (this.returning && !this.view?.removed.includes(this.returning.id)) {
      if (this.view) void this.send(this.returning, this.view.id);
      this.returning = null;
    }
    if (!this.awaitingTable || !update?.you || !isNew) return;
    const { friend, until } = this.awaitingTable;
    const { id, options, host, phase } = update.table;
    this.awaitingTable = null;
    const opened = phase === 'waiting' && options.private && host === update.you.seat;
    if (opened && performance.now() < until) void this.send(friend, id);
  }

  private async send({ id, name, engine }: Player, table: string): Promise<void> {
    this.recent[id] = table;
    const sent = await this.sending.run(async () => {
      const body = { table };
      const { here, pushed } = await (engine
        ? call('POST /api/engines/{engine}/invite', { engine: id, body })
        : call('POST /api/me/friends/{player}/invite', { player: id, body }));
      toast(
        (here ? t.invited : pushed ? t.notified : engine ? t.notFree : t.notHere)({ name: isolated(name) }),
      );
      setTimeout(() => delete this.recent[id], here || pushed ? AGAIN_AFTER_MS : 0);
    }, id);
    if (!sent) delete this.recent[id];
  }
}

export const inviting = new Inviting();
