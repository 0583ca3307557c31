"""Turns a name on the command line into a player."""

import time
from collections.abc import Callable
from functools import cache, partial
from random import Random
from typing import NamedTuple

from pisti_ai.arena import pupil, sparring
from pisti_ai.arena.external import ExternalEngine, PlayerError
from pisti_ai.levels import PLAYERS, choose
from pisti_ai.position import Position
from pisti_protocol.ladder import STEPS
from pisti_rules import DECK, Card, Move, Rules, SeatView, seat_view, start_deal

_Play = Callable[[SeatView, int], Move]
_LEVELS = {name: name for name in PLAYERS} | {f"step{number}": name for number, name in enumerate(STEPS, 1)}
_SPARRING = {"book": sparring.book, "bluffer": sparring.bluffer, "tidy": sparring.tidy}


class Player(NamedTuple):
    play: _Play
    clock: Callable[[], float]
    """CPU time for a built-in player; for another program, the time until its answer."""


@cache
def ready_player(name: str, rules: Rules, patience: float) -> Player:
    """The player, after one trial question, so that starting up is not timed as a decision."""
    play = _built_in(name)
    player = (
        Player(play, time.thread_time) if play else Player(ExternalEngine(name, patience), time.monotonic)
    )
    player.play(seat_view(start_deal(rules, rules.seats - 1, DECK), 0), 0)
    return player


def _built_in(name: str) -> _Play | None:
    kind, colon, detail = name.partition(":")
    if level := _LEVELS.get(name):
        return partial(_level, level, 1.0)
    if kind in _SPARRING:
        return partial(_from_position, _SPARRING[kind], _habits(name, detail) if colon else None)
    if colon and kind == "hard":
        if not (detail.replace(".", "", 1).isdecimal() and 0 < float(detail) <= 1):
            raise PlayerError(f"the effort in {name!r} must be a number above 0 and at most 1")
        return partial(_level, "hard", float(detail))
    if colon and kind in ("with", "before"):
        if detail not in pupil.ADVICE:
            raise PlayerError(f"{detail!r} is no piece of advice; choose from {', '.join(pupil.ADVICE)}")
        follows = pupil.ADVICE[: pupil.ADVICE.index(detail) + (kind == "with")]
        return partial(_from_position, partial(pupil.play, follows=follows), None)
    return None


def _level(level: str, effort: float, view: SeatView, seed: int) -> Move:
    return choose(view, level, seed=seed, effort=effort)


def _habits(name: str, detail: str) -> sparring.Habits:
    try:
        lies, doubts = map(float, detail.split(":"))
    except ValueError:
        lies = doubts = -1
    if not (0 <= lies <= 1 and 0 <= doubts <= 1):
        raise PlayerError(
            f"{name!r} needs how often it lies and doubts, each from 0 to 1, as in book:0.1:0.3"
        )
    return sparring.Habits(lies, doubts)


def _from_position(
    play: Callable[[Position, Random], Card], habits: sparring.Habits | None, view: SeatView, seed: int
) -> Move:
    if len(view.hand) == 1 and not view.rules.bluff:
        return view.hand[0]
    return sparring.at_bluff(play, habits, Position.of(view), Random(seed))
