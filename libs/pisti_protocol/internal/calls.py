"""A subject paired with its message and its answer, and the messages that several services take."""

from dataclasses import dataclass, field, replace
from typing import Generic, Self, TypeVar

from pisti_protocol.base import Id, Message
from pisti_protocol.players import Player, Portrait

Sent = TypeVar("Sent", bound=Message)
Answer = TypeVar("Answer", bound=Message)


@dataclass(frozen=True)
class Topic(Generic[Sent]):
    subject: str
    sent: type[Sent]
    unique: bool = field(default=False, kw_only=True)
    """Two equal messages are copies of one, so the second can share the first one's answer."""

    def to(self, token: str) -> Self:
        """The same topic for one addressee. `token` must be a validated id or a constant."""
        return replace(self, subject=f"{self.subject}.{token}")


@dataclass(frozen=True)
class Call(Topic[Sent], Generic[Sent, Answer]):
    answer: type[Answer]


class Nothing(Message):
    pass


class Number(Message):
    """Higher than any that the service gave before. It orders requests, which a clock that steps cannot."""

    number: int


class AboutPlayer(Message):
    player: Id


class Asked(Message):
    """Work for a bot."""

    asker: str = ""
    """The same for all who share an address, and so a place in the bot's queue."""


class Identity(Message):
    """What the club last said of a player. Of two, the one with the higher revision holds."""

    id: Id
    name: str
    portrait: Portrait | None = None
    verified: bool = False
    engine: bool = False
    account: bool = False
    """They have signed up, whatever name they go by. An engine has an account too."""
    revision: int = 0
    """0 for a name that the club has never seen."""
    deleted: bool = False
    heir: "Identity | None" = None
    """The account that a deleted guest was brought along to. Only the lobby and the tables are told."""

    @property
    def player(self) -> Player:
        return Player(
            id=self.id, name=self.name, portrait=self.portrait, verified=self.verified, engine=self.engine
        )


class PlayerState(Message):
    """All that a gateway must know of a player."""

    identity: Identity
    blocked: list[Id] = []
    ended: list[Id] = []
    """Devices whose credentials are void. Not all of them: the latest, and any that were asked about."""
    renewed: dict[Id, Id] = {}
    """Of those, the ones that only got a new id, under which their open sockets go on for a moment."""


class AboutPlayers(Message):
    players: list[Id]
