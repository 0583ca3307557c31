/** Tells everyone, in toasts and sounds, who comes and goes, and calls the player to their turn. */
import { isJack, sameRank } from '../../cards/cards';
import { groups, table as t } from '../../i18n/texts';
import { session } from '../../net/session.svelte';
import type { CaptureView, Options, TableUpdate } from '../../protocol';
import { callToTurn, ring } from '../../state/calls';
import { recall, remember } from '../../storage';
import { announce } from '../../ui/announcements.svelte';
import { computerName, spokenName } from '../../ui/figures/chairs';
import { asPlayed } from '../../ui/figures/stints';
import { toast, toastOnceSeen } from '../../ui/toasts.svelte';
import { dealRules } from '../setup/rules';
import { stoppedHosting } from './seating';
import { ownTurn } from './turns';

/** The start of a game is news of its own, so whoever completes the table is not named. */
function noteArrivals(before: TableUpdate | null, { table, you }: TableUpdate): void {
  if (!you || !before?.you || (table.phase === 'playing' && before.table.phase !== 'playing')) return;
  const known = before.table.chairs.map((chair) => chair.player?.id);
  const seat = table.chairs.findIndex(({ player }) => player && !known.includes(player.id));
  if (seat < 0) return;
  ring('arrival');
  // In a game there is a toast.
  if (table.phase !== 'playing') announce(t.sat({ name: spokenName(table.chairs, seat) }));
}

/** From the view, since a latecomer starts watching only after the event. A reload does not repeat it. */
function welcomeLatecomer({ you }: TableUpdate): void {
  if (!you?.latecomer || recall('welcomed') === you.occupancy) return;
  remember('welcomed', you.occupancy);
  const { computer, counts } = you.latecomer;
  toastOnceSeen(t.youJoined({ computer: computerName(computer) }) + (counts ? '' : ` ${t.tooLate}`));
}

/** Once for each round, and not while a computer plays for them. */
function explainHurry({ table, you }: TableUpdate): void {
  if (!you?.hurried || table.phase !== 'playing' || table.chairs[you.seat].held) return;
  if (recall('hurried') === table.id) return;
  remember('hurried', table.id);
  toastOnceSeen(t.hurried);
}

/** A lone card was matched, and by the table's rules that scored nothing. */
function explainNoBonus({ cards, closed, bonus }: CaptureView, options: Options): void {
  if (bonus || closed || cards.length !== 2 || !sameRank(cards[0], cards[1])) return;
  toast(isJack(cards[0]) && !dealRules(options).jack_pisti ? t.noJackPisti : t.noLastPisti);
}

export function giveNotices(before: TableUpdate | null, update: TableUpdate): void {
  const { table, events, you } = update;
  const name = (seat: number) => spokenName(asPlayed(update).table.chairs, seat);

  noteArrivals(before, update);
  if (stoppedHosting(before, update)) toast(t.hostIs({ name: spokenName(table.chairs, table.host) }));
  if (you && before && !before.table.group && table.group) toastOnceSeen(groups.kept);
  if (!before?.you) welcomeLatecomer(update);
  for (const event of events) {
    if (event.type === 'played' && event.capture) {
      explainNoBonus(event.capture, (table.game?.result ?? table).options);
    } else if (event.type === 'taken_over') {
      // Someone who has gone to another table has no `you` here any more.
      if (table.chairs[event.seat].player?.id !== session.player?.id)
        toast(t.takenOver({ name: name(event.seat) }));
    } else if (event.type === 'joined' && event.seat !== you?.seat) {
      const newcomer = name(event.seat);
      toast(
        event.computer === null
          ? t.sat({ name: newcomer })
          : t.joined({ name: newcomer, computer: computerName(event.computer) }),
      );
    } else if (event.type === 'unseated' && event.player === session.player?.id && event.cause !== 'left') {
      // A group's table gives way to a page that says who removed them.
      if (event.cause !== 'removed' || !table.group) toast(t.unseated[event.cause]);
    }
  }
  explainHurry(update);

  // Whoever has just answered knows that their card comes next.
  const answered = events.some(({ type }) => type === 'answered');
  if (ownTurn(update) && ownTurn(update) !== ownTurn(before) && !answered) callToTurn();
}
