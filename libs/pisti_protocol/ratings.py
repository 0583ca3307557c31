"""Ratings, from games among accounts at public tables."""

from pisti_protocol.base import Id, Message
from pisti_protocol.players import Player


class Rating(Message):
    rating: int
    games: int
    provisional: bool


class RatingChange(Rating):
    """The rating just after a game."""

    player: Id
    change: int


class RatingChanges(Message):
    changes: list[RatingChange]
    """None if the game was not rated."""


class RatedPlace(Rating):
    rank: int | None
    """Null while the rating is provisional, or its player is not active."""
    player: Player


class Leaderboard(Message):
    board: list[RatedPlace]
    """The best 50 active players whose ratings are not provisional."""
    you: RatedPlace | None
    """Null until the reader has played a rated game."""
    games_to_go: int = 0
    """How many more games must count before the reader's rating is no longer provisional."""
    provisional_games: int
    """A rating is provisional until this many games count. Only those that everyone saw through do."""
    games_per_opponent: int = 0
    """Only so many of them can be against the same opponent."""
    active_days: int
    """A player is active for this long after a rated game that everyone saw through."""
