"""What holds in every deal, under every option."""

import random
import re
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pisti_rules import (
    DECK,
    PLAYS_PER_DEAL,
    IllegalPlayError,
    MalformedError,
    Rules,
    captured_cards,
    score,
    seat_view,
    start_deal,
    takes,
)

ALL_RULES = [
    Rules(seats, partners, jack_pisti, last_card_pisti)
    for seats, partners in [(2, False), (3, False), (4, False), (4, True)]
    for jack_pisti in (0, 20)
    for last_card_pisti in (True, False)
]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)


@st.composite
def histories(draw):
    """Every position of one deal. Players mostly capture when they can, so that piştis are common."""
    rules, rng = draw(st.sampled_from(ALL_RULES)), random.Random(draw(st.integers(0, 2**32)))
    deck = rng.sample(DECK, len(DECK))
    for place, jack in zip(
        [3, 51, 50, 49][: draw(st.integers(0, 4))], ["JC", "JD", "JH", "JS"], strict=False
    ):
        deck[deck.index(jack)], deck[place] = deck[place], jack
    history = [deal := start_deal(rules, rng.randrange(rules.seats), deck)]
    while not deal.over:
        hand = deal.hands[deal.turn]
        captures = [card for card in hand if deal.pile and takes(card, deal.pile[-1])]
        history.append(deal := deal.play(rng.choice(captures if captures and rng.random() < 0.8 else hand)))
    return history


@seeded
@given(histories())
def test_every_card_is_in_exactly_one_place(history):
    assert len(history) == PLAYS_PER_DEAL + 1
    for deal in history:
        table = () if deal.over else deal.pile + (() if deal.captures else deal.closed)
        stock = deal.deck[len(DECK) - deal.stock :]
        places = [*deal.hands, *captured_cards(deal), table, stock]
        assert sorted(card for place in places for card in place) == sorted(DECK)


@seeded
@given(histories())
def test_points_add_up(history):
    deal = history[-1]
    sides = score(deal)
    sizes = sorted(side.cards for side in sides)
    most_cards = 3 if sizes[-1] > sizes[-2] else 0
    assert sum(sizes) == 52
    assert sum(side.points for side in sides) == 13 + most_cards + sum(c.bonus for c in deal.captures)


@seeded
@given(histories())
def test_a_view_holds_no_hidden_card(history):
    for deal in history:
        public = {deal.open, *deal.buried, *deal.plays}
        for seat in range(deal.rules.seats):
            took_first = deal.captures and deal.captures[0].seat == seat
            known = public | set(deal.hands[seat]) | set(deal.closed if took_first else ())
            assert set(re.findall(r"'(\w\w)'", repr(asdict(seat_view(deal, seat))))) == known


@seeded
@given(histories())
def test_buried_jacks_reach_the_dealer_in_the_last_hand(history):
    first = history[0]
    last_packets = history[PLAYS_PER_DEAL - 4 * first.rules.seats]
    assert first.open[0] != "J"
    assert set(first.buried) <= set(last_packets.hands[first.dealer])


@seeded
@given(histories(), st.integers(0, PLAYS_PER_DEAL))
def test_only_a_card_in_the_hand_in_turn_can_be_played(history, ply):
    deal = history[ply]
    for card in set(DECK) - set(deal.hands[deal.turn]):
        with pytest.raises(IllegalPlayError):
            deal.play(card)


def test_there_is_no_running_score():
    with pytest.raises(MalformedError, match="only a finished deal"):
        score(start_deal(Rules(), 0, DECK))
