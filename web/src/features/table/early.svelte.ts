import { cardName } from '../../i18n/cards';
import { table as t } from '../../i18n/texts';
import type { TableUpdate } from '../../protocol';
import { pauseIsWanted } from '../../state/pause.svelte';
import { announce } from '../../ui/announcements.svelte';
import { openClaim } from './bluff/claims';
import { FLIGHT_MS } from './motion.svelte';

/** The second half of a double tap comes within this time of the card that it played. */
const DOUBLE_TAP_MS = 400;

/** What a choice is made from. If any of it changes, the player has not chosen for the turn that comes. */
function situation({ table, you }: TableUpdate): string | null {
  if (!you || table.phase !== 'playing' || table.guided || table.chairs[you.seat].held) return null;
  if (table.tea_break) return null;
  const deal = table.game?.deal;
  // The answer changes the pile, and must not set off a card.
  if (deal?.turn === you.seat && openClaim(deal)) return null;
  return `${deal?.id} ${you.occupancy} ${you.hand}`;
}

/** A card pressed before the player's turn, and played when that comes. A pause holds it back. */
export class EarlyCard {
  card = $state<string | null>(null);
  private situation = $state<string | null>(null);
  private justPlayed = $state(false);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private paused = false;
  /** Whoever presses a card during another tab's pause is back at the table. */
  private chosenInPause = false;

  readonly allowed = $derived(this.situation !== null);
  readonly choosable = $derived(this.allowed && !this.justPlayed);

  constructor(private readonly play: (card: string) => void) {}

  choose(card: string): void {
    if (!this.choosable) return;
    this.card = card;
    this.chosenInPause = this.paused;
    announce(t.earlyChosen({ card: cardName(card) }));
  }

  takeBack(): void {
    if (this.card) announce(t.earlyTakenBack);
    this.drop();
  }

  drop(): void {
    clearTimeout(this.timer);
    this.card = null;
  }

  notePlay(): void {
    this.drop();
    this.justPlayed = true;
    setTimeout(() => (this.justPlayed = false), DOUBLE_TAP_MS);
  }

  follow(update: TableUpdate): void {
    const now = situation(update);
    if (now !== this.situation) this.drop();
    this.situation = now;
    this.paused = update.table.paused;
    const { card } = this;
    if (!card || update.table.game?.deal.turn !== update.you?.seat) return;
    // The card before it lands first.
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.heldBack() || this.play(card), FLIGHT_MS);
  }

  /** The view that ends the pause starts the timer again. */
  private heldBack(): boolean {
    return pauseIsWanted() || (this.paused && !this.chosenInPause);
  }
}
