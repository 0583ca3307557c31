"""Plays every deck once for each side, so that the luck of the cards cancels out."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pisti_ai.arena.interval import half_interval
from pisti_ai.arena.players import ready_player
from pisti_ai.arena.pool import open_pool
from pisti_rules import DECK, Rules, margin, score, seat_view, start_deal


@dataclass(frozen=True, slots=True)
class Pairing:
    a: str
    b: str
    """With more than two sides, `b` plays all the others."""
    rules: Rules
    seed: int
    patience: float
    """Seconds that another program may take for an answer."""


@dataclass(frozen=True, slots=True)
class Timing:
    mean_ms: float
    p99_ms: float


@dataclass(frozen=True, slots=True)
class Result:
    """From A's point of view."""

    deals: int
    points: float
    """A's points a deal, minus the mean of the other sides'."""
    margin: float
    """Half the width of the 95% interval around `points`."""
    win_rate: float
    draw_rate: float
    time_a: Timing
    time_b: Timing


class _DeckResult(NamedTuple):
    points: float
    wins: int
    draws: int
    seconds: tuple[NDArray[np.float32], NDArray[np.float32]]


def play_match(pairing: Pairing, decks: int, jobs: int, on_deck: Callable[[], None]) -> Result:
    """Play at least two decks on `jobs` processes, whose number does not change the result."""
    with open_pool(jobs, on_deck) as pool:
        results = pool.each_deck(partial(_play_deck, pairing), decks)
    points, deals = [each.points for each in results], decks * pairing.rules.sides
    return Result(
        deals=deals,
        points=fmean(points),
        margin=half_interval(points),
        win_rate=sum(each.wins for each in results) / deals,
        draw_rate=sum(each.draws for each in results) / deals,
        time_a=_timing([each.seconds[0] for each in results]),
        time_b=_timing([each.seconds[1] for each in results]),
    )


def _play_deck(pairing: Pairing, number: int) -> _DeckResult:
    rules, random = pairing.rules, Random(f"{pairing.seed}:{number}")
    players = [ready_player(name, rules, pairing.patience) for name in (pairing.a, pairing.b)]
    start = start_deal(rules, number % rules.seats, random.sample(DECK, len(DECK)))
    seeds = [random.getrandbits(32) for _ in DECK]
    seconds: tuple[list[float], list[float]] = ([], [])
    total, wins, draws = 0.0, 0, 0
    for side in range(rules.sides):
        deal = start
        while not deal.over:
            is_b = rules.side_of(deal.turn) != side
            player, view = players[is_b], seat_view(deal, deal.turn)
            began = player.clock()
            move = player.play(view, seeds[deal.ply] + deal.asked)
            seconds[is_b].append(player.clock() - began)
            deal = deal.play(move)
        scores = score(deal)
        others = [each.points for each in scores]
        own = others.pop(side)
        total += margin(scores, side)
        wins += own > max(others)
        draws += own == max(others)
    times = np.array(seconds[0], np.float32), np.array(seconds[1], np.float32)
    return _DeckResult(total / rules.sides, wins, draws, times)


def _timing(seconds: list[NDArray[np.float32]]) -> Timing:
    milliseconds = 1000 * np.concatenate(seconds)
    return Timing(float(milliseconds.mean()), float(np.percentile(milliseconds, 99)))
