from dataclasses import dataclass
from enum import StrEnum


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

    @property
    def people_per_table(self) -> int:
        return 1 if self.computers else 4
