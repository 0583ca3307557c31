import { SvelteMap } from 'svelte/reactivity';
import { type Read } from '../../net/read.svelte';
import type { ChairView, Review, Steps, StoredDeal } from '../../protocol';
import { type Mistake, mistakesIn, reviewAddress } from './findings';
import { chairsOf } from './seats';

/** How many of the pile's cards the table has room for. */
export const PILE_SHOWN = 4;

/** The move picked at each mistake, or null where its solution was just asked for. They outlast a visit to the help. */
const tries = new SvelteMap<string, string | null>();

/** What a reader is looking at in one deal, and how much of it they are to see. */
export class Study {
  seat = $state(0);
  /** 0 is the deal, then come the plays, and one past them the count. */
  at = $state(0);
  handsOpen = $state(false);

  readonly chairs: ChairView[];
  readonly last: number;

  constructor(
    readonly deal: StoredDeal,
    readonly story: Steps,
    /** Hard's, by seat. */
    readonly reviews: Read<Review>[],
  ) {
    this.chairs = chairsOf(deal);
    this.last = story.steps.length + 1;
  }

  /** The table before this step's play. None at the count. */
  get step() {
    return this.story.steps.at(Math.max(this.at - 1, 0));
  }

  get play() {
    return this.at ? this.step?.play : undefined;
  }

  /** What the next seat said, if this step's card was laid face down. */
  get answer() {
    return (this.play && this.step?.answer) ?? undefined;
  }

  /** The chosen seat gave this step's answer, so that is what is judged here. */
  get answering(): boolean {
    return this.answer?.seat === this.seat;
  }

  get review() {
    return this.reviews[this.seat].value;
  }

  get mistakes(): Mistake[] {
    return this.review ? mistakesIn(this.review) : [];
  }

  get mistake() {
    return this.mistakes.find(({ ply }) => ply === this.at - 1);
  }

  /** The reader is at a mistake, and has yet to pick a move or ask for the solution. */
  get asking(): boolean {
    return this.isUntried(this.at - 1);
  }

  get seesAll(): boolean {
    return this.handsOpen && !this.asking;
  }

  /** The seat whose review may speak of this step. It would show a hand, so not if that is hidden. */
  get judgedSeat(): number | undefined {
    if (this.answering) return this.seat;
    return this.play && this.seesHand(this.play.seat) ? this.play.seat : undefined;
  }

  get judged() {
    if (this.judgedSeat === undefined || this.asking) return undefined;
    return this.reviews[this.judgedSeat].value?.plays.find(({ ply }) => ply === this.at - 1);
  }

  get judgedAnswer() {
    return this.asking ? undefined : this.review?.answers.find(({ ply }) => ply === this.at - 1);
  }

  get picked(): string | undefined {
    return (this.mistake && tries.get(this.key(this.at - 1))) ?? undefined;
  }

  seesHand(seat: number): boolean {
    return this.seesAll || seat === this.seat;
  }

  /** Whether the chosen seat saw the card of that ply before the deal ended. */
  sawCard(ply: number): boolean {
    const { play, answer } = this.story.steps[ply];
    return !answer || !!answer.shown || play.seat === this.seat;
  }

  seesCard(ply: number): boolean {
    return !this.isUntried(ply) && (this.seesAll || this.sawCard(ply));
  }

  isUntried(ply: number): boolean {
    return this.mistakes.some((mistake) => mistake.ply === ply) && !tries.has(this.key(ply));
  }

  pick(move: string | null): void {
    tries.set(this.key(this.at - 1), move);
  }

  askAgain(): void {
    tries.delete(this.key(this.at - 1));
  }

  /** Why a play, or the chosen seat's answer to it, is left out of points lost. */
  uncounted(ply: number): 'stoodIn' | 'hinted' | 'aided' | undefined {
    if (this.story.steps[ply].answer?.seat === this.seat)
      return this.deal.aided_answers.includes(ply) ? 'aided' : undefined;
    if (this.deal.stood_in.includes(ply)) return 'stoodIn';
    return this.deal.hinted.includes(ply) ? 'hinted' : undefined;
  }

  /** A link to the review, which then opens here. */
  get address(): string {
    return reviewAddress(this.deal.id, this.seat, this.at);
  }

  private key(ply: number): string {
    return `${this.deal.id}-${this.seat}-${ply}`;
  }
}
