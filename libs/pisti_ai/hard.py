"""Hard asks its network what each card is worth, and searches where the doubt is larger than the gap."""

import math
from random import Random
from typing import NamedTuple

from pisti_ai.bluff.answering import weigh_answers
from pisti_ai.bluff.claiming import claim_chance, weigh_claims
from pisti_ai.estimates import Estimates
from pisti_ai.fast.jit import Array
from pisti_ai.fast.match import DEAL_POINTS
from pisti_ai.position import Position, one_of_each_kind, place_of_kind
from pisti_ai.race import LEAST_BATCHES, Care, race
from pisti_ai.reading import Reading
from pisti_rules import DECK, Move, Rules, SeatView, answer_move, card_move, seat_view, start_deal

# By seats and partners: the points that a millisecond's search must gain, for a play and for a judgement.
# They aim at 2 ms for a turn, and 30 for a seat's judgement.
_PRICES = {
    (4, True): (0.0024, 0.003),
    (4, False): (0.0012, 0.0013),
    (3, False): (0.0013, 0.0026),
    (2, False): (0.0024, 0.011),
}
_PRICE_IN_MATCH = 1.8
"""A match raises the doubts, and would make each turn that much longer."""
_ACCURACY = 0.06
_NO_CARE = Care(math.inf)


class Estimate(NamedTuple):
    move: Move
    points: float
    """The expected final margin: own side's points minus the mean of the others'."""
    error: float
    """The standard error of its distance from the best move."""


class Options(NamedTuple):
    """Where the seat may claim."""

    face_up: list[Estimate]
    """Best first, like the next."""
    face_down: list[Estimate]
    claim_chance: float
    """How often Hard lays the best of `face_down`, and not the best of `face_up`."""
    lie_challenged: float


def warm_up() -> None:
    """Compile the kernels, or load them from Numba's cache."""
    Estimates(Reading(Position.of(seat_view(start_deal(Rules(), 3, DECK), 0))), 0).search([0], 1)


def play(position: Position, seed: int, effort: float) -> Move:
    if position.view.asked:
        return answer_move(challenge=_draw(seed) < weigh_answers(position).challenge_chance)
    if position.stake:
        # The same search with a matching card and without, so that its time tells nothing.
        options = weigh_options(position, seed, _NO_CARE)
        return (options.face_down if _draw(seed) < options.claim_chance else options.face_up)[0].move
    cards = position.playable
    if len(one_of_each_kind(cards)) == 1:
        return cards[0]
    estimates = Estimates(Reading(position), seed)
    if position.in_last_packet and _may_end_match(position.view):
        # Only winning counts then, which the network's points can miss by far.
        estimates.search_all(LEAST_BATCHES)
    return estimates.cards[race(position, estimates, playing_care(position.view, effort))]


def weigh(position: Position, seed: int, *, search: bool = True) -> list[Estimate]:
    """Every card of the hand, Hard's own choice first and the rest by their points."""
    estimates = Estimates(Reading(position), seed)
    if search and position.in_last_packet:
        # With so few cards unknown, the network is at its worst and the search at its best.
        estimates.search_all(LEAST_BATCHES)
    best = race(position, estimates, _judging_care(position.view) if search else _NO_CARE)
    return _ranked(position, estimates, estimates.points, best)


def weigh_options(position: Position, seed: int, care: Care | None = None, *, search: bool = True) -> Options:
    estimates = Estimates(Reading(position), seed)
    if search and (position.view.match or position.in_last_packet):
        estimates.search_claims(LEAST_BATCHES)
    up = race(position, estimates, (care or _judging_care(position.view)) if search else _NO_CARE)
    ups, believed, challenged = estimates.points.reshape(3, -1)
    downs, down, lie_challenged = weigh_claims(position, estimates.cards, believed, challenged)
    return Options(
        _ranked(position, estimates, ups, up),
        _ranked(position, estimates, downs, down, claim=True),
        claim_chance(position, estimates.cards[down], float(downs[down] - ups[up])),
        lie_challenged,
    )


def playing_care(view: SeatView, effort: float = 1) -> Care:
    price, _ = _PRICES[view.rules.seats, view.rules.partners]
    return Care(price * (_PRICE_IN_MATCH if view.match else 1) / effort)


def _judging_care(view: SeatView) -> Care:
    _, price = _PRICES[view.rules.seats, view.rules.partners]
    return Care(price, _ACCURACY)


def _may_end_match(view: SeatView) -> bool:
    return bool(view.match and max(view.match.totals) + DEAL_POINTS[view.rules.bluff] >= view.match.target)


def _draw(seed: int) -> float:
    """Not from the search's stream, which has shaped the figures that the draw is compared with."""
    return Random(f"mix:{seed}").random()


def _ranked(
    position: Position, estimates: Estimates, points: Array, best: int, *, claim: bool = False
) -> list[Estimate]:
    """A card that comes out above the best does so by too little to excuse its looks."""
    first = claim * len(estimates.cards)
    doubts = estimates.doubts_against(first + best)[first:]
    numbers = {card: place_of_kind(card, estimates.cards) for card in position.view.hand}
    order = sorted(
        numbers,
        key=lambda card: (card != estimates.cards[best], numbers[card] != best, -points[numbers[card]]),
    )
    return [
        Estimate(
            card_move(card, claim=claim),
            float(min(points[numbers[card]], points[best])),
            math.sqrt(doubts[numbers[card]]),
        )
        for card in order
    ]
