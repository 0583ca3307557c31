/** The table on this device. It stands where the socket would, and shows nothing before it is stored. */
import { OFFLINE_TABLE, offline } from '../../net/offline.svelte';
import { deliver, session } from '../../net/session.svelte';
import type { ClientMessage } from '../../protocol';
import { games } from './games.svelte';
import { memory } from './memory';
import { type Order, Python } from './python';

export type Opening = Extract<ClientMessage, { type: 'open' | 'learn' | 'play_ladder' }>;

export const isOpening = (message: ClientMessage): message is Opening =>
  message.type === 'open'
    ? !message.setup.others.includes('human')
    : message.type === 'learn' || message.type === 'play_ladder';

class OfflineTable {
  state = $state<'starting' | 'ready' | 'empty' | 'failed'>('starting');
  /** Of Python's start, from 0 to 1. */
  progress = $state(0);

  #python?: Python;
  /** The player for whom Python has the kept game. */
  #seated?: string;
  #queue = Promise.resolve();
  #timer?: ReturnType<typeof setTimeout>;
  #orders = 0;

  /** Python takes seconds to start, so that begins before a game is asked for. */
  warmUp(): Python {
    if (!this.#python) {
      const python = (this.#python = new Python((share) => (this.progress = share)));
      python.started.catch(() => this.#python === python && this.#drop());
    }
    return this.#python;
  }

  /** Gives its memory back. */
  stop(): void {
    this.#then(async () => this.#drop());
  }

  open(opening: Opening): void {
    const about = opening.type;
    this.#then(async () => {
      await games.read();
      if (games.binds && !opening.leave_game) {
        const refusal = { detail: '', reason: null, seconds: null, network: false };
        return deliver({ type: 'error', code: 'already_playing', about, ...refusal });
      }
      if (!offline.atTable) this.state = 'starting';
      deliver({ type: 'seated', table: OFFLINE_TABLE, moved_from: null });
      await games.take();
      this.#seated = session.player?.id;
      await this.#order(opening);
      this.state = 'ready';
    });
  }

  /** Goes on with the kept game, in this tab. */
  enter(onempty: () => void): void {
    if (!this.#isPlaying) this.state = 'starting';
    this.#then(async () => {
      if (this.#isPlaying) return;
      const kept = await games.take();
      this.#seated = kept && session.player?.id;
      if (kept) await this.#order({ type: 'restore', ...kept });
      this.state = kept ? 'ready' : 'empty';
      if (!kept && offline.atTable) onempty();
    });
  }

  send(message: Order['message']): void {
    this.#then(async () => this.#isPlaying && this.#order(message));
  }

  get #isPlaying(): boolean {
    return games.held && !!this.#seated && this.#seated === session.player?.id;
  }

  #then(job: () => Promise<unknown>): void {
    this.#queue = this.#queue.then(job).then(undefined, (error) => {
      reportError(error);
      this.#drop();
      this.state = 'failed';
    }) as Promise<void>;
  }

  #drop(): void {
    clearTimeout(this.#timer);
    this.#python?.stop();
    this.#python = this.#seated = undefined;
    this.progress = 0;
  }

  async #order(message: Order['message']): Promise<void> {
    const python = this.warmUp();
    const number = ++this.#orders;
    clearTimeout(this.#timer);
    await python.started;
    const asked = performance.now();
    const reply = await python.ask({
      date: Date.now(),
      player: session.player!,
      present: offline.atTable && !document.hidden,
      turn_seconds: memory()?.turnSeconds ?? 30,
      message,
    });
    if (!(await games.keep(reply))) return;
    if (reply.kept && !reply.kept.game) this.#seated = undefined;
    reply.messages.forEach(deliver);
    if (reply.wake_in_ms === null) return;
    // Behind another order, it would be for a wait that is over.
    const wake = async () => number === this.#orders && this.#isPlaying && this.#order({ type: 'wake' });
    this.#timer = setTimeout(() => this.#then(wake), asked + reply.wake_in_ms - performance.now());
  }
}

export const offlineTable = new OfflineTable();
