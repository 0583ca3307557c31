/** What a player can ask about the table. No answer tells more than a glance at it would. */
import { cardName, cardNames } from '../../../i18n/cards';
import { labelled, listText } from '../../../i18n/punctuation';
import { bluff, common, narration as t, table as atTable } from '../../../i18n/texts';
import { openClaim } from '../bluff/claims';
import { cardsTaken, pileText } from '../middle';
import { sidesOf } from '../sides';
import { ownTurn } from '../turns';
import type { Plays } from './plays';
import {
  computerIsNext,
  handText,
  holdUpText,
  joined,
  type Moment,
  nameAt,
  sentence,
  underStockText,
} from './words';

export type Question = keyof typeof t.questions;

export interface Situation {
  now: Moment;
  plays: Plays;
  /** Left on the turn's clock. */
  seconds: number | null;
}

function hand({ now }: Situation): string {
  const laid = openClaim(now.deal)?.seat === now.you?.seat && now.you?.face_down.at(-1);
  return joined([handText(now), laid && sentence(bluff.onlyYouSee({ card: cardName(laid) }))]);
}

function pile({ now, plays }: Situation): string {
  const { deal } = now;
  const claim = openClaim(deal);
  return joined([
    sentence(pileText(deal)),
    claim && plays.move(now, claim.ply).text,
    sentence(atTable.stock({ count: deal.stock })),
    underStockText(deal),
  ]);
}

/** Like the scoreboard, it has no points for the deal in play, which would give the closed cards away. */
function score({ now }: Situation): string {
  const { table, deal } = now;
  const { target, bluff: bluffing } = table.options;
  const sides = sidesOf(now);
  const totals = listText(sides.map(({ name, index }) => `${name} ${table.game?.totals[index]}`));
  const heaps = sides.map(({ name, index }) => {
    const { cards, pistis, bonus } = deal.sides[index];
    const heap = atTable.heap({ side: name, cards, pistis: pistis.length });
    return sentence(listText(bluffing && bonus ? [heap, bluff.bonus({ points: bonus })] : [heap]));
  });
  const match = !!target || deal.number > 1;
  return joined([
    match && t.totals({ totals }),
    !!target && sentence(common.matchTo({ target })),
    match && t.thisDeal,
    ...heaps,
  ]);
}

function clock({ now, seconds }: Situation): string {
  const { table, deal } = now;
  const holdUp = holdUpText(now);
  if (holdUp || deal.turn === null) return holdUp || t.over;
  const theirs = openClaim(deal) ? bluff.toAnswer : atTable.toPlay;
  const unclocked = !table.options.clock || !computerIsNext(now);
  return joined([
    sentence(ownTurn(now) ? atTable.yourTurn : theirs({ name: nameAt(now, deal.turn) })),
    seconds === null ? unclocked && t.noClock : t.secondsLeft({ seconds }),
    seconds !== null && table.paused && sentence(atTable.paused),
  ]);
}

function lastPlays({ now, plays }: Situation): string {
  return joined(plays.recent(now)) || t.noPlays;
}

function capture({ now }: Situation): string {
  const last = now.deal.last_capture;
  if (!last) return t.noCapture;
  const cards = cardsTaken(last, now.you);
  const seen = cards.filter((card) => card !== null);
  return t.captured({
    name: nameAt(now, last.seat),
    cards: cardNames(seen),
    hidden: cards.length - seen.length,
  });
}

function keys({ now }: Situation): string {
  const asking = questionsFor(now).map((name) => t.questions[name]);
  return joined([
    ...asking.map(({ key, label }) => sentence(labelled(key, label))),
    now.you && t.playKeys({ key: t.goOnKey }),
    now.you && now.table.options.bluff && t.bluffKeys,
  ]);
}

export const ANSWERS: Record<Question, (situation: Situation) => string> = {
  hand,
  pile,
  score,
  clock,
  plays: lastPlays,
  capture,
  keys,
};

export function questionsFor({ you }: Moment): Question[] {
  return (Object.keys(ANSWERS) as Question[]).filter((name) => you || name !== 'hand');
}
