"""The players between Medium and Hard, which go by the value network alone."""

import json
import math
import pickle
import subprocess
import sys
from dataclasses import replace
from importlib.resources import files
from random import Random

import numpy as np
import pytest

from pisti_ai import choose
from pisti_ai.learner import Mind, forgotten, play
from pisti_ai.position import Position
from pisti_ai.reading import Reading
from pisti_ai.value.prediction import predict
from pisti_protocol.ladder import STEPS
from pisti_rules import MatchView
from tests.ai.deals import BLUFF_TABLES, EVERY_TABLE, in_turn, position, turns

LEARNERS = (*STEPS[3:-1], "network")


@pytest.mark.parametrize("player", ["step2", *LEARNERS])
def test_every_move_is_legal_and_no_pisti_is_passed_up(player):
    for seed, deal in enumerate(turns(16, tables=[*EVERY_TABLE, *BLUFF_TABLES])):
        move = choose(view := in_turn(deal), player, seed=seed)
        assert move in deal.legal_moves
        assert view.asked or move[:2] in Position.of(view).playable


@pytest.mark.parametrize("player", LEARNERS)
def test_no_card_is_played_at_random(player):
    for view in map(in_turn, turns(3)):
        assert len({choose(view, player, seed=seed) for seed in range(3)}) == 1


def test_the_higher_steps_remember_more_of_the_cards_that_have_gone():
    def leads_the_rank_that_is_gone(player):
        views = (
            position(
                f"{gone}{a}", f"{gone}{b} {gone}{c} JC 3C 4C 5C JD", " ".join(f"{rank}S" for rank in "79K")
            )
            for gone in "79K"
            for a, b, c in ("CDH", "CHD", "DCH", "DHC", "HCD", "HDC")
        )
        # The first capturer is another seat.
        return sum(choose(view, player, seed=0)[0] == view.open[0] for view in views)

    assert leads_the_rank_that_is_gone("step4") < leads_the_rank_that_is_gone("step6")
    assert leads_the_rank_that_is_gone("network") == 18


def test_only_a_mind_that_attends_notices_what_the_next_seat_passed_over():
    passed_eight = position("3C", "8C QC JC", "8S 3S QS KS")
    passed_three = position("8C", "3C QC JC", "8S 3S QS KS")
    assert [choose(view, "network", seed=0) for view in (passed_eight, passed_three)] == ["3S", "8S"]
    eight, three = (
        play(Position.of(view), Mind(0, 0, 0), Random(0)) for view in (passed_eight, passed_three)
    )
    assert eight == three


def test_a_forgotten_card_stays_forgotten_and_the_pile_is_never_forgotten():
    before = set()
    for deal in (deal for deal in turns(1) if deal.turn == 0):
        spot = Position.of(in_turn(deal))
        now = set(forgotten(spot, Mind(10, 1, 1)))
        assert before <= now
        assert not now & set(spot.pile)
        assert not forgotten(spot, Mind(math.inf, 1, 1))
        before = now
    assert 10 < len(before) < 40


def test_the_steps_are_evenly_spaced_and_in_order_at_every_table():
    lost = json.loads(files("pisti_protocol").joinpath("points_lost.json").read_text())
    # Other tables have fewer deals, and neighbouring steps can lie within each other's intervals.
    for table in lost.values():
        assert all(
            table[weaker] > table[stronger] for weaker, stronger in zip(STEPS, STEPS[2:], strict=False)
        )
    gaps = -np.diff([lost["4p"][step] for step in STEPS])
    assert gaps == pytest.approx(gaps.mean(), abs=0.25)


WITHOUT_NUMBA = """
import pickle, sys
for missing in ("numba", "llvmlite", "pydantic", "orjson"):
    sys.modules[missing] = None
from pisti_ai import choose
from pisti_ai.position import Position
from pisti_ai.reading import Reading
from pisti_ai.value.prediction import predict
views = pickle.load(sys.stdin.buffer)
moves = [[choose(view, player, seed=1) for player in ("step6", "network")] for view in views]
points = [predict(Reading(Position.of(view))).points for view in views if not view.asked]
pickle.dump((moves, points), sys.stdout.buffer)
"""


def test_the_same_source_plays_the_same_on_numpy_alone():
    views = [in_turn(deal) for deal in turns(8, tables=[*EVERY_TABLE[:4], *BLUFF_TABLES[4:]])][::11]
    views[3] = replace(views[3], match=MatchView(151, (140, 120)))
    command = [sys.executable, "-W", "error", "-c", WITHOUT_NUMBA]
    moves, points = pickle.loads(subprocess.check_output(command, input=pickle.dumps(views)))
    assert moves == [[choose(view, player, seed=1) for player in ("step6", "network")] for view in views]
    for plain, view in zip(points, (view for view in views if not view.asked), strict=True):
        assert plain == pytest.approx(predict(Reading(Position.of(view))).points, abs=0.01)
