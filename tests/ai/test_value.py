"""The value network, against the search that it stands in for."""

from functools import cache

import numpy as np
import pytest

from pisti_ai import hard
from pisti_ai.estimates import Estimates
from pisti_ai.position import Position
from pisti_ai.race import race
from pisti_ai.reading import Reading
from pisti_ai.search import Search
from pisti_ai.value.prediction import predict
from tests.ai.deals import BLUFF_TABLES, EVERY_TABLE, in_turn, position, turns

BATCHES = 64


@cache
def searched():
    """Positions at every table, with the search's results for their first and last cards."""
    spots = [Position.of(in_turn(deal)) for deal in turns(16, seed=5, tables=[*EVERY_TABLE, *BLUFF_TABLES])]
    spots = [spot for spot in spots[::3] if not spot.view.asked and len(spot.view.hand) > 1]
    return [(spot, Search(Reading(spot), 1).run(spot.view.hand, BATCHES)[:, [0, -1]]) for spot in spots]


def test_the_network_is_about_as_wrong_as_it_says():
    errors = []
    for spot, results in searched():
        (points, *_), (doubts, *_), _ = predict(Reading(spot))
        gaps = results[:, 0] - results[:, 1]
        variance = doubts[0] + doubts[-1] + gaps.var() / BATCHES
        errors.append((points[0] - points[-1] - gaps.mean()) / variance**0.5)
    assert 0.7 < np.std(errors) < 1.35


def test_it_is_close_to_the_search_in_the_first_packet():
    errors = [
        np.subtract(*predict(Reading(spot)).points[0, [0, -1]]) - np.subtract(*results.mean(axis=0))
        for spot, results in searched()
        if spot.view.ply < 4 * spot.view.rules.seats
    ]
    assert np.std(errors) < 0.35


def test_searching_corrects_a_network_that_is_sure_and_wrong():
    spot = Position.of(position("TD", "2C AH", "JS 9S KS 4S"))
    estimates = Estimates(Reading(spot), 0)
    right = estimates.points.copy()
    estimates.points[[0, 1]] = right[[1, 0]]
    estimates.search([0, 1], 32)
    assert estimates.points[0] - estimates.points[1] == pytest.approx(right[0] - right[1], abs=1.5)


def test_hard_searches_only_where_its_doubt_matters():
    def batches(spot):
        race(spot, estimates := Estimates(Reading(spot), 0), hard.playing_care(spot.view))
        return estimates.batches

    assert batches(Position.of(position("TD", "2C AH", "JS 9S KS 4S"))) == 0
    assert 0.1 < np.mean([batches(spot) > 0 for spot, _ in searched()]) < 0.6
