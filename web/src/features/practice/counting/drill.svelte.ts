import { recall, remember } from '../../../storage';
import { howManyUnseen, ranksOf, shuffledDeck, whichIsSafest, type Question } from './questions';

/** How many cards have been played at each question. */
export const STOPS = [5, 11, 18, 25, 32, 40];
const TOP_SPEED = 20;
const SLOWEST_MS = 1400;
/** A step of speed leaves this share of a card's time. */
const STEP = 0.93;
const POINTS = 10;

function kept(key: string): number {
  const value = recall(`counting.${key}`);
  return typeof value === 'number' && value > 0 ? Math.floor(value) : 0;
}

const bounded = (speed: number) => Math.min(Math.max(1, speed), TOP_SPEED);

/** One deck at a time. The speed follows the player's answers, and is kept for the next deck. */
export class Drill {
  phase = $state<'ready' | 'dealing' | 'asking' | 'over'>('ready');
  /** Each card waits for a press. That earns what the lowest speed does, and leaves the speed alone. */
  byHand = $state(recall('counting.byHand') === true);
  speed = $state(bounded(kept('speed')));
  best = $state(kept('best'));
  score = $state(0);
  /** This deck has beaten the best score. */
  record = $state(false);
  /** Whether each answer so far was right. */
  marks = $state.raw<boolean[]>([]);
  question = $state.raw<Question | null>(null);
  given = $state<number | string | null>(null);
  private deck = $state.raw<string[]>([]);
  private count = $state(0);
  private shown: string[] = [];

  readonly played = $derived(this.deck.slice(0, this.count));
  readonly cardMs = $derived(SLOWEST_MS * STEP ** (this.speed - 1));

  start(): void {
    remember('counting.byHand', this.byHand);
    this.deck = shuffledDeck();
    this.count = 1;
    this.score = 0;
    this.marks = [];
    this.shown = [];
    this.phase = 'dealing';
  }

  /** The card on top has had its time. */
  advance(): void {
    if (this.count < STOPS[this.marks.length]) return void this.count++;
    const safest =
      this.marks.length % 2 ? whichIsSafest(this.played, this.deck.slice(this.count)) : undefined;
    this.question = safest ?? howManyUnseen(this.played, this.shown);
    this.shown.push(...ranksOf(this.question));
    this.given = null;
    this.phase = 'asking';
  }

  answer(given: number | string): void {
    if (this.given !== null) return;
    const right = given === this.question?.answer;
    this.given = given;
    this.marks = [...this.marks, right];
    if (right) this.score += POINTS * (this.byHand ? 1 : this.speed);
    if (!this.byHand) remember('counting.speed', (this.speed = bounded(this.speed + (right ? 1 : -2))));
    if (this.marks.length === STOPS.length) this.keepScore();
  }

  goOn(): void {
    this.phase = this.marks.length < STOPS.length ? 'dealing' : 'over';
    if (this.phase === 'dealing') this.count++;
  }

  private keepScore(): void {
    // Another tab may have done better meanwhile.
    const best = Math.max(this.best, kept('best'));
    this.record = this.score > best;
    remember('counting.best', (this.best = Math.max(best, this.score)));
  }
}
