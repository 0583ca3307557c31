"""A season's rule."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Standing(NamedTuple):
    player: str
    rank: int
    points: list[int]


def of_evening(ranks: Mapping[str, int]) -> dict[str, int]:
    """One point for playing, and one for each person who was placed below."""
    ordered = sorted(ranks.values())
    return {player: 1 + len(ordered) - bisect_right(ordered, rank) for player, rank in ranks.items()}


def dropped(points: Sequence[int]) -> int | None:
    """Which evening is forgiven: the worst, once there are two."""
    return points.index(min(points)) if len(points) > 1 else None


def total(points: Sequence[int]) -> int:
    return sum(points) - (min(points) if len(points) > 1 else 0)


def standings(evenings: Sequence[Mapping[str, int]], players: Sequence[str]) -> list[Standing]:
    """A tie goes to the better dropped evening, and is otherwise shared."""
    points = {player: [evening.get(player, 0) for evening in evenings] for player in players}
    merit = {player: (-total(own), -sum(own)) for player, own in points.items()}
    ranks: dict[tuple[int, int], int] = {}
    return [
        Standing(player, ranks.setdefault(merit[player], place), points[player])
        for place, player in enumerate(sorted(players, key=merit.__getitem__), start=1)
    ]
