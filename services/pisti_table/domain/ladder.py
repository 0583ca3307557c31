"""A match on the ladder: one person against the regular of one step, for anyone to watch."""

from typing import get_args

from pisti_protocol.advice import Level
from pisti_protocol.from_browser import PlayLadder
from pisti_protocol.ladder import STEPS
from pisti_protocol.options import ChairKind, Options
from pisti_table.domain.spec import Spec

OTHERS: list[ChairKind] = ["computer"]


def spec_for(asked: PlayLadder) -> Spec:
    options = Options(level=_level_reached(asked.step), seats=2, target=101, clock=asked.clock)
    return Spec(options=options, step=asked.step, ladder=True)


def _level_reached(step: int) -> Level:
    """Rounded down, so that in the totals no win passes for one against a stronger computer."""
    levels: tuple[Level, ...] = get_args(Level)
    return next(level for level in reversed(levels) if level in STEPS[:step])
