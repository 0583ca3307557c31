from dataclasses import dataclass
from enum import StrEnum

from pisti_protocol import pauses
from pisti_protocol.options import ChairKind, Options, Setup

PERSONS_SECONDS = 3
"""About how long a person takes over a card."""


class Computers(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Plan:
    url: str | None
    tables: int
    seconds: float
    think: float
    computers: Computers | None
    visitors: int
    copies: int
    entrants: int
    """Of a tournament that is played in place of the tables; 0 for none."""
    mix: int = 0
    """People who play as on a real site, in place of the tables; 0 for none."""

    @property
    def people_per_table(self) -> int:
        return 1 if self.computers else 4

    @property
    def pace(self) -> float:
        """How long all waits of the mix are, against real ones."""
        return self.think / PERSONS_SECONDS

    @property
    def computers_pause(self) -> float:
        return pauses.USUAL_SECONDS * self.pace

    def setup(self, level: Computers | None) -> Setup:
        kind: ChairKind = "computer" if level else "human"
        # Long turns outlast the seating of other tables. On a live site, real players must not sit here.
        options = {"level": level or "medium", "turn_seconds": 60, "private": bool(self.url)}
        return Setup(others=[kind] * 3, options=Options.model_validate(options))
