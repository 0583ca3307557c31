"""What gateways follow for their sockets: rooms, players, and the sockets themselves."""

from typing import Annotated, Literal

from pydantic import Field

from pisti_protocol.base import Id, Message
from pisti_protocol.engines import EngineState
from pisti_protocol.events import EventSeat
from pisti_protocol.internal.calls import AboutPlayers, Call, Nothing, Number, PlayerState, Topic
from pisti_protocol.moderation import Notice
from pisti_protocol.to_browser import ContactsChanged, Invited, Seated


class PlayerNews(Message):
    player: Id
    state: PlayerState | None = None
    signed_out: Id | None = None
    """A device, from the gateway at which it signed out while the club did not answer."""
    seat_changed: bool = False
    moved: Seated | None = None
    tell: Annotated[ContactsChanged | Invited | Notice | EventSeat, Field(discriminator="type")] | None = None
    """For each of their sockets."""


class Headcount(Message):
    gateway: Id
    people: int
    watching: dict[Id, int]
    """People without a seat, by table."""
    engines: dict[Id, EngineState] = {}


class Roll(Message):
    here: list[Id]
    """Those of the players who have a socket open, or had one a moment ago."""
    sure: bool = True
    """False while gateways come or go, when others may be on their way from one to the next."""


PLAYER = Topic("pisti.player", PlayerNews)
"""Addressed with `.to(player)`."""
HEADCOUNT = Topic("pisti.headcount", Headcount)
PEOPLE = Call("pisti.gateway.people", Nothing, Number)
WHO = Call("pisti.gateway.who", AboutPlayers, AboutPlayers)
"""Addressed with `.to(gateway)`, and answered with those who are there."""
ROLL = Call("pisti.gateway.roll", AboutPlayers, Roll)
"""Any gateway answers for them all."""
OWN_ROLL = Call("pisti.gateway.own_roll", AboutPlayers, Roll)
"""Addressed with `.to(gateway)`."""


def room(room_id: str) -> str:
    """All that a table's, or the lobby's, watchers are sent."""
    return f"pisti.room.{room_id}.*"


def room_views(table: str) -> str:
    return f"pisti.room.{table}.view"


def room_chat(room_id: str) -> str:
    return f"pisti.room.{room_id}.chat"


def socket(gateway: str, socket_id: str, about: Literal["play", "answer", "*"]) -> str:
    """Where the refusal of a move goes. The socket may have sent another since."""
    return f"pisti.socket.{gateway}.{socket_id}.{about}"
