"""The compiled rules and guesses, against pisti_rules."""

import pytest

from pisti_ai import advise
from pisti_ai.fast.table import CARDS, NONE
from pisti_ai.position import Position
from pisti_ai.reading import Reading
from pisti_ai.search import Search
from pisti_rules import DECK, RANKS, captured_cards, card_points, public_view, score
from tests.ai.deals import BLUFF_TABLES, in_turn, turns

BLUFF_TURNS = [deal for deal in turns(24, tables=BLUFF_TABLES) if not deal.asked]


def test_the_last_card_is_worth_exactly_the_final_score():
    for deal in (deal for deal in turns(400) if len(deal.plays) == 47):
        view = in_turn(deal)
        others = [side.points for side in score(deal.play(view.hand[0]))]
        own = others.pop(deal.rules.side_of(view.seat))
        assert advise(view, seed=0)[0].points == pytest.approx(own - sum(others) / len(others), abs=0.01)


def test_the_compiled_table_follows_every_play():
    for deal in (*turns(40), *BLUFF_TURNS):
        table = Reading(Position.of(in_turn(deal))).table
        taken, leader = captured_cards(deal), deal.dealer + 1
        sides = range(deal.rules.sides)
        assert table["top"] == (RANKS.index(deal.pile[-1][0]) if deal.pile else NONE)
        assert table["pile_size"] == len(deal.pile) + 3 * (not deal.captures)
        assert [table["cards"][side] for side in sides] == [
            len(taken[deal.rules.side_of(leader + side)]) for side in sides
        ]


def test_guesses_keep_every_known_card_in_its_place():
    for deal in (*turns(20), *BLUFF_TURNS):
        view = in_turn(deal)
        Search(reading := Reading(Position.of(view)), 0)
        guess = [CARDS[number] for number in reading.beliefs[0]["guess"]]
        assert sorted([*guess, view.open]) == sorted(DECK)
        for card in filter(None, (*view.plays, *view.hand, *view.buried, view.bottom)):
            assert guess.index(card) // 4 == deal.deck.index(card) // 4 - 1
        assert set(view.closed) <= set(guess[48:])


def test_the_compiled_table_and_the_position_score_what_the_seat_has_seen():
    for deal in BLUFF_TURNS:
        view, sides = in_turn(deal), range(deal.rules.sides)
        seen, taken, position = {view.open, *view.plays}, captured_cards(deal), Position.of(view)
        right = [
            side.bonus + sum(card_points(card) for card in cards if card in seen)
            for side, cards in zip(public_view(deal).sides, taken, strict=True)
        ]
        assert position.points == right
        right[deal.rules.side_of(view.seat)] += sum(map(card_points, view.closed))
        table = Reading(position).table
        assert [table["points"][n] for n in sides] == [
            right[deal.rules.side_of(deal.dealer + 1 + n)] for n in sides
        ]
