"""What the playout network reads from the other seats' plays."""

import numpy as np
import pytest

from pisti_ai.fast.jit import kernel
from pisti_ai.fast.table import JACK
from pisti_ai.fast.tells import read_hands
from pisti_ai.position import Position
from pisti_ai.reading import Reading
from pisti_rules import RANKS
from tests.ai.deals import in_turn, position, turns

NEXT, PARTNER, PREVIOUS = 1, 2, 3


@kernel
def read_now(beliefs, scratches):
    read_hands(beliefs[0].history[beliefs[0].ply], scratches[0])


def chances(view):
    """By places after the seat in turn, and by rank."""
    reading = Reading(Position.of(view))
    read_now(reading.beliefs, reading.scratches)
    return reading.scratches[0]["chances"]


def test_a_seat_that_left_a_lone_card_does_not_hold_its_rank():
    held = chances(position("5C", "5D 8H QC", "8S 3S QS KS"))
    eight, three = RANKS.index("8"), RANKS.index("3")
    assert held[PREVIOUS, eight] < 0.02
    assert held[PREVIOUS, three] > 0.1


def test_a_seat_that_led_a_risky_rank_often_holds_another():
    held = chances(position("5C", "5D 8H QC", "8S 3S QS KS"))
    assert held[PARTNER, RANKS.index("8")] > 1.3 * held[NEXT, RANKS.index("8")]


def test_the_chances_come_true_about_as_often_as_they_say():
    said, held = [], []
    for deal in turns(16):
        seats, read = deal.rules.seats, chances(in_turn(deal))
        for steps in range(1, seats):
            ranks = {card[0] for card in deal.hands[(deal.turn + steps) % seats]}
            said.extend(read[steps, : len(RANKS)])
            held.extend(rank in ranks for rank in RANKS)
    said, held = np.array(said), np.array(held)
    assert ((said >= 0) & (said <= 1)).all()
    for band in (said < 0.1, (said >= 0.1) & (said < 0.4), said >= 0.4):
        assert held[band].mean() == pytest.approx(said[band].mean(), abs=0.1)


def test_a_buried_jack_is_known_to_be_in_the_dealers_last_hand():
    late = [deal for deal in turns(5) if deal.buried and len(deal.plays) == 48 - 4 * deal.rules.seats]
    assert late
    for deal in late:
        assert chances(in_turn(deal))[deal.rules.seats - 1, JACK] == 1
