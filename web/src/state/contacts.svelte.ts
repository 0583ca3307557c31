/** The player's friends, requests and blocks. They are fetched only once something needs them. */
import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import { people as t } from '../i18n/texts';
import { ApiError } from '../net/api';
import { errorText } from '../net/errors';
import { api } from '../net/peopleApi';
import { session } from '../net/session.svelte';
import type { Contact, Player } from '../protocol';
import { isolated } from '../ui/figures/chairs';
import { toast, toastOnceSeen } from '../ui/toasts.svelte';

const PRESENCE_EVERY_MS = 10_000;

export type Change = 'befriend' | 'part' | 'block' | 'unblock';

const isNoPlayer = (error: unknown): boolean => error instanceof ApiError && error.code === 'no_player';

class ContactList {
  /** What the latest fetch threw. */
  failure = $state.raw<unknown>(null);
  /** Those who are known to have been deleted while this page was open. */
  readonly deleted = new SvelteSet<string>();
  private fetched = $state.raw<{ owner?: string; contacts: Contact[] } | null>(null);
  /** The site keeps no name for a guest who has done nothing lasting. */
  private names: Record<string, string> = {};
  /** So that asking again and again is announced once. */
  private announced: string[] = [];
  private requests = 0;
  private latestAnswered = 0;

  readonly all = $derived(
    this.fetched && this.fetched.owner === session.player?.id
      ? this.fetched.contacts.map((contact) => ({ ...contact, player: this.named(contact.player) }))
      : null,
  );
  readonly friends = $derived(this.all?.filter(({ relation }) => relation === 'friend') ?? []);
  readonly reachable = $derived(session.link === 'open' && !session.down.includes('club'));

  of(id: string | undefined): Contact | undefined {
    return this.all?.find(({ player }) => player.id === id);
  }

  blocks(id: string | undefined): boolean {
    return this.of(id)?.relation === 'blocked';
  }

  async refresh(): Promise<void> {
    try {
      await this.take(api.contacts());
    } catch (error) {
      this.failure = error;
    }
  }

  /** False if it failed, which the player is told. */
  async change(change: Change, player: Player): Promise<boolean> {
    if (player.name !== t.guest) this.names[player.id] = player.name;
    try {
      await this.take(api[change](player.id));
      return true;
    } catch (error) {
      if (isNoPlayer(error)) this.deleted.add(player.id);
      toast(errorText(error));
      return false;
    }
  }

  /** After the site has said that something changed. `waiting` is how many requests were known of. */
  async hearNews(waiting: number): Promise<void> {
    const before = this.all;
    await this.refresh();
    // The list does not say whether someone has parted or is gone.
    for (const { player } of before ?? [])
      if (!this.of(player.id))
        api.profile(player.id).catch((error) => isNoPlayer(error) && this.deleted.add(player.id));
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

  /** A slow answer never replaces that to a later request. */
  private async take(answer: ReturnType<typeof api.contacts>): Promise<void> {
    const [number, owner] = [++this.requests, session.player?.id];
    const { contacts } = await answer;
    if (number < this.latestAnswered) return;
    this.latestAnswered = number;
    this.fetched = { owner, contacts };
    this.failure = null;
  }
}

export const contacts = new ContactList();

/** For a component that shows who is here. */
export function followPresence(): void {
  $effect(() => {
    if (!contacts.reachable) return;
    untrack(() => contacts.refresh());
    const timer = setInterval(() => {
      if (!document.hidden && (contacts.friends.length || contacts.failure)) void contacts.refresh();
    }, PRESENCE_EVERY_MS);
    return () => clearInterval(timer);
  });
}
