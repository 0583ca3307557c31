/** The player's own seat, wherever they look: from its table's views if that is on show, or else from reminders. */
import { narration, table as t } from '../i18n/texts';
import { onMessage, send, session } from '../net/session.svelte';
import type { SeatState, ServerMessage, TableUpdate } from '../protocol';
import { toast } from '../ui/toasts.svelte';
import { callToTable, callToTurn, ring } from './calls';
import { Countdown } from './countdown.svelte';
import { roundOf } from './occasion';

class Seat {
  state = $state.raw<SeatState | null>(null);
  /** Its table is the page on show, though a sheet may lie over it. */
  here = $state(false);
  readonly clock = new Countdown();

  readonly inGame = $derived(this.state?.phase === 'playing' || this.state?.phase === 'between');
  readonly myTurn = $derived(this.state?.phase === 'playing' && this.state.awaited);

  take(state: SeatState | null): void {
    const starts = this.state && !this.inGame && state?.phase === 'playing';
    if (starts && (document.hidden || !this.here)) callToTable(state.table, t.started);
    // Only friends share a pause, and they may have gone to make tea.
    const inBreak = this.state?.paused && !this.state.alone;
    if (inBreak && state && !state.paused) callToTable(state.table, narration.teaOver);
    this.state = state;
    this.clock.set(state?.clock ?? null, !!state?.paused);
  }
}

export const seat = new Seat();

/** What the site would put in a reminder. */
function stateIn({ table, you }: TableUpdate): SeatState | null {
  if (!you || table.chairs[you.seat].left) return null;
  const { id, phase, paused, stands, chairs } = table;
  const { held, ready } = chairs[you.seat];
  const awaited =
    phase === 'playing' ? table.game?.deal.turn === you.seat && !held : phase === 'choosing' || !ready;
  const alone = !roundOf(table) && chairs.filter((chair) => chair.player && !chair.left).length === 1;
  const rated = !!table.game?.rated;
  return {
    table: id,
    phase,
    paused,
    stands,
    held,
    awaited,
    alone,
    rated,
    clock: awaited ? table.clock : null,
  };
}

/** Each view of the table on show, and null once there is none. */
export function noteTable(update: TableUpdate | null): void {
  const state = update && stateIn(update);
  if (state || seat.here) seat.take(state);
  seat.here = !!state;
}

function hear(message: ServerMessage): void {
  if (message.type === 'seated' && message.moved_from && document.hidden) callToTable(message.table, t.moved);
  if (message.type !== 'reminder' || seat.here) return;
  const [before, now] = [seat.state, message.seat];
  const joined = before?.alone && now?.table === before.table && !now.alone && now.phase === before.phase;
  if (joined) ring('arrival');
  const waiting = seat.state && !seat.myTurn;
  seat.take(message.seat);
  if (waiting && seat.myTurn) callToTurn();
  const { lost } = message;
  if (lost === 'replaced' && before?.phase === 'finished') toast(t.beganWithout);
  else if (lost && lost !== 'left' && lost !== 'moved') toast(t.unseated[lost]);
}

/** For the life of the page. */
export function followSeat(): void {
  $effect(() => onMessage(hear));
  $effect(() => {
    if (session.link === 'open') send({ type: 'watch_seat', on: !seat.here });
  });
}
