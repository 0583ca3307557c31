/** A finished game in words, for one reader. */
import { sameSide } from '../../cards/seats';
import { result as t } from '../../i18n/texts';
import type { ChairView, GameResult, Stint } from '../../protocol';
import { seatName, spokenName } from '../../ui/figures/chairs';
import {
  chairsOfStints,
  desertion,
  excuse,
  isWalkover,
  lastStints,
  sharePlayed,
  stintOf,
} from '../../ui/figures/stints';
import type { Side } from '../table/sides';

/** Someone who played more of their turns than this left a game that is rated as played. */
const ALL_BUT_OVER = 0.75;

export function headline(result: GameResult, sides: Side[], reader: string | undefined): string {
  const outcome = stintOf(result, reader)?.outcome;
  if (outcome === 'abandoned') return t.abandoned;
  if (outcome === 'won') return t.won;
  const winner = sides.find((side) => side.index === result.winner);
  if (!winner) return outcome === 'lost' ? t.othersDraw : t.draw;
  const several = winner.seats.length > 1;
  const holders = lastStints(result);
  const stayed = winner.seats.filter((seat) => !holders[seat].left && holders[seat].outcome !== 'abandoned');
  if (!stayed.length) return t.standInWins({ several });
  if (stayed.length < winner.seats.length) {
    const { name, tag } = seatName(chairsOfStints(holders), stayed[0]);
    return t.winner({ name: name + tag, several: false });
  }
  return outcome && !winner.mine && several ? t.lost : t.winner({ name: winner.people, several });
}

/** A sentence for each person who did not see the game through, the reader's first. */
export function remarks(result: GameResult, reader: string | undefined): string[] {
  const { stints } = result;
  const own = stintOf(result, reader);
  const chairs = chairsOfStints(stints);
  const those = (outcome: Stint['outcome']) =>
    stints
      .map((stint, index) => ({ stint, name: spokenName(chairs, index) }))
      .filter(({ stint }) => stint.outcome === outcome)
      .filter(({ stint }) => stint !== own && stint === stintOf(result, stint.player?.id));
  const others = [
    ...those('abandoned').map(({ stint, name }) =>
      desertion(result, stint) === 'left' ? t.otherLeft({ name }) : t.otherStoodIn({ name }),
    ),
    ...those('uncounted').map(({ stint, name }) =>
      excuse(result, stint) === 'late' ? t.otherCameLate({ name }) : t.otherWalkedOutOn({ name }),
    ),
  ];
  if (result.rated) others.push(...ratingRemarks(result, own));
  if (own?.outcome === 'uncounted')
    return [excuse(result, own) === 'late' ? t.youCameLate : t.youWalkedOutOn, ...others];
  if (own?.outcome !== 'abandoned') return others;
  return [desertion(result, own) === 'left' ? t.youLeft : t.youStoodIn, ...others];
}

/** What someone else's going has done to its winner, and to the reader's rating. */
function ratingRemarks(result: GameResult, own: Stint | undefined): string[] {
  const { stints, totals, options } = result;
  const said = isWalkover(result) ? [t.walkover] : [];
  const dealtIn = stints.slice(0, options.seats);
  if (!own || !dealtIn.includes(own)) return said;
  const wentEarly = (stint: Stint) => sharePlayed(stints, stint) <= ALL_BUT_OVER;
  const quitters = stints.filter(({ outcome }) => outcome === 'abandoned');
  if (own.outcome === 'lost' && quitters.length) said.push(quitters.some(wentEarly) ? t.spared : t.asPlayed);
  const gone = dealtIn.filter(({ outcome }) => outcome === 'abandoned' || outcome === 'uncounted');
  if (
    own.outcome === 'won' &&
    gone.some((stint) => wentEarly(stint) && !sameSide(stint.seat, own.seat, totals.length))
  )
    said.push(t.partGain);
  return said;
}

/** Whether the person or computer now in this chair won, wherever they sat then. */
export function holdsWinner({ stints }: GameResult, { player, computer }: ChairView): boolean {
  return stints.some(
    (stint) => stint.outcome === 'won' && stint.computer === computer && stint.player?.id === player?.id,
  );
}
