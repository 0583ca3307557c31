/** Puts what happens at a table into words for screen readers, and calls the player to their turn. */
import { isJack, sameRank } from '../../cards/cards';
import { cardName, cardNames } from '../../i18n/cards';
import { lineText } from '../../i18n/chat';
import { labelled } from '../../i18n/punctuation';
import { bluff, table as t } from '../../i18n/texts';
import { session } from '../../net/session.svelte';
import type { Answered, CaptureView, ChatLine, DealView, Options, TableUpdate } from '../../protocol';
import { callToTable, callToTurn } from '../../state/calls';
import { playSound } from '../../state/sound/sounds.svelte';
import { recall, remember } from '../../storage';
import { announce } from '../../ui/announcements.svelte';
import { computerName, spokenName } from '../../ui/figures/chairs';
import { asPlayed } from '../../ui/figures/stints';
import { toast, toastOnceSeen } from '../../ui/toasts.svelte';
import { dealRules } from '../setup/rules';
import { openClaim } from './bluff/claims';
import { stoppedHosting } from './seating';

export function pileText({ pile, closed }: DealView): string {
  const top = pile.at(-1);
  return top ? t.pile({ count: pile.length + closed, top: cardName(top) }) : t.emptyPile;
}

/** A buried jack is the bottom card too. */
export function cardsUnderStock({ buried, bottom }: DealView): string[] {
  return buried.length || !bottom ? buried : [bottom];
}

function myTurn(update: TableUpdate | null): string | undefined {
  const deal = update?.table.game?.deal;
  return deal && deal.turn === update.you?.seat
    ? `${deal.id} ${deal.plays.length} ${!!openClaim(deal)}`
    : undefined;
}

/** The start of a game is news of its own, so whoever completes the table is not named. */
function noteArrivals(before: TableUpdate | null, { table, you }: TableUpdate): void {
  if (!you || !before?.you || (table.phase === 'playing' && before.table.phase !== 'playing')) return;
  const known = before.table.chairs.map((chair) => chair.player?.id);
  const seat = table.chairs.findIndex(({ player }) => player && !known.includes(player.id));
  if (seat >= 0) callToTable(table.id, t.sat({ name: spokenName(table.chairs, seat) }));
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

function answerText(
  { seat, claimer, shown, points, capture }: Answered,
  name: (seat: number) => string,
): string {
  if (!shown) return bluff.believed({ name: name(seat), claimer: name(claimer), points });
  const outcome = capture
    ? bluff.wasTrue({ claimer: name(claimer), points })
    : bluff.wasCaught({ name: name(seat), points });
  return `${bluff.challenged({ name: name(seat), card: cardName(shown) })} ${outcome}`;
}

function turnText(deal: DealView): string {
  if (openClaim(deal)) return `${bluff.question} ${bluff.answerKeys}`;
  return `${t.yourTurn}. ${pileText(deal)}.${deal.stake ? ` ${bluff.mayClaim({ stake: deal.stake })}` : ''}`;
}

export function narrate(before: TableUpdate | null, update: TableUpdate): void {
  const { table, events, you } = update;
  const deal = table.game?.deal;
  const name = (seat: number) => spokenName(asPlayed(update).table.chairs, seat);

  noteArrivals(before, update);
  if (stoppedHosting(before, update)) toast(t.hostIs({ name: spokenName(table.chairs, table.host) }));
  if (!before?.you) welcomeLatecomer(update);
  for (const event of events) {
    if (event.type === 'played') {
      announce(t.played({ name: name(event.seat), card: cardName(event.card) }));
      const { capture } = event;
      if (capture?.bonus) announce(t.pisti({ points: capture.bonus }));
      else if (capture) announce(t.captured({ count: capture.cards.length + capture.closed }));
      if (capture) explainNoBonus(capture, (table.game?.result ?? table).options);
      if (capture?.closed && event.seat === you?.seat)
        announce(`${labelled(t.closedCards, cardNames(you.closed))}.`);
    } else if (event.type === 'claimed' && deal) {
      announce(bluff.claims({ name: name(event.seat), lone: cardName(deal.pile[0]), stake: event.stake }));
    } else if (event.type === 'answered') {
      announce(answerText(event, name));
    } else if (event.type === 'dealt') {
      const under = event.first && deal ? cardsUnderStock(deal) : [];
      if (under.length) announce(`${labelled(t.underStock, cardNames(under))}.`);
      if (you) announce(t.dealt({ cards: cardNames(you.hand) }));
    } else if (event.type === 'swept') {
      announce(t.swept({ name: name(event.seat) }));
    } else if (event.type === 'taken_over') {
      // Someone who has gone to another table has no `you` here any more.
      if (table.chairs[event.seat].player?.id !== session.player?.id)
        toast(t.takenOver({ name: name(event.seat) }));
      else announce(t.takenOver({ name: name(event.seat) }));
    } else if (event.type === 'joined' && event.seat !== you?.seat) {
      const newcomer = name(event.seat);
      toast(
        event.computer === null
          ? t.sat({ name: newcomer })
          : t.joined({ name: newcomer, computer: computerName(event.computer) }),
      );
    } else if (event.type === 'reclaimed') {
      announce(t.reclaimed({ name: name(event.seat) }));
    } else if (event.type === 'unseated' && event.player === session.player?.id && event.cause !== 'left') {
      toast(t.unseated[event.cause]);
    }
  }
  explainHurry(update);

  if (deal && myTurn(update) && myTurn(update) !== myTurn(before)) {
    announce(turnText(deal));
    if (!you || table.chairs[you.seat].held) return;
    // Whoever has just answered knows that their card comes next.
    if (!events.some(({ type }) => type === 'answered')) callToTurn();
  }
}

export function narrateChat(line: ChatLine, chatOpen: boolean): void {
  if (line.player.id === session.player?.id) return;
  playSound('chat');
  // The open chat is a live region of its own.
  if (!chatOpen) announce(`${line.player.name}: ${lineText(line)}`);
}
