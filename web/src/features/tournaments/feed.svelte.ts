import { follow, onMessage, unfollow } from '../../net/session.svelte';
import type { EventUpdate, ServerMessage } from '../../protocol';
import { ChatRoom } from '../chat/room.svelte';

const TICK_MS = 250;
const RETRY_MS = 2000;

/** A tournament as the site last told of it, with its chat. */
export class TournamentFeed {
  update = $state.raw<EventUpdate>();
  /** There is no such event, or no longer. */
  gone = $state(false);
  /** If the id is a series': its tournament that is on or next. */
  current = $state<string>();
  /** Until the next round, counted on from the frame's arrival: the device's own time plays no part. */
  seconds = $state<number | null>(null);
  readonly chat: ChatRoom;
  private due: number | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly id: string) {
    this.chat = new ChatRoom(id);
  }

  /** Returns the way to stop. */
  follow(): () => void {
    const stopListening = onMessage(this.receive);
    const ticker = setInterval(this.tick, TICK_MS);
    this.watch();
    return () => {
      stopListening();
      clearInterval(ticker);
      clearTimeout(this.retry);
      unfollow(this.id);
    };
  }

  private watch = (): void => follow({ type: 'watch_event', event: this.id });

  private tick = (): void => {
    this.seconds = this.due === null ? null : Math.max(0, Math.ceil((this.due - performance.now()) / 1000));
  };

  private receive = (message: ServerMessage): void => {
    this.chat.receive(message);
    if (message.type === 'event' && message.event.series === this.id) this.current = message.event.id;
    if (message.type === 'event' && message.event.id === this.id) {
      this.update = message;
      this.gone = false;
      this.due = message.remaining_ms === null ? null : performance.now() + message.remaining_ms;
      this.tick();
    }
    if (message.type !== 'error' || message.about !== 'watch_event') return;
    clearTimeout(this.retry);
    if (message.code === 'no_event') this.gone = true;
    else this.retry = setTimeout(this.watch, RETRY_MS);
  };
}
