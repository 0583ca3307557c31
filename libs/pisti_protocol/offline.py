"""A game that a browser plays without the site. It is kept there, and uploaded, in this one form."""

from typing import Annotated

from pydantic import Field, StringConstraints

from pisti_protocol.base import Card, Id, Key, Message
from pisti_protocol.from_browser import Ply, Seat
from pisti_protocol.options import Options
from pisti_protocol.players import Step
from pisti_rules import DECK, PLAYS_PER_DEAL

MOST_DEALS = 80
"""A match to 201 in which nobody ever scores a pişti has about 50."""
MOST_BYTES = 96 * 1024

WrittenMove = Annotated[str, StringConstraints(pattern=r"^([A2-9TJQK][CDHS]\??|believe|challenge)$")]
Plies = Annotated[list[Ply], Field(max_length=PLAYS_PER_DEAL)]


class OfflineDeal(Message):
    id: Id
    dealer: Seat
    deck: list[Card] = Field(max_length=len(DECK))
    salt: Key
    moves: list[WrittenMove] = Field(max_length=2 * PLAYS_PER_DEAL)
    """Every seat's, in order: a card, a card and `?` for a claim, or `believe` or `challenge`."""
    stood_in: Plies = []
    """This and the next two are as in a stored deal."""
    hinted: Plies = []
    aided_answers: Plies = []


class OfflineGame(Message):
    """Its one person has seat 0."""

    id: Id
    """A game is stored once, however often this id comes. The site gives it and its deals other ids."""
    player: Id
    at: int
    """When it was last played, in milliseconds since 1970."""
    options: Options
    step: Step | None = None
    """Set for a match on the ladder, of whose options only `clock` is read."""
    guided: bool = False
    deals: list[OfflineDeal] = Field(min_length=1, max_length=MOST_DEALS)


class Uploaded(Message):
    game: Id
    """Its id on the site."""
