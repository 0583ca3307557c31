"""Turns a name on the command line into a player."""

import time
from collections.abc import Callable
from functools import cache, partial
from random import Random
from typing import NamedTuple, get_args

from pisti_ai.arena import pupil, sparring
from pisti_ai.arena.external import ExternalEngine, PlayerError
from pisti_ai.levels import choose
from pisti_ai.position import Position
from pisti_protocol.advice import Level
from pisti_rules import DECK, Card, Rules, SeatView, seat_view, start_deal

_Play = Callable[[SeatView, int], Card]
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
    if name in get_args(Level):
        return partial(_level, name, 1.0)  # type: ignore[arg-type]
    if name in _SPARRING:
        return partial(_from_position, _SPARRING[name])
    if colon and kind == "hard":
        if not (detail.replace(".", "", 1).isdecimal() and 0 < float(detail) <= 1):
            raise PlayerError(f"the effort in {name!r} must be a number above 0 and at most 1")
        return partial(_level, "hard", float(detail))
    if colon and kind in ("with", "before"):
        if detail not in pupil.ADVICE:
            raise PlayerError(f"{detail!r} is no piece of advice; choose from {', '.join(pupil.ADVICE)}")
        follows = pupil.ADVICE[: pupil.ADVICE.index(detail) + (kind == "with")]
        return partial(_from_position, partial(pupil.play, follows=follows))
    return None


def _level(level: Level, effort: float, view: SeatView, seed: int) -> Card:
    return choose(view, level, seed=seed, effort=effort)


def _from_position(play: Callable[[Position, Random], Card], view: SeatView, seed: int) -> Card:
    return view.hand[0] if len(view.hand) == 1 else play(Position.of(view), Random(seed))
