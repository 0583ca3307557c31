import { bluff, errors, table as t } from '../../i18n/texts';
import { spreadMs } from '../../net/later';
import { insist, send } from '../../net/session.svelte';
import type { Answer, DealView, ErrorCode, Hint, Play, ServerMessage, TableUpdate } from '../../protocol';
import { ask } from '../../state/requests';
import { announce } from '../../ui/announcements.svelte';
import { toast } from '../../ui/toasts.svelte';
import { faceDownKey, isDue, openClaim, plyDue, wasMade } from './bluff/claims';
import { needsFigures } from './coach/coach';
import { EarlyCard } from './early.svelte';
import type { Motion } from './motion.svelte';
import { isHeld } from './turns';

/** A card pressed this soon after an answer is the second half of a double press. */
const AFTER_ANSWER_MS = 500;
/** After these the request may still succeed, so it is sent again. */
export const PASSING: ErrorCode[] = ['unavailable', 'too_fast'];

type Turn = Pick<Play, 'deal' | 'ply'>;

const turnIn = (deal: DealView): Turn => ({ deal: deal.id, ply: plyDue(deal) });

/** The player's own cards, answers and hints: what they may do now, and what the site has yet to confirm. */
export class Moves {
  /** A card or an answer that was pressed and that no view has confirmed yet. */
  pending = $state.raw<Play | Answer | null>(null);
  private update = $state.raw<TableUpdate | null>(null);
  private lastHint = $state.raw<Hint | null>(null);
  /** The turn in which the player has asked for it. Otherwise it came for the coach. */
  private hintAsked = $state.raw<Turn | null>(null);
  /** The turn in which the player has asked to lay their card face down. */
  private turnedOver = $state.raw<Turn | null>(null);
  private justAnswered = $state(false);
  private hintTimer: ReturnType<typeof setTimeout> | undefined;

  readonly early = new EarlyCard((card) => this.play(card));

  private readonly deal = $derived(this.update?.table.game?.deal);
  readonly held = $derived(!!this.update && isHeld(this.update));
  readonly myTurn = $derived(!!this.update?.you && this.deal?.turn === this.update.you.seat && !this.pending);
  readonly claim = $derived(this.deal && openClaim(this.deal));
  /** The claim is this player's to answer. */
  readonly asked = $derived(!!this.claim && this.deal?.turn === this.update?.you?.seat);
  /** The site would take a card, but a stray tap on a phone that is being put down must not play one. */
  private readonly inBreak = $derived(!!this.update?.table.tea_break);
  readonly mayPlay = $derived(this.myTurn && !this.asked && !this.justAnswered && !this.inBreak);
  readonly mayClaim = $derived(this.mayPlay && !!this.deal?.stake && !this.held);
  /** The card that is pressed next goes face down. */
  readonly faceDown = $derived(this.mayClaim && this.isNow(this.turnedOver));
  readonly pendingCard = $derived(this.pending?.type === 'play' ? this.pending : undefined);
  private readonly advice = $derived(this.myTurn && this.isNow(this.lastHint) ? this.lastHint : null);
  readonly figures = $derived(this.advice?.cards);
  readonly hint = $derived(this.isNow(this.hintAsked) ? this.figures?.at(0) : undefined);
  readonly answerHint = $derived(this.advice?.answer);

  constructor(
    private readonly table: string,
    private readonly motion: Motion,
  ) {}

  play(card: string, claim = false): void {
    const you = this.update?.you;
    if (!you || !this.deal || this.pending || this.justAnswered) return;
    if (this.inBreak) return toast(t.teaFirst);
    if (!this.mayPlay) return toast(this.asked ? bluff.answerFirst : errors.codes.not_your_turn);
    const turn = turnIn(this.deal);
    const origin = { seat: you.seat, slot: you.hand.indexOf(card), of: you.hand.length };
    this.early.notePlay();
    this.motion.throwCard(claim ? faceDownKey(turn.ply) : card, origin);
    this.pending = { type: 'play', table: this.table, ...turn, card, claim };
    send(this.pending);
  }

  turnOver(faceDown: boolean): void {
    if (!this.deal || !this.mayClaim) return;
    this.early.drop();
    this.turnedOver = faceDown ? turnIn(this.deal) : null;
    announce(faceDown ? bluff.armed({ stake: this.deal.stake }) : bluff.disarmed);
  }

  answer(challenge: boolean): void {
    if (!this.deal || !this.asked || this.pending || this.inBreak) return;
    this.justAnswered = true;
    setTimeout(() => (this.justAnswered = false), AFTER_ANSWER_MS);
    this.pending = { type: 'answer', table: this.table, ...turnIn(this.deal), challenge };
    send(this.pending);
  }

  askHint(): void {
    clearTimeout(this.hintTimer);
    this.hintAsked = this.deal ? turnIn(this.deal) : null;
    if (this.hintAsked) ask({ type: 'hint', table: this.table, ...this.hintAsked });
  }

  resend(): void {
    if (this.pending) insist(this.pending);
    this.askCoach();
  }

  receive(message: ServerMessage): void {
    if (message.type === 'welcome' && this.pending) send(this.pending);
    if (message.type === 'hint') this.lastHint = message;
    if (message.type === 'error' && message.about === 'hint' && message.seconds)
      this.askHintLater(message.seconds);
    if (message.type !== 'error' || message.about !== this.pending?.type) return;
    // A stale move is settled by the view that made it so.
    if (message.code !== 'stale' && !PASSING.includes(message.code)) this.takeBack(message.code);
  }

  follow(update: TableUpdate): void {
    this.update = update;
    this.settlePending(update);
    this.early.follow(update);
    this.askCoach();
  }

  /** Drops all that would be sent later. */
  stop(): void {
    this.early.drop();
    clearTimeout(this.hintTimer);
  }

  private askCoach(): void {
    const { update, deal } = this;
    if (!update?.table.guided || !update.you || !deal || !this.myTurn || this.figures) return;
    if (needsFigures(deal, update.you.hand)) send({ type: 'coach', table: this.table, ...turnIn(deal) });
  }

  private askHintLater(seconds: number): void {
    if (!this.deal || !this.myTurn) return;
    const turn = turnIn(this.deal);
    toast(t.hintComing);
    clearTimeout(this.hintTimer);
    this.hintTimer = setTimeout(() => this.isNow(turn) && this.askHint(), spreadMs(seconds));
  }

  private isNow(turn: Turn | null): boolean {
    return !!turn && turn.deal === this.deal?.id && turn.ply === plyDue(this.deal);
  }

  private settlePending({ you }: TableUpdate): void {
    const { pending, deal } = this;
    if (!pending || (you && deal && isDue(pending, deal))) return;
    if (deal?.id !== pending.deal || wasMade(pending, deal, you)) this.pending = null;
    else this.takeBack('stale');
  }

  private takeBack(reason: ErrorCode): void {
    if (!this.pending) return;
    this.motion.returned = this.pendingCard?.card ?? null;
    this.pending = null;
    toast(errors.codes[reason]);
  }
}
