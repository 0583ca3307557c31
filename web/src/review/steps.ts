/** A recorded deal as the pictures that the review steps through: the deal, then each play. */
import { layOut } from '../cards/layout';
import type { DealRecord } from '../protocol';

const PISTI_POINTS = 10;

export interface Step {
  /** The card just played. It is still in its hand here, so that the whole choice can be seen. */
  play: { seat: number; card: string; takes: boolean; bonus: number } | null;
  hands: string[][];
  /** Top card last. Cards that a play takes stay until the next step. */
  pile: string[];
  /** How many cards at the bottom of the pile lay face down. */
  closed: number;
  /** For each side. */
  taken: { cards: number; pistis: number }[];
}

export function stepsOf(record: DealRecord): Step[] {
  const { rules, plays } = record;
  const layout = layOut(record);
  const sides = rules.partners ? 2 : rules.seats;
  const handsAt = (ply: number) =>
    Array.from({ length: rules.seats }, (_, seat) =>
      layout.packet(seat, ply).filter((card) => !plays.slice(0, ply).includes(card)),
    );

  let pile = [...layout.closed, layout.open];
  let closed = layout.closed.length;
  let taken = Array.from({ length: sides }, () => ({ cards: 0, pistis: 0 }));
  const steps: Step[] = [{ play: null, hands: handsAt(0), pile, closed, taken }];

  for (const [ply, card] of plays.entries()) {
    const seat = layout.turn(ply);
    const matches = pile.at(-1)?.[0] === card[0];
    const takes = matches || (card[0] === 'J' && pile.length > 0);
    const scores = matches && pile.length === 1 && (rules.last_card_pisti || ply < plays.length - 1);
    const bonus = !scores ? 0 : card[0] === 'J' ? rules.jack_pisti : PISTI_POINTS;
    pile = [...pile, card];
    if (takes) {
      const { cards, pistis } = taken[seat % sides];
      taken = taken.with(seat % sides, { cards: cards + pile.length, pistis: pistis + Math.sign(bonus) });
    }
    steps.push({ play: { seat, card, takes, bonus }, hands: handsAt(ply), pile, closed, taken });
    if (takes) [pile, closed] = [[], 0];
  }
  return steps;
}
