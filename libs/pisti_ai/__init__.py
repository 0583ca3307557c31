"""The computer players, hints and review. Their only input is a seat's view."""

from importlib import import_module
from typing import TYPE_CHECKING

from pisti_ai.processor import require_recent

__all__ = ["advise", "advise_answer", "choose", "judge", "judge_seat", "seed_of", "warm_up"]

if TYPE_CHECKING:
    from pisti_ai.coach import advise, advise_answer, judge, judge_seat, seed_of
    from pisti_ai.hard import warm_up
    from pisti_ai.levels import choose
else:

    def __getattr__(name: str) -> object:
        """On first use, so that a module that does not think can be imported without Numba."""
        if name not in __all__:
            raise AttributeError(f"module 'pisti_ai' has no attribute {name!r}")
        require_recent()
        home = {"warm_up": "hard", "choose": "levels"}.get(name, "coach")
        return getattr(import_module(f"pisti_ai.{home}"), name)
