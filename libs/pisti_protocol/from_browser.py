"""Messages that a browser, or any other client, sends on the WebSocket."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, TypeAdapter

import pisti_rules
from pisti_protocol.base import Card, Id, Key, Message
from pisti_protocol.options import Setup
from pisti_protocol.players import Step

Seat = Annotated[int, Field(ge=0, le=3)]
Ply = Annotated[int, Field(ge=0, le=47)]
Room = Id | Literal["lobby"]
Phrase = Literal["hello", "good_luck", "well_played", "thanks", "oops", "your_turn", "tea", "good_game"]


class Ping(Message):
    type: Literal["ping"] = "ping"


class WatchLobby(Message):
    """Follow one page of the lobby, and its chat, in place of whatever this socket followed."""

    type: Literal["watch_lobby"] = "watch_lobby"
    page: int = Field(default=0, ge=0, le=100_000)


class Watch(Message):
    """Follow a table, and its chat, in place of whatever this socket followed."""

    type: Literal["watch"] = "watch"
    table: Id
    key: Key | None = None


class WatchEvent(Message):
    """Follow an event, and its chat, in place of whatever this socket followed."""

    type: Literal["watch_event"] = "watch_event"
    event: Id


class Unwatch(Message):
    """Follow no table, event or lobby."""

    type: Literal["unwatch"] = "unwatch"


class WatchSeat(Message):
    """Get reminders of your own seat, beside whatever this socket follows. It does not count as presence."""

    type: Literal["watch_seat"] = "watch_seat"
    on: bool


class ForSeat(Message):
    leave_game: bool = False
    """Give up a running game at another table, which is otherwise a reason to refuse."""


class Sit(ForSeat):
    type: Literal["sit"] = "sit"
    table: Id
    chair: Seat
    key: Key | None = None


class SitWithGroup(ForSeat):
    """Sit where the others of your group are, or at another of its tables if that one is full."""

    type: Literal["sit_with_group"] = "sit_with_group"
    group: Id


class Open(ForSeat):
    """Host a new table with the menu already answered."""

    type: Literal["open"] = "open"
    setup: Setup


class PlayNow(ForSeat):
    type: Literal["play_now"] = "play_now"


class Learn(ForSeat):
    """Start the guided game."""

    type: Literal["learn"] = "learn"


class PlayDaily(ForSeat):
    """Start the next of today's decks, or go back to the one that is running."""

    type: Literal["play_daily"] = "play_daily"


class PlayLadder(ForSeat):
    """Start a match to 101, head to head, against the regular of any step."""

    type: Literal["play_ladder"] = "play_ladder"
    step: Step
    clock: bool = True
    """As in a table's options."""


class ReplayDeck(ForSeat):
    """Play a finished deal's deck again from one of its seats, against computers and outside the totals."""

    type: Literal["replay_deck"] = "replay_deck"
    deal: Id
    seat: Seat


class AtTable(Message):
    table: Id


class Configure(AtTable):
    type: Literal["configure"] = "configure"
    setup: Setup


class Fill(AtTable):
    """Give the empty chairs to computers."""

    type: Literal["fill"] = "fill"


class Move(AtTable):
    type: Literal["move"] = "move"
    chair: Seat


class Remove(AtTable):
    type: Literal["remove"] = "remove"
    player: Id


class Readmit(AtTable):
    """Undo a `remove`."""

    type: Literal["readmit"] = "readmit"
    player: Id


class Leave(AtTable):
    type: Literal["leave"] = "leave"
    occupancy: Id


class Reclaim(AtTable):
    type: Literal["reclaim"] = "reclaim"


class Pause(AtTable):
    type: Literal["pause"] = "pause"
    paused: bool
    tab: Id | None = None
    """Who asks. The clock stands until each that asked for the pause has ended it."""


class TeaBreak(AtTable):
    """Stop a private table's clock and computers for everyone, or go on."""

    type: Literal["tea_break"] = "tea_break"
    on: bool


class Pace(AtTable):
    """Have the computers play quickly, for as long as you are the table's only person."""

    type: Literal["pace"] = "pace"
    quick: bool


class Ready(AtTable):
    """Go on to the next deal of a match, or agree to the game that the table shows."""

    type: Literal["ready"] = "ready"
    deal: Id | None = None
    """The deal whose result is shown, if one is."""
    terms: int | None = None
    """`table.terms` as it was shown, so that this cannot agree to a later change."""


class Unready(AtTable):
    """Take back a `ready`, so that no game starts while one is changing the table."""

    type: Literal["unready"] = "unready"


class ChangePartners(AtTable):
    type: Literal["change_partners"] = "change_partners"
    change: bool


class Play(AtTable):
    """A deal's id is its own across all games, so `deal` and `ply` name one turn for good."""

    type: Literal["play"] = "play"
    deal: Id
    ply: Ply
    card: Card
    claim: bool = False
    """Lay the card face down and claim a pişti, where `deal.stake` allows it."""

    @property
    def move(self) -> pisti_rules.Move:
        return pisti_rules.card_move(self.card, claim=self.claim)


class Answer(AtTable):
    """Believe or challenge the claim at `ply`."""

    type: Literal["answer"] = "answer"
    deal: Id
    ply: Ply
    challenge: bool

    @property
    def move(self) -> pisti_rules.Move:
        return pisti_rules.answer_move(challenge=self.challenge)


class AskHint(AtTable):
    """`ply` is that of the `play` or the `answer` that is due."""

    type: Literal["hint"] = "hint"
    deal: Id
    ply: Ply


class AskCoach(AtTable):
    """In the guided game: a hint for the coach to go by, after which the play still counts."""

    type: Literal["coach"] = "coach"
    deal: Id
    ply: Ply


class Say(Message):
    """One line of chat: `text` or `phrase`."""

    type: Literal["say"] = "say"
    room: Room
    id: Id
    text: str | None = None
    phrase: Phrase | None = None


SeatRequest = Sit | SitWithGroup | Open | PlayNow | Learn | PlayDaily | PlayLadder | ReplayDeck
TableAction = (
    Configure
    | Fill
    | Move
    | Remove
    | Readmit
    | Leave
    | Reclaim
    | Pause
    | TeaBreak
    | Pace
    | Ready
    | Unready
    | ChangePartners
)
ClientMessage = Annotated[
    Ping
    | WatchLobby
    | Watch
    | WatchEvent
    | Unwatch
    | WatchSeat
    | SeatRequest
    | TableAction
    | Play
    | Answer
    | AskHint
    | AskCoach
    | Say,
    Field(discriminator="type"),
]
client_messages: TypeAdapter[ClientMessage] = TypeAdapter(
    ClientMessage, config=ConfigDict(hide_input_in_errors=True)
)
