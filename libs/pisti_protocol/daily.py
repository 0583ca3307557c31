"""The daily deal: three decks that are the same for everyone."""

from typing import Literal

from pisti_protocol.advice import Level
from pisti_protocol.base import Id, Message
from pisti_protocol.occasions import Day
from pisti_protocol.players import Player

DECKS = 3


class OwnDeck(Message):
    state: Literal["new", "started", "played", "forfeited"]
    """A deck is forfeited if its game ended early, or over an hour after its day."""
    deal: Id | None = None
    points_lost: float | None = None
    """Null until it has been judged."""


class DailyPlace(Message):
    rank: int
    """Equal figures share a rank."""
    player: Player
    points_lost: float
    """Over the three decks."""


class DailyLevel(Message):
    """A computer that has played the day's decks in the player's seat. It has no rank."""

    level: Level
    points_lost: float
    """Over the three decks."""


class DailyStanding(Message):
    streak: int
    today: Literal["new", "begun", "over"]
    """Over once all three decks are played, or one is forfeited."""


class Daily(Message):
    day: Day
    seconds_left: int | None
    """Until the day turns; null for a past day."""
    decks: list[OwnDeck]
    streak: int
    """Days in a row with all decks played, up to this day, or up to the one before while this one runs."""
    you: DailyPlace | None
    """Once all three decks are played and judged."""
    board: list[DailyPlace]
    """The best 50."""
    players: int
    """How many have a place."""
    levels: list[DailyLevel] = []
    """The best first. Empty until the bots have played, which the day's first reader sets going."""
