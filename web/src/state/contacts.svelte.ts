/** The player's friends, requests and blocks. They are fetched only once something needs them. */
import { onMount } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import { people as t } from '../i18n/texts';
import { call, isRefusal } from '../net/api';
import { forThePage, read } from '../net/read.svelte';
import type { Contact, Player } from '../protocol';
import { isolated } from '../ui/figures/chairs';
import { toastOnceSeen } from '../ui/toasts.svelte';
import { Action } from './action.svelte';

const PRESENCE_EVERY_MS = 10_000;

const CHANGES = {
  befriend: 'PUT /api/me/friends/{player}',
  part: 'DELETE /api/me/friends/{player}',
  block: 'PUT /api/me/blocks/{player}',
  unblock: 'DELETE /api/me/blocks/{player}',
} as const;
export type Change = keyof typeof CHANGES;

class ContactList {
  private wanted = $state(false);
  readonly list = read('GET /api/me/friends', { when: () => this.wanted });
  /** Those who are known to have been deleted while this page was open. */
  readonly deleted = new SvelteSet<string>();
  /** The site keeps no name for a guest who has done nothing lasting. */
  private names: Record<string, string> = {};
  /** So that asking again and again is announced once. */
  private announced: string[] = [];
  private readonly changing = new Action({ changes: ['/api/me/friends', '/api/engines'] });

  readonly all = $derived(
    this.list.value?.contacts.map((contact) => ({ ...contact, player: this.named(contact.player) })),
  );
  readonly friends = $derived(this.all?.filter(({ relation }) => relation === 'friend') ?? []);

  of(id: string | undefined): Contact | undefined {
    return this.all?.find(({ player }) => player.id === id);
  }

  blocks(id: string | undefined): boolean {
    return this.of(id)?.relation === 'blocked';
  }

  /** From now on they are kept fresh. */
  want(): void {
    this.wanted = true;
  }

  refresh(): Promise<void> {
    this.want();
    return this.list.refresh();
  }

  /** False if it failed, which the player is told. */
  change(change: Change, { id, name }: Player): Promise<boolean> {
    if (name !== t.guest) this.names[id] = name;
    return this.changing.run(() => this.noteIfGone(id, call(CHANGES[change], { player: id })), change + id);
  }

  /** After the site has said that something changed. `waiting` is how many requests were known of. */
  async hearNews(waiting: number): Promise<void> {
    const before = this.all;
    await this.refresh();
    // The list does not say whether someone has parted or is gone.
    for (const { player } of before ?? []) {
      if (!this.all || this.of(player.id)) continue;
      // eslint-disable-next-line no-restricted-syntax -- only its refusal is wanted
      this.noteIfGone(player.id, call('GET /api/players/{player}', { player: player.id })).catch(() => {});
    }
    const was = ({ player }: Contact) => before?.find((old) => old.player.id === player.id)?.relation;
    const accepted = this.friends.find((friend) => was(friend) === 'asked');
    if (accepted) toastOnceSeen(t.accepted({ name: isolated(accepted.player.name) }));
    const asking = this.all?.filter(({ relation }) => relation === 'asking') ?? [];
    const [latest] = asking;
    const isNew = latest && (before ? was(latest) !== 'asking' : asking.length > waiting);
    if (!isNew || this.announced.includes(latest.player.id)) return;
    this.announced.push(latest.player.id);
    toastOnceSeen(t.wantsYou({ name: isolated(latest.player.name) }));
  }

  private named(player: Player): Player {
    return { ...player, name: player.name || this.names[player.id] || t.guest };
  }

  private async noteIfGone(id: string, request: Promise<unknown>): Promise<void> {
    try {
      await request;
    } catch (error) {
      if (isRefusal(error, 'no_player')) this.deleted.add(id);
      throw error;
    }
  }
}

export const contacts = forThePage(() => new ContactList());

/** For a component that shows who is here. */
export function followPresence(): void {
  onMount(() => void contacts.refresh());
  read('GET /api/me/friends', { everyMs: () => (contacts.friends.length ? PRESENCE_EVERY_MS : undefined) });
}
