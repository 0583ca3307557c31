"""Positions in which any good player knows the card."""

import pytest

from pisti_ai import choose, hard
from pisti_ai.manners import looks_like_blunder
from pisti_ai.position import Position
from pisti_ai.reading import Reading
from pisti_ai.search import Search
from pisti_rules import Rules
from tests.ai.deals import in_turn, position, turns

POSITIONS = {
    "takes a rich pile with the jack": (position("TD", "2C AH", "JS 9S KS 4S"), {"JS"}),
    "matches and keeps the jack": (position("TD", "2C 9H", "JS 9S KS 4S"), {"9S"}),
    "captures with the ten of diamonds": (position("5C", "TH", "TS TD KS 4S"), {"TD"}),
    "keeps the jack off an empty table": (position("5C", "5D", "JS 9S KS 4S"), {"9S", "KS", "4S"}),
    "keeps its point cards off the pile": (position("5C", "8D", "TD 2C KS 4S"), {"KS", "4S"}),
    "leads a rank that it holds three of": (position("5C", "5D", "9C 9D 9S KS"), {"9C", "9D", "9S"}),
    "leads the rank that the next seat passed over": (position("8C", "3C QC JC", "8S 3S QS KS"), {"8S"}),
    "counts the closed cards that it saw": (position("5C", "5D 6C 7C JC", "QS 9S KS", "9C 9D 9H"), {"9S"}),
    "scores jack on jack in the coffeehouse": (
        position("5C", "5D JC", "JS 9S KS 4S", rules=Rules.coffeehouse()),
        {"JS"},
    ),
}


@pytest.mark.parametrize("name", POSITIONS)
def test_hard(name):
    view, good = POSITIONS[name]
    assert {choose(view, "hard", seed=seed) for seed in range(5)} <= good


def test_an_apparent_blunder_is_played_only_for_a_real_gain():
    gains = []
    for deal in turns(32):
        spot = Position.of(in_turn(deal))
        hand = spot.view.hand
        natural = [slot for slot, card in enumerate(hand) if not looks_like_blunder(spot, card)]
        if 0 < len(natural) < len(hand) and looks_like_blunder(spot, card := hard.play(spot, 0, 1)):
            points = Search(Reading(spot), 1).run(hand, 512).mean(axis=0)
            gains.append(points[hand.index(card)] - points[natural].max())
    assert len(gains) > 5
    assert min(gains) > -0.1  # the second search has noise of its own
    assert sum(gains) / len(gains) > 0.3
