"""The HTTP bodies of friends and profiles."""

from typing import Literal

from pisti_protocol.base import Id, Message
from pisti_protocol.http import Cursor, History, PastGame
from pisti_protocol.players import Player

Relation = Literal["you", "friend", "asking", "asked", "blocked"]
"""What someone is to the reader. One who is `asking` waits for the reader to accept."""


class Contact(Message):
    player: Player
    """The name is empty for a guest who has yet to do anything that lasts."""
    relation: Relation
    here: bool = False
    """Only ever true of a friend."""
    reachable: bool = False
    """A friend who has notifications on, and so can be invited while they are away."""


class Contacts(Message):
    contacts: list[Contact]


class Profile(History):
    """Its games are those at public tables, and those that the reader played in."""

    player: Player
    relation: Relation | None


class Together(Message):
    """The games that the reader and another player were both in. Tournaments' rounds are left out."""

    games: list[PastGame]
    """One page, newest first, as they were to the reader."""
    next: Cursor | None
    finished: int
    """Those that counted for both. The next three are among them."""
    both_won: int
    you_won: int
    """And they did not."""
    they_won: int


class TableChoice(Message):
    table: Id


class Delivery(Message):
    here: bool
    """They have the site open."""
    pushed: bool = False
    """A notification is on its way to them. Without either, the invitation has not reached them."""
