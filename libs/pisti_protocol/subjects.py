"""Every NATS subject, with what is sent on it and what comes back."""

from dataclasses import dataclass, field, replace
from typing import Generic, Self, TypeVar

from pisti_protocol import commands as c
from pisti_protocol import http
from pisti_protocol.advice import Review
from pisti_protocol.base import Message
from pisti_protocol.from_browser import WatchLobby
from pisti_protocol.news import News, TableChanged
from pisti_protocol.to_browser import Hint, LobbyPage, Seated, Whereabouts
from pisti_protocol.views import Player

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


# Plays and actions go to one table worker by its id, to any one, or to all.
ANY = "any"
ALL = "all"
PLAY = Topic("pisti.table.play", c.PlayCards)
BOT_PLAY = Topic("pisti.answer", c.BotPlay, unique=True)
ACT = Call("pisti.table.act", c.Act, c.Nothing, unique=True)

LOOK = Topic("pisti.table.look", c.Look)  # answered with an envelope
SEAT = Call("pisti.table.seat", c.SeatPlayer, TableChanged, unique=True)
INSPECT = Call("pisti.table.inspect", c.AboutTable, TableChanged)
VACATE = Call("pisti.table.vacate", c.Vacate, c.Nothing)
HINT = Call("pisti.table.hint", c.GiveHint, Hint)
PULSE = Call("pisti.table.pulse", c.Pulse, c.Versions, unique=True)
CLOSE = Call("pisti.table.close", c.AboutTable, c.Nothing)

COMPUTER_TURN = Topic("pisti.bot.turn", c.ComputerTurn)
TIMEOUT = Topic("pisti.bot.timeout", c.ComputerTurn)
ADVISE = Call("pisti.bot.hint", c.Position, c.Advised)
REVIEW_PLAYS = Call("pisti.bot.review", c.ReviewPlays, Review, unique=True)
BOT_PING = Call("pisti.bot.ping", c.Nothing, c.Nothing)

NEWS = Call("pisti.lobby.news", News, c.Nothing, unique=True)
PAGE = Call("pisti.lobby.page", WatchLobby, LobbyPage)
FIND_SEAT = Call("pisti.lobby.seat", c.FindSeat, Seated, unique=True)
WHEREABOUTS = Call("pisti.lobby.whereabouts", c.AboutPlayer, Whereabouts)
JOIN = Call("pisti.lobby.join", http.TypedCode, http.Admission)
HISTORY = Call("pisti.lobby.history", c.AboutPlayer, http.History)
DEAL = Call("pisti.lobby.deal", c.AboutDeal, http.StoredDeal)
REVIEW = Call("pisti.lobby.review", c.ReviewDeal, Review, unique=True)
RENAME = Call("pisti.lobby.rename", Player, c.Nothing)
FORGET = Call("pisti.lobby.forget", c.AboutPlayer, c.Nothing)
TRANSFER = Call("pisti.lobby.transfer", Player, http.TransferCode)
ADOPT = Call("pisti.lobby.adopt", http.TypedCode, Player)
SANCTION = Call("pisti.lobby.sanction", c.Sanction, c.Nothing)
SANCTIONS = Call("pisti.lobby.sanctions", c.Nothing, c.Sanctions)
TABLES = Call("pisti.lobby.tables", c.ListTables, c.TableList)

SAY = Call("pisti.chat.say", c.PostLine, c.Nothing, unique=True)
CHAT_LOG = Call("pisti.chat.log", c.AboutRoom, c.ChatLog)
UNSAY = Call("pisti.chat.forget", c.AboutPlayer, c.Nothing)
CHAT_PING = Call("pisti.chat.ping", c.Nothing, c.Nothing)

SEATS_CHANGED = Topic("pisti.gateways.seats", c.SeatsChanged)
RENAMED = Topic("pisti.gateways.renamed", Player)


def room(room_id: str) -> str:
    """All that a table's, or the lobby's, watchers are sent."""
    return f"pisti.room.{room_id}.*"


def room_views(table: str) -> str:
    return f"pisti.room.{table}.view"


def room_chat(room_id: str) -> str:
    return f"pisti.room.{room_id}.chat"


def socket(gateway: str, socket_id: str) -> str:
    """Where the refusal of a play goes."""
    return f"pisti.socket.{gateway}.{socket_id}"
