/** Takes a tournament's player to their seat at each round, from whichever page they are on. */
import { untrack } from 'svelte';
import { tournamentSeat as t } from '../i18n/texts';
import { call } from '../net/api';
import { type Read, readFrom } from '../net/read.svelte';
import { onMessage, session } from '../net/session.svelte';
import type { Events, EventSeat, EventUpdate, ServerMessage } from '../protocol';
import { recall, remember } from '../storage';
import { navigate, route } from '../ui/navigation/router.svelte';
import { callToTable } from './calls';
import { ask } from './requests';
import { seat as own } from './seat.svelte';
import { eventOf, isSettled, noteEventTable, settle } from './tournamentTables';

/** A hidden tab leaves this long for one that is in sight. */
const HEAD_START_MS = 1500;
const RETRY_MS = 2000;

/** The seat that this tab last asked for. */
let wanted = $state.raw<EventSeat | null>(null);
let taken = $state<string>();
/** Counts the times that a player in a tournament may have missed the offer of a seat. */
let gaps = $state(0);
let timer: ReturnType<typeof setTimeout> | undefined;

const onBigScreen = (): boolean => route.path.startsWith('/e/') && route.hash === 'screen';

/** The round for which this tab has asked for a chair at that table. */
export const roundAt = (table: string): number | undefined =>
  wanted?.table === table ? wanted.round : undefined;

/** The seat that this tab was offered and has not taken, as when its player stayed in another game. */
export const seatPassedUp = (): EventSeat | null => (wanted && wanted.table !== taken ? wanted : null);

export function takeSeat(seat: EventSeat): void {
  clearTimeout(timer);
  wanted = seat;
  ask({ type: 'sit', table: seat.table, chair: seat.chair, key: null });
}

/** Once for each round and tab, so that nobody who has gone away is dragged back. */
function offer(seat: EventSeat): void {
  noteEventTable(seat.table, seat.event);
  if (isSettled(seat.table) || wanted?.table === seat.table) return;
  if (onBigScreen()) return settle(seat.table);
  if (!document.hidden) return takeSeat(seat);
  callToTable(seat.table, t.started({ round: seat.round }));
  clearTimeout(timer);
  wanted = seat;
  timer = setTimeout(
    () => (document.hidden && own.state?.table === seat.table ? settle(seat.table) : takeSeat(seat)),
    HEAD_START_MS,
  );
}

/** The tournament's page goes under the table in the history, in place of a table that is being left. */
function showTable({ event, table }: EventSeat): void {
  const from = route.path.match(/^\/t\/(\w+)/)?.[1];
  if (from === table) return;
  const fromLastRound = !!from && eventOf(from) === event;
  if (!fromLastRound && route.path !== `/e/${event}`) navigate(`/e/${event}`, { replace: !!from });
  navigate(`/t/${table}`, { replace: fromLastRound });
}

/** Notes whether this device's player is in a tournament, and gives their seats in running rounds. */
function seatsIn({ own }: Events): EventSeat[] {
  remember('entrant', own.length ? session.player?.id : null);
  if (!own.length) gaps = 0;
  return own.flatMap(({ seat }) => seat ?? []);
}

// eslint-disable-next-line no-restricted-syntax -- it is the source of a read
const fetchEvents = (): Promise<Events> => call('GET /api/events');

/** For someone who has opened a table's address, where a chair may be kept for them. */
export async function takeSeatAt(table: string): Promise<void> {
  const path = route.path;
  const seat = (await fetchEvents().then(seatsIn, () => [])).find((each) => each.table === table);
  if (!seat || route.path !== path) return;
  noteEventTable(table, seat.event);
  takeSeat(seat);
}

/** Offers the seats in each fresh answer. It is also how a second device learns of an entry. */
export function hearEvents(events: Read<Events>): void {
  $effect(() => {
    const { value, fresh } = events;
    if (!value || !fresh) return;
    untrack(() => {
      // A tab that was opened beside the table, as for a review, has missed nothing.
      for (const seat of seatsIn(value)) if (seat.table !== recall('satAt')) offer(seat);
    });
  });
}

function hearEvent({ you }: EventUpdate): void {
  if (you.state === 'in') remember('entrant', session.player?.id);
  if (you.seat) offer(you.seat);
}

function hearAnswer(message: ServerMessage, seat: EventSeat): void {
  if (message.type === 'seated' && message.table === seat.table) {
    settle(seat.table);
    taken = seat.table;
    remember('satAt', seat.table);
    showTable(seat);
  }
  if (isSettled(seat.table)) return;
  // The request or its answer was lost with the link. The seat is offered again if it still stands.
  if (message.type === 'welcome') wanted = null;
  if (message.type !== 'error' || message.about !== 'sit') return;
  if (message.code !== 'unavailable' && message.code !== 'too_fast') return settle(seat.table);
  clearTimeout(timer);
  timer = setTimeout(takeSeat, RETRY_MS, seat);
}

function hear(message: ServerMessage): void {
  if (wanted) hearAnswer(message, wanted);
  if (message.type === 'event') hearEvent(message);
  if (message.type === 'event_seat') {
    remember('entrant', session.player?.id);
    offer(message);
  }
  const mayHaveMissed = message.type === 'welcome' || (message.type === 'status' && !message.down.length);
  if (mayHaveMissed && recall('entrant') === session.player?.id) gaps += 1;
}

/** For the life of the page. It must hear `seated` before `onAnswer` does, which would go straight to the table. */
export function followTournamentSeats(): void {
  $effect(() => onMessage(hear));
  // Apart from the screens' reading of the list, which is then made anew at each visit.
  hearEvents(readFrom(() => ['/api/events#seats', fetchEvents], { when: () => gaps, version: () => gaps }));
}
