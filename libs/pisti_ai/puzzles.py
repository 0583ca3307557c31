"""Finds positions where a weak player misses a clearly best card, for a reason that a person can see."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple, get_args

from pisti_ai.coach import judge, seed_of
from pisti_ai.lessons import habit_for
from pisti_ai.levels import choose
from pisti_ai.position import Position, kind_of, one_of_each_kind
from pisti_ai.reasons import reason_for
from pisti_protocol.advice import Habit, JudgedPlay, JudgeName, ReasonKind
from pisti_protocol.training import StockPuzzle
from pisti_rules import DECK, JACK, Card, DealRecord, Rules, card_points, replay, seat_view, start_deal

LEAST_COST = 1.0
"""In points: what the obvious card must lose."""
TRIES_PER_DEAL = 4
LARGEST_SHARE = 0.24
"""Of the stock, for one reason, and for one piece of advice."""
TABLES = (Rules(), Rules(2, False), Rules(), Rules(4, False), Rules(), Rules(3, False))
PLAYERS = ("easy", "medium", "step4")
"""Each goes wrong in its own way."""
_PLIES_PER_STAGE = 16
SUBTLETY: dict[ReasonKind, float] = {
    "jack_capture": 0,
    "jack_takes_points": 0,
    "rank_gone": 0,
    "rank_held": 0.5,
    "pair": 0.5,
    "pile_lacks_points": 0.5,
    "safest": 1,
    "keeps_points": 1,
    "next_lacks": 1.5,
}


class _Candidate(NamedTuple):
    position: Position
    obvious: Card
    answer: Card

    @property
    def reason(self) -> ReasonKind:
        return reason_for(self.position, self.answer, best=self.answer).kind

    @property
    def habit(self) -> Habit | None:
        return habit_for(self.position, self.obvious, best=self.answer)

    @property
    def traits(self) -> tuple[object, ...]:
        """What a stock should vary in."""
        view = self.position.view
        return self.reason, self.habit, ("stage", view.ply // _PLIES_PER_STAGE), ("hand", len(view.hand))


def find_puzzles(seed: int) -> Iterator[StockPuzzle]:
    """Without end, at most one from a deal. Each deal is searched first for what the stock has least of."""
    found: Counter[object] = Counter()
    for number in count():
        so_far = sum(found[reason] for reason in SUBTLETY)
        record, candidates = _practice_deal(TABLES[so_far % len(TABLES)], Random(f"puzzles:{seed}:{number}"))
        wanted = [
            each
            for each in candidates
            if max(found[each.reason], found[each.habit]) <= LARGEST_SHARE * so_far
        ]
        wanted.sort(key=lambda each: sum(found[trait] for trait in each.traits))
        for candidate in wanted[:TRIES_PER_DEAL]:
            if play := _confirmed(candidate):
                found.update(candidate.traits)
                yield _puzzle(replace(record, plays=record.plays[: play.ply]), play)
                break


def in_order(puzzles: Iterable[StockPuzzle]) -> list[StockPuzzle]:
    """The easier ones first, but where it can be, with another reason and table than those just before."""
    waiting, ordered = sorted(puzzles, key=_difficulty), list[StockPuzzle]()

    def repeats(puzzle: StockPuzzle) -> tuple[bool, bool, bool]:
        reasons = [each.play.cards[0].reason.kind for each in ordered[-3:]]
        reason, rules = puzzle.play.cards[0].reason.kind, puzzle.record.rules
        return (
            reason in reasons[-1:],
            reason in reasons,
            any(each.record.rules == rules for each in ordered[-1:]),
        )

    while waiting:
        waiting.remove(next_one := min(waiting, key=repeats))
        ordered.append(next_one)
    return ordered


def _difficulty(puzzle: StockPuzzle) -> float:
    """It grows with the cards to remember and to choose from, and falls with the answer's lead."""
    play = puzzle.play
    best = play.cards[0]
    lead = best.points - next(each.points for each in play.cards if each.card not in play.solutions)
    # It takes nerve to leave a large pile, even one without points.
    pile = len(replay(puzzle.record).pile) / 6 if best.reason.kind == "pile_lacks_points" else 0
    return SUBTLETY[best.reason.kind] + pile + play.ply / 24 + len(play.cards) / 4 - min(lead, 3) / 2


def _stands_out(position: Position, card: Card) -> bool:
    """Whether the card's reason agrees with the help's advice, and holds for no other kind in the hand."""
    hand, unseen = position.view.hand, position.others_may_hold
    rivals = [other for other in hand if kind_of(other) != kind_of(card) and other[0] != JACK]
    match reason_for(position, card, best=card).kind:
        case "jack_capture" | "jack_takes_points":
            return position.worth_a_jack
        case "pile_lacks_points":
            return not card_points(card) and all(unseen(card) < unseen(other) for other in rivals)
        case "next_lacks":
            return all(unseen(other) and other[0] not in position.next_passed for other in rivals)
        case "rank_gone" | "rank_held" | "pair" | "safest" | "keeps_points":
            # Between cards that are equally safe, the one to keep is the one that scores.
            safer = all(
                (unseen(card), card_points(card)) < (unseen(other), card_points(other)) for other in rivals
            )
            return safer and (unseen(card) <= 1 or position.held(card) > 1 or all(map(card_points, rivals)))
    return False


def _practice_deal(rules: Rules, random: Random) -> tuple[DealRecord, list[_Candidate]]:
    player, deck = random.choice(PLAYERS), tuple(random.sample(DECK, len(DECK)))
    deal, candidates = start_deal(rules, random.randrange(rules.seats), deck), []
    while not deal.over:
        view = seat_view(deal, deal.turn)
        position, obvious = Position.of(view), choose(view, player, seed=random.getrandbits(32))
        # No solver would lead the jack, so a puzzle must not be about that.
        if not position.matches(obvious) and (position.pile or obvious[0] != JACK):
            others = one_of_each_kind(card for card in view.hand if card[0] != obvious[0])
            candidates += [_Candidate(position, obvious, c) for c in others if _stands_out(position, c)]
        deal = deal.play(obvious)
    return DealRecord(rules, deal.dealer, deck, deal.plays), candidates


def _confirmed(candidate: _Candidate) -> JudgedPlay | None:
    """The judgement that a review would give, if the judge that only searches agrees with it."""
    view, plays = candidate.position.view, []
    for by in get_args(JudgeName):
        play = judge(view, candidate.obvious, seed=seed_of(view), by=by).play
        if candidate.answer not in play.solutions or play.lost < LEAST_COST or not play.habit:
            return None
        plays.append(play)
    return plays[0]


def _puzzle(record: DealRecord, play: JudgedPlay) -> StockPuzzle:
    digest = hashlib.sha256(repr(record).encode()).hexdigest()
    return StockPuzzle(id=f"{digest[:16]}-{play.ply}", record=record, play=play)
