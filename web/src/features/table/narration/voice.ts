/**
 * Paces what screen readers are given. They queue all that they get and never say how far they are, so news
 * waits here, where it can still be dropped or put behind the player's turn.
 */
import { announce, interrupt } from '../../../ui/announcements.svelte';
import { topModal } from '../../../ui/navigation/layers.svelte';
import { SETTLING_MS } from './focus';

/** About 270 words a minute, which is unhurried for a screen reader. */
const MS_A_LETTER = 40;
/** The focus moves first, or its words would cut these off. */
const AFTER_FOCUS_MS = SETTLING_MS + 100;
const MOST_LINES = 12;
const MOST_CARDS = 4;

export interface Line {
  text: string;
  /** It tells no more than that this card was played, so it is the first to be dropped. */
  card?: string;
  /** A later line on this topic takes its place. */
  topic?: string;
}

/** Puts the news that has not been heard into one speech. */
type Wording = (news: Line[]) => string;

/** A dialog hides the page's live regions, and no screen reader follows a hidden tab. */
const isHeard = (): boolean => topModal() === 'page' && !document.hidden;

export class Voice {
  private waiting: Line[] = [];
  /** Handed over, each with the time by which it has probably been said. */
  private saying: { line: Line; until: number }[] = [];
  private urgent: Wording | undefined;
  private due = Infinity;
  private timer: ReturnType<typeof setTimeout> | undefined;

  add(...lines: Line[]): void {
    const topics = lines.map(({ topic }) => topic);
    const all = [...this.waiting.filter(({ topic }) => !topic || !topics.includes(topic)), ...lines];
    const stale = all.filter(({ card }) => card).slice(0, -MOST_CARDS);
    this.waiting = all.filter((line) => !stale.includes(line)).slice(-MOST_LINES);
  }

  /** Says what waits, after `ms` and once the last speech is over. */
  sayIn(ms: number): void {
    const now = performance.now();
    const due = Math.max(now + Math.max(ms, AFTER_FOCUS_MS), this.saying.at(-1)?.until ?? 0);
    if (this.waiting.length && due < this.due) this.schedule(due, () => this.sayNow());
  }

  sayNow(): void {
    const lines = this.waiting.splice(0);
    this.stop();
    if (!lines.length) return;
    this.noteSaying(lines);
    announce(lines.map(({ text }) => text).join(' '));
  }

  /** Speaks ahead of all else. What that may cut off counts as news again. */
  cutIn(wording: Wording, say: (text: string) => void = interrupt): void {
    this.urgent = wording;
    this.schedule(performance.now() + AFTER_FOCUS_MS, () => {
      const cutOff = this.saying.filter(({ until }) => until > performance.now()).map(({ line }) => line);
      this.add(...cutOff, ...this.waiting.splice(0));
      say(wording(this.waiting.splice(0)));
      this.saying = [];
    });
  }

  /** What was urgent is no longer true. */
  takeBack(): void {
    if (this.urgent) this.stop();
    interrupt();
  }

  clear(): void {
    this.stop();
    this.waiting = [];
    this.saying = [];
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.due = Infinity;
    this.urgent = undefined;
  }

  private schedule(due: number, speak: () => void): void {
    clearTimeout(this.timer);
    this.due = due;
    this.timer = setTimeout(() => {
      this.stop();
      if (isHeard()) speak();
    }, due - performance.now());
  }

  private noteSaying(lines: Line[]): void {
    let until = performance.now();
    this.saying = lines.map((line) => ({ line, until: (until += line.text.length * MS_A_LETTER) }));
  }
}
