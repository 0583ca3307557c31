"""What each style's rule of thumb says of a hand: it seldom holds a card that it would rather have played.

This comes close to where the search's guesses put the cards, at a hundredth of the cost, by taking each
unknown card of a hand to be independent of the others.
"""

import math

import numpy as np

from pisti_ai.fast.belief import KINDS, RICH_CARDS, chance_by_scores, take_hand, weigh_line_ups
from pisti_ai.fast.habits import score_by_habit
from pisti_ai.fast.jit import Record, inner
from pisti_ai.fast.model import CARELESS, COUNTER, EXPERT, STYLES
from pisti_ai.fast.table import JACK, SEATS
from pisti_ai.fast.tells import RANK_COUNT, seat_after

INFERENCE = np.dtype(
    [
        ("unseen", "f8", KINDS),
        ("odds", "f8", (SEATS, STYLES, KINDS)),  # that the seat holds a card, against its average card
        ("evidence", "f8", (SEATS, STYLES)),  # the likelihood of its plays in this packet
        ("style_chances", "f8", (SEATS, STYLES)),
    ],
    align=True,
)
CARD_OF_KIND = np.array([*range(3, 4 * RANK_COUNT, 4), *RICH_CARDS])
_EXPERT_TEMPERATURE = 0.3
"""An expert is taken for a counter that strays this far, since its own network is too slow to ask."""


@inner
def infer(belief: Record, table: Record, scratch: Record, inference: Record) -> None:
    """`scratch.unseen` must be the table's."""
    for rank in range(RANK_COUNT):
        inference.unseen[rank] = scratch.unseen[rank]
    for rich in range(len(RICH_CARDS)):
        inference.unseen[RANK_COUNT + rich] = belief.rich_unseen[rich]
        inference.unseen[RICH_CARDS[rich] >> 2] -= belief.rich_unseen[rich]
    for seat in range(table.seats):
        for style in range(STYLES):
            inference.evidence[seat, style] = 1
            for kind in range(KINDS):
                inference.odds[seat, style, kind] = 1
    for steps in range(1, table.seats):
        seat = seat_after(table, steps)
        for ply in range(belief.packet_start + seat, belief.ply, table.seats):
            if belief.telling[ply] and table.held[seat]:
                _weigh_play(belief, belief.history[ply], table.held[seat], scratch, inference)
        for style in range(STYLES):
            _scale(inference, seat, style, table.held[seat])
    weigh_line_ups(belief, inference.evidence, belief.running_weights, inference.style_chances)


@inner
def _weigh_play(belief: Record, table: Record, unknown: int, scratch: Record, inference: Record) -> None:
    seat, held = table.turn, table.held[table.turn]
    known = held - unknown
    take_hand(table, seat, belief)
    for slot in range(known, held):
        # A jack changes no other card's score.
        table.hands[seat, slot] = 4 * JACK
    inference.evidence[seat, 0] /= held
    for style in range(CARELESS, EXPERT):
        # A counter's scores also stand for an expert's.
        last = EXPERT if style == COUNTER else style
        table.hands[seat, known] = 4 * JACK
        score_by_habit(table, style, scratch)
        for each in range(style, last + 1):
            scratch.alone[each] = _chance(scratch, known, held, each)
            inference.evidence[seat, each] *= scratch.alone[each]
        for kind in range(KINDS):
            if inference.unseen[kind] > 0:
                table.hands[seat, known] = CARD_OF_KIND[kind]
                score_by_habit(table, style, scratch)
                for each in range(style, last + 1):
                    inference.odds[seat, each, kind] *= (
                        _chance(scratch, known + 1, held, each) / scratch.alone[each]
                    )


@inner
def _chance(scratch: Record, cards: int, held: int, style: int) -> float:
    temperature = _EXPERT_TEMPERATURE if style == EXPERT else scratch.model.temperature[style]
    return chance_by_scores(scratch.scores, cards, held, temperature)


@inner
def _scale(inference: Record, seat: int, style: int, unknown: int) -> None:
    weighted, cards = 1e-9, 1e-9
    for kind in range(KINDS):
        weighted += inference.unseen[kind] * inference.odds[seat, style, kind]
        cards += inference.unseen[kind]
    for kind in range(KINDS):
        inference.odds[seat, style, kind] *= cards / weighted
    # A second card that explains the play, such as one of the same rank, adds nothing to the first.
    mean = weighted / cards
    inference.evidence[seat, style] *= (
        math.exp(unknown * math.log(mean)) if mean < 1 else 1 + unknown * (mean - 1)
    )


@inner
def mixed_odds(inference: Record, seat: int, kind: int) -> float:
    odds = 0.0
    for style in range(STYLES):
        odds += inference.style_chances[seat, style] * inference.odds[seat, style, kind]
    return odds
