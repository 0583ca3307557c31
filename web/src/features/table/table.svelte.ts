import { table as t } from '../../i18n/texts';
import { OFFLINE_TABLE } from '../../net/offline.svelte';
import { follow, onMessage, send, session, unfollow } from '../../net/session.svelte';
import type { ClientMessage, Error, ErrorCode, ServerMessage } from '../../protocol';
import type { Reminder, TableUpdate } from '../../protocol';
import { Countdown } from '../../state/countdown.svelte';
import { dailyDeckOf, originOf, roundOf } from '../../state/occasion';
import { preferences } from '../../state/preferences.svelte';
import { ask } from '../../state/requests';
import { noteTable } from '../../state/seat.svelte';
import { movesOn } from '../../state/seating.svelte';
import { noteSeen } from '../../state/seen';
import { takeSeatAt } from '../../state/tournamentSeat.svelte';
import { eventOf, noteEventTable, settle } from '../../state/tournamentTables';
import { navigate, returnTo, returnToLobby, route } from '../../ui/navigation/router.svelte';
import { toast } from '../../ui/toasts.svelte';
import { ChatRoom } from '../chat/room.svelte';
import { Bubbles } from './bubbles.svelte';
import { Motion } from './motion.svelte';
import { Moves, PASSING } from './moves.svelte';
import { Narrator } from './narration/narrator.svelte';
import { dayTurnedMidway } from './newDay';
import { giveNotices } from './notices';
import { beganWithout, chairToJoin, isRemoved } from './seating';

const RESEND_MS = 1000;
/** Nothing tells someone who is shut out that the host has let them back. */
const ASK_BACK_MS = 5000;

type WithoutTable<Message> = Message extends { table: string } ? Omit<Message, 'table'> : never;

/** The table that this page watches: the latest view, and what the player has asked of it. */
export class Table {
  update = $state.raw<TableUpdate | null>(null);
  /** Why there is no table to show. */
  problem = $state<ErrorCode | null>(null);
  /** How many people without a seat watch. */
  audience = $state(0);
  /** The guest whom the host is asked about removing. */
  removing = $state<string | null>(null);
  /** The next game has begun without the player, whose result stays in `update` until they join. */
  leftBehind = $state(false);
  /** Where they would join it. */
  nextChair = $state<number>();
  /** The result that was on show before a visit to its review, or a reload. */
  earlierResult: TableUpdate | null = null;
  private watchRefused = false;
  /** The occupancy for which the remembered pace has been asked. */
  private paced: string | null = null;
  private keyShown: string | null = null;
  /** What last sent this page back to its invitation's waiting room. Each does so once. */
  private lookedAgain: 'abandoned' | 'closed' | null = null;
  /** A welcome has come since the last view, as after a lost link. */
  private wasCut = false;
  /** The chair that was lost during a cut, until the site has said whether the player sits elsewhere. */
  private lostChair: number | null = null;

  readonly clock = new Countdown();
  readonly motion = new Motion();
  readonly bubbles = new Bubbles();
  readonly narrator = new Narrator({
    playsEarly: () => !!this.moves.early.card,
    lastSeconds: () => (this.clock.short ? this.clock.seconds : null),
  });
  readonly moves: Moves;
  readonly chat: ChatRoom;

  /** Hints and pauses are for someone whom all other people have left. */
  readonly alone = $derived(
    !!this.update?.you &&
      this.update.table.chairs.every(
        (chair, seat) => !chair.player || chair.left || seat === this.update?.you?.seat,
      ),
  );

  readonly removed = $derived(!!this.update && isRemoved(this.update.table, session.player?.id));

  constructor(readonly id: string) {
    this.moves = new Moves(id, this.motion);
    this.chat = new ChatRoom(id, (line) => this.bubbles.hear(line, this.chat.open));
  }

  /** The game is played on this device, and the site knows nothing of it. */
  get offline(): boolean {
    return this.id === OFFLINE_TABLE;
  }

  private get key(): string | null {
    return /^[0-9a-f]{32}$/.test(route.hash) ? route.hash : null;
  }

  /** The key in the address has lapsed or been replaced. */
  get linkIsDead(): boolean {
    return !!this.key && (this.problem === 'no_table' || this.problem === 'private_table');
  }

  /** Starts watching, and returns the way to stop. */
  enter(): () => void {
    const unsubscribe = onMessage((message) => this.receive(message));
    const resender = setInterval(() => this.resend(), RESEND_MS);
    const asker = setInterval(
      () => this.problem === 'removed' && !document.hidden && this.watch(),
      ASK_BACK_MS,
    );
    this.watch();
    return () => {
      // Nobody else can sit while a host chooses, so going back from the menu frees the table.
      const view = this.update?.table;
      if (view?.phase === 'choosing' && view.chairs[view.host].player?.id === session.player?.id)
        this.giveUpChair();
      // Someone who reads the review of a game that is over is still at its table.
      if (view?.phase !== 'finished' || this.leftBehind) unfollow(this.id);
      noteTable(null);
      unsubscribe();
      clearInterval(resender);
      clearInterval(asker);
      this.clock.stop();
      this.moves.stop();
      this.motion.settle();
      this.narrator.stop();
    };
  }

  /** A link that differs only in its key loads no new page, so the table is asked again. */
  followKey(): void {
    if (this.key !== this.keyShown) this.watch();
  }

  act(action: WithoutTable<ClientMessage>): boolean {
    return ask({ ...action, table: this.id });
  }

  sit(chair: number): void {
    this.act({ type: 'sit', chair, key: this.key });
  }

  joinNextGame(): void {
    if (this.nextChair === undefined) ask({ type: 'play_now' });
    else this.sit(this.nextChair);
  }

  leave(): void {
    if (this.update?.table.phase !== 'choosing' && !this.giveUpChair()) return;
    if (this.returnToEvent()) return;
    const origin = this.update && originOf(this.update);
    if (origin) navigate(origin, { replace: true });
    else returnToLobby();
  }

  setPace(quick: boolean): void {
    if (!this.act({ type: 'pace', quick })) return;
    preferences.quick = quick;
    toast(t.pace({ quick }));
  }

  /** False unless this is a tournament's table. */
  private returnToEvent(): boolean {
    const event = (this.update && roundOf(this.update.table)?.event) ?? eventOf(this.id);
    // The next round's table may be on its way to the screen already.
    if (event && route.path.startsWith(`/t/${this.id}`)) returnTo(`/e/${event}`);
    return !!event;
  }

  private giveUpChair(): boolean {
    const you = this.update?.you;
    return !you || this.act({ type: 'leave', occupancy: you.occupancy });
  }

  private watch(): void {
    this.watchRefused = false;
    this.keyShown = this.key;
    this.audience = 0;
    (this.offline ? send : follow)({ type: 'watch', table: this.id, key: this.key });
  }

  private resend(): void {
    if (this.watchRefused) this.watch();
    this.moves.resend();
  }

  private receive(message: ServerMessage): void {
    if (this.offline && message.type === 'welcome') return;
    // On the way to the next deck or regular, this one's result stays while its table closes.
    const movingOn = this.update?.table.phase === 'finished' && movesOn();
    if (movingOn && (message.type === 'table' || message.type === 'closed')) return;
    this.chat.receive(message);
    if (message.type === 'welcome') this.wasCut = true;
    this.moves.receive(message);
    if (message.type === 'table' && message.table.id === this.id) this.take(message);
    if (message.type === 'seated' && message.table === this.id) this.watch();
    if (message.type === 'closed' && message.table === this.id && !this.lookAgain('closed'))
      this.shutOut('no_table');
    if (message.type === 'chat') this.bubbles.hush(message);
    if (message.type === 'welcome') this.audience = 0;
    if (message.type === 'audience' && message.table === this.id) this.audience = message.watching;
    // A guest's seat comes to the account that they are brought along to.
    if (message.type === 'reminder' && message.seat?.table === this.id && this.problem) this.watch();
    if (message.type === 'reminder') this.sitAgain(message);
    if (message.type === 'error') this.refused(message);
  }

  private take(update: TableUpdate): void {
    if (this.keepsResult(update)) return;
    const before = this.leftBehind ? null : this.update;
    this.leftBehind = false;
    const ending = update.table.game?.result?.ending;
    const round = roundOf(update.table);
    if (round && !before) {
      noteEventTable(this.id, round.event);
      settle(this.id);
    }
    if (round && ending && ending !== 'finished') {
      toast(t.roundCutShort);
      return void this.returnToEvent();
    }
    if (ending === 'abandoned' && this.lookAgain(ending)) return toast(t.cutShort.abandoned);
    if (ending !== 'abandoned') this.lookedAgain = null;
    const deck = dailyDeckOf(update.table);
    if (deck && dayTurnedMidway(deck)) toast(t.newDay);
    if (before) this.noteLostChair(before, update);
    noteSeen(update);
    this.motion.advance(before, update);
    this.clock.set(update.table.clock, update.table.paused);
    this.update = update;
    noteTable(update);
    this.problem = null;
    this.moves.follow(update);
    this.askPace(update);
    giveNotices(before, update);
    this.narrator.follow(update, this.wasCut);
    this.wasCut = false;
    // Play now promised a game, which a host who turns the player away does not undo.
    const promised = before?.you?.by_play_now && (before.you.promised || !before.table.game);
    if (this.removed && promised) ask({ type: 'play_now' });
    // With the key in the address, the address bar is an invitation too.
    const key = update.you?.invite?.key;
    if (key && key !== this.key && !this.offline) navigate(`/t/${this.id}#${key}`, { replace: true });
  }

  private keepsResult(update: TableUpdate): boolean {
    const shown = this.update ?? this.earlierResult;
    if (!shown?.you || update.you || !(this.leftBehind || beganWithout(shown, update))) return false;
    this.nextChair = chairToJoin(update.table, shown.you.seat);
    if (this.leftBehind) return true;
    this.leftBehind = true;
    this.update = { ...shown, table: { ...shown.table, countdown: null } };
    noteTable(null);
    return true;
  }

  /** Once for each chair taken, or two devices that remember different paces would never agree. */
  private askPace({ table, you }: TableUpdate): void {
    if (!you || table.phase !== 'playing' || table.guided || this.paced === you.occupancy) return;
    this.paced = you.occupancy;
    if (preferences.quick && !you.quick) send({ type: 'pace', table: this.id, quick: true });
  }

  /** An invitation outlasts its table, so the key leads on to an empty waiting room. */
  private lookAgain(after: 'abandoned' | 'closed'): boolean {
    const voided = this.update?.table.game?.result?.ending === 'void';
    if (!this.key || voided || this.lookedAgain === 'closed' || this.lookedAgain === after) return false;
    this.lookedAgain = after;
    this.watch();
    return true;
  }

  private noteLostChair(before: TableUpdate, { table, you }: TableUpdate): void {
    if (you || table.phase !== 'waiting') this.lostChair = null;
    else if (this.wasCut && this.key && before.you && before.table.phase === 'waiting')
      this.lostChair = before.you.seat;
  }

  /** Someone who lost their chair while they were away, perhaps sending the link, gets it back. */
  private sitAgain({ seat: elsewhere }: Reminder): void {
    const [lost, view] = [this.lostChair, this.update?.table];
    this.lostChair = null;
    if (lost === null || !view || elsewhere) return;
    const free = chairToJoin(view, lost);
    if (free !== undefined) this.sit(free);
  }

  private refused({ code, about }: Error): void {
    if (about === 'watch') {
      this.watchRefused = PASSING.includes(code);
      if (!this.watchRefused) this.shutOut(code);
    }
    // Play again was pressed just too late, or its chair was not to be had.
    if (this.leftBehind && (about === 'ready' || (about === 'sit' && code !== 'already_playing'))) {
      if (about === 'sit') this.nextChair = undefined;
      this.joinNextGame();
    }
    // The link was replaced or withdrawn while its empty waiting room was on show.
    if (about === 'sit' && this.key && (code === 'no_table' || code === 'private_table')) this.shutOut(code);
  }

  private shutOut(problem: ErrorCode): void {
    this.nextChair = undefined;
    if (this.leftBehind) return;
    if (!this.returnToEvent()) this.problem = problem;
    // A tournament's table is private to its own player until they have taken their chair.
    if (problem === 'private_table' && !this.update && !this.key) void takeSeatAt(this.id);
    this.moves.stop();
    noteTable(null);
  }
}
