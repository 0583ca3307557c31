import { prefersReducedMotion } from 'svelte/motion';
import { sameSide, sideCount } from '../../cards/seats';
import type { Answered, Played, TableUpdate } from '../../protocol';
import { playSound } from '../../state/sound/sounds.svelte';
import { faceDownKey } from './bluff/claims';

export const FLIGHT_MS = 300;
/** A challenged card's time in the air. */
export const TURNING_MS = 750;
const READ_MS = 550;
const READ_PISTI_MS = 950;
/** The share of those that a quick pace leaves, so that a pile has gone when the next card lands. */
const QUICK_READING = 0.55;
const SWEEP_MS = 420;
const STAMP_MS = 1500;
const DEALING_MS = 1600;
const BURYING_MS = 1900;
const TRAY_MS = 4500;
/** A tab that was frozen gets its backlog of frames in one burst on waking. */
const WAKING_MS = 300;

let wokeAt = -Infinity;
document.addEventListener('visibilitychange', () => (wokeAt = performance.now()));

/** Where in whose hand a card was before it was played. */
export interface Origin {
  seat: number;
  slot: number;
  of: number;
}

/** Cards that the view has already given to a side, still shown on their way there. */
export interface Taking {
  seat: number;
  cards: string[];
  closed: number;
  bonus: number;
  /** A believed card goes with them, under this key. */
  faceDown?: string;
  leaving: boolean;
}

export interface Stamp {
  kind: 'pisti' | 'doubled' | 'caught' | 'believed';
  seat: number;
  bonus: number;
  /** Scored against the reader. */
  conceded: boolean;
}

/** A challenged card, while it lies apart from the card that it claimed. */
export interface Reveal {
  card: string;
  /** Who scores by it, and how much. Nothing may tell that before the card does. */
  seat: number;
  points: number;
  turning: boolean;
}

/** What is shown for a moment on top of the view. The table is right without any of it, and input never waits. */
export class Motion {
  takings = $state<Taking[]>([]);
  dealing = $state<'first' | 'later' | null>(null);
  burying = $state(false);
  stamp = $state.raw<Stamp | null>(null);
  reveal = $state.raw<Reveal | null>(null);
  tray = $state<'closed' | 'buried' | 'last' | null>(null);
  /** Whether the latest view was watched as it happened, rather than found on arriving. */
  live = false;
  origins: Record<string, Origin> = {};
  /** A refused card, which flies back to the hand. */
  returned: string | null = null;
  private timers: ReturnType<typeof setTimeout>[] = [];
  private lastSweepAt = 0;
  private reading = 1;

  advance(before: TableUpdate | null, update: TableUpdate): void {
    const deal = update.table.game?.deal;
    const watched = !document.hidden && performance.now() - wokeAt > WAKING_MS;
    const step = update.table.version - (before?.table.version ?? -Infinity);
    if (step === 0) return;
    const newDeal = deal?.id !== before?.table.game?.deal.id;
    this.live = watched && step === 1;
    if (newDeal || !this.live) this.settle();
    if (!deal || !watched) return;
    const people = update.table.chairs.filter((chair) => chair.player && !chair.left);
    this.reading = update.you?.quick && people.length === 1 ? QUICK_READING : 1;

    if (newDeal && !deal.plays.length) this.startDeal(deal.buried.length > 0);
    // What follows a challenge waits for its card.
    let wait = 0;
    for (const event of this.live ? update.events : []) {
      if (event.type === 'played') this.land(event, before, update);
      if (event.type === 'claimed') this.layClaim(event.seat, deal.plays.length - 1, before, update);
      if (event.type === 'answered') wait = this.settleClaim(event, deal.plays.length - 1, update);
      if (event.type === 'swept')
        this.take({ seat: event.seat, cards: event.cards, closed: 0, bonus: 0 }, wait);
      if (event.type === 'dealt' && !event.first) this.deal('later');
    }
  }

  throwCard(card: string, origin: Origin): void {
    this.origins[card] = origin;
    playSound('play');
  }

  /** Drops everything under way, leaving the view as it stands. */
  settle(): void {
    this.timers.splice(0).forEach(clearTimeout);
    this.takings = [];
    this.origins = {};
    this.dealing = this.stamp = this.reveal = this.tray = this.returned = null;
    this.burying = false;
    this.lastSweepAt = 0;
  }

  private after(ms: number, action: () => void): void {
    this.timers.push(setTimeout(action, ms));
  }

  private startDeal(buried: boolean): void {
    this.deal('first');
    if (!buried) return;
    this.burying = true;
    this.after(BURYING_MS, () => (this.burying = false));
    this.showTray('buried');
  }

  private deal(packet: 'first' | 'later'): void {
    this.dealing = packet;
    this.after(packet === 'first' ? 0 : FLIGHT_MS, () => playSound('deal'));
    this.after(DEALING_MS, () => (this.dealing = null));
  }

  private showTray(tray: 'closed' | 'buried'): void {
    this.tray = tray;
    this.after(TRAY_MS, () => this.tray === tray && (this.tray = null));
  }

  /** Unless this page has thrown it already. `key` is the card, or what stands for a face-down one. */
  private fly(key: string, seat: number, card: string | undefined, before: TableUpdate | null): void {
    if (this.origins[key] && this.returned !== card) return;
    const of = before?.table.game?.deal.hands[seat] ?? 1;
    const slot = seat === before?.you?.seat && card ? before.you.hand.indexOf(card) : of - 1;
    this.throwCard(key, { seat, of, slot });
  }

  private land({ seat, card, capture }: Played, before: TableUpdate | null, update: TableUpdate): void {
    this.burying = false;
    this.fly(card, seat, card, before);
    if (!capture) return;
    const readMs = this.take(capture);
    if (capture.closed && seat === update.you?.seat) this.after(readMs, () => this.showTray('closed'));
    if (capture.bonus) this.strike(FLIGHT_MS, { kind: 'pisti', seat, bonus: capture.bonus }, update);
  }

  private layClaim(seat: number, ply: number, before: TableUpdate | null, { table, you }: TableUpdate): void {
    // Whoever must answer has to see this claim's cards, and earlier ones would lie on top.
    if (you && table.game?.deal.turn === you.seat && (this.takings.length || this.reveal)) this.settle();
    this.fly(faceDownKey(ply), seat, you?.face_down.at(-1), before);
    this.stamp = this.tray = null;
    playSound('claim');
  }

  /** Returns how long the cards must lie before anything else takes them. */
  private settleClaim(
    { seat, claimer, shown, points, capture }: Answered,
    ply: number,
    update: TableUpdate,
  ): number {
    if (!shown) {
      if (capture) this.take({ ...capture, faceDown: faceDownKey(ply) });
      this.strike(0, { kind: 'believed', seat: claimer, bonus: points }, update);
      return 0;
    }
    const turningMs = prefersReducedMotion.current ? 0 : TURNING_MS;
    const reveal = { card: shown, seat: capture ? claimer : seat, points, turning: turningMs > 0 };
    const isOn = () => this.reveal?.card === shown;
    this.reveal = reveal;
    if (turningMs) playSound('challenge');
    this.after(turningMs, () => isOn() && (this.reveal = { ...reveal, turning: false }));
    this.after(turningMs + STAMP_MS, () => isOn() && (this.reveal = null));
    this.strike(
      turningMs,
      { kind: capture ? 'doubled' : 'caught', seat: reveal.seat, bonus: points },
      update,
    );
    if (capture) this.take(capture, turningMs);
    return turningMs + READ_MS;
  }

  private strike(ms: number, scored: Omit<Stamp, 'conceded'>, { table, you }: TableUpdate): void {
    const sides = sideCount(table.chairs.length, table.options.partners);
    const stamp = { ...scored, conceded: !!you && !sameSide(scored.seat, you.seat, sides) };
    const { kind, conceded } = stamp;
    this.tray = null;
    this.after(ms, () => {
      this.stamp = stamp;
      if (conceded && kind !== 'believed') return playSound('conceded');
      if (kind === 'doubled') playSound('pisti');
      playSound(kind);
    });
    this.after(ms + STAMP_MS, () => this.stamp === stamp && (this.stamp = null));
  }

  /** Holds the cards on the table until they have been read, then sweeps them. Returns how long it holds. */
  private take(capture: Omit<Taking, 'leaving'>, wait = 0): number {
    const now = performance.now();
    const read = (capture.bonus ? READ_PISTI_MS : READ_MS) * this.reading;
    // An earlier capture may still lie on top; but never fall more than one behind the game.
    const hold =
      Math.min(Math.max(FLIGHT_MS, this.lastSweepAt - now), FLIGHT_MS + READ_MS * this.reading) + read + wait;
    this.lastSweepAt = now + hold;
    this.takings.push({ ...capture, leaving: false });
    const taking = this.takings[this.takings.length - 1];
    this.after(hold, () => {
      taking.leaving = true;
      if (!taking.bonus) playSound('capture');
    });
    this.after(hold + SWEEP_MS, () => (this.takings = this.takings.filter((other) => other !== taking)));
    return hold;
  }
}
