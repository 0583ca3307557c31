"""Each message from a browser, checked and passed to the service that it is for."""

from collections.abc import Awaitable, Callable
from functools import partial

from pydantic import ValidationError

from pisti_gateway.access import engines
from pisti_gateway.access.door import asker_at, no_session
from pisti_gateway.access.limits import Bucket, Limits
from pisti_gateway.access.players import Players
from pisti_gateway.feeds.lobby import LobbyFeed
from pisti_gateway.feeds.seat import SeatFeed
from pisti_gateway.feeds.table import follow_table
from pisti_gateway.feeds.tournament import TournamentFeed
from pisti_gateway.feeds.waiting_room import waiting_room
from pisti_gateway.refusals import malformed
from pisti_gateway.socket.talk import Talk
from pisti_gateway.transport import requests
from pisti_gateway.transport.channels import Channels
from pisti_gateway.transport.plays import Plays
from pisti_gateway.visitors import Visitor, turn_away
from pisti_protocol import from_browser as asked
from pisti_protocol.errors import Refusal
from pisti_protocol.http import Admission
from pisti_protocol.internal import to_table
from pisti_protocol.to_browser import Pong
from pisti_runtime.metrics import REFUSALS
from pisti_runtime.service import Service

_PONG = Pong().to_bytes()
_MOST_UNANSWERED = 40
# What a message costs its address's share, beyond its bytes. A watch brings a view and the recent chat.
_REQUEST_POINTS, _WATCH_POINTS = 5, 10
_READERS_PER_POINT = 5


class Relay:
    def __init__(
        self,
        service: Service,
        limits: Limits,
        players: Players,
        channels: Channels,
        plays: Plays,
        lobby: LobbyFeed,
        seats: SeatFeed,
        tournaments: TournamentFeed,
        talk: Talk,
    ) -> None:
        self._bus, self._tasks = service.bus, service.tasks
        self._limits = limits
        self._players = players
        self._channels = channels
        self._plays = plays
        self._lobby = lobby
        self._seats = seats
        self._tournaments = tournaments
        self._talk = talk

    def receive(self, visitor: Visitor, allowance: Bucket, patience: Bucket, text: bytes | None) -> None:
        about = None
        within_rate = allowance.take()
        if not within_rate and not patience.take():
            turn_away(visitor.wire, self._limits.too_fast())
            return
        try:
            if text is None:
                raise Refusal("malformed", "frames must be text")
            try:
                message = asked.client_messages.validator.validate_json(text, strict=True)
            except ValidationError as invalid:
                # An error inside a message of a known type is located by that type.
                about = next(map(str, invalid.errors()[0]["loc"]), None)
                raise malformed(invalid.errors()) from None
            about = message.type
            if not within_rate:
                raise self._limits.too_fast()
            if visitor.player.engine:
                engines.check_message(message)
            self._pass_on(visitor, message)
        except Refusal as refusal:
            REFUSALS.labels(refusal.code).inc()
            visitor.refuse(refusal, about)

    def _pass_on(self, visitor: Visitor, message: asked.ClientMessage) -> None:
        """Never waits for an answer, so a service that is down cannot hold up this socket's plays."""
        work: Callable[[], Awaitable[None]]
        visitor.share.charge(self._cost(message))
        match message:
            case asked.Play() | asked.Answer():
                self._plays.send(visitor, message)
                return
            case asked.Ping():
                visitor.wire.write(_PONG)
                return
            case asked.Unwatch():
                visitor.follow(None)
                return
            case asked.WatchSeat():
                self._seats.watch(visitor, message.on)
                return
            case _ if visitor.unanswered >= _MOST_UNANSWERED:
                raise Refusal("too_fast", f"at most {_MOST_UNANSWERED} messages may await an answer")
            case asked.Watch():
                visitor.unsettled_seat = None
                follow_table(self._channels, visitor, message)
                work = partial(self._enter_table, visitor, message)
            case asked.WatchLobby():
                self._lobby.follow(visitor, message.page)
                self._seats.refresh(visitor)
                work = partial(self._talk.send_recent, visitor, "lobby")
            case asked.WatchEvent():
                self._tournaments.follow(visitor, message.event)
                work = partial(self._enter_tournament, visitor, message.event)
            case asked.Say():
                work = partial(self._talk.say, visitor, message, self._talk.readers_of(visitor, message))
            case asked.AskHint() | asked.AskCoach():
                self._limits.hints.spend(visitor.player.id)
                work = partial(self._hint, visitor, message)
            case (
                asked.Sit()
                | asked.SitWithGroup()
                | asked.Open()
                | asked.PlayNow()
                | asked.Learn()
                | asked.PlayDaily()
                | asked.PlayLadder()
                | asked.ReplayDeck()
            ):
                self._limits.seat_request(visitor.player.id, visitor.address)
                work = partial(self._find_seat, visitor, message)
            case _:
                work = partial(requests.act, self._bus, self._channels, visitor, message)
        visitor.unanswered += 1
        self._tasks.spawn(_answer(visitor, message.type, work))

    def _cost(self, message: asked.ClientMessage) -> int:
        """Whoever changes a table pays for showing it to all who watch."""
        match message:
            case asked.Play() | asked.Answer():
                return self._channels.watchers_of(message.table) // _READERS_PER_POINT
            case asked.Ping():
                return 0
            case asked.Watch() | asked.WatchLobby() | asked.WatchEvent() | asked.WatchSeat(on=True):
                return _WATCH_POINTS
            case asked.AtTable(table=room) | asked.Sit(table=room) | asked.Say(room=room):
                readers = self._channels.watchers_of(room) + self._tournaments.readers_of(room)
                return _REQUEST_POINTS + readers // _READERS_PER_POINT
            case _:
                return _REQUEST_POINTS

    async def _find_seat(self, visitor: Visitor, request: asked.SeatRequest) -> None:
        # The club answers these by who is asking, and the socket may have come while it was down.
        if not visitor.checked and isinstance(
            request, asked.PlayDaily | asked.ReplayDeck | asked.SitWithGroup
        ):
            await self._players.confirm(visitor.credential)
            if ending := self._players.ending(visitor.credential):
                raise no_session(ending)
        await requests.find_seat(self._bus, visitor, request)

    async def _hint(self, visitor: Visitor, ask: asked.AskHint | asked.AskCoach) -> None:
        command = to_table.GiveHint(player=visitor.player.id, ask=ask, asker=asker_at(visitor.address))
        visitor.send(await self._bus.call(to_table.HINT, command, seconds=5, resend=False))

    async def _enter_tournament(self, visitor: Visitor, tournament: str) -> None:
        await self._tournaments.first_answer(tournament)
        await self._talk.send_recent(visitor, tournament)

    async def _enter_table(self, visitor: Visitor, watch: asked.Watch) -> None:
        room = (
            partial(waiting_room, self._bus, Admission(table=watch.table, key=watch.key))
            if watch.key
            else None
        )
        await self._channels.look(visitor, room)
        watcher = self._channels.watcher(visitor)
        if watcher and watcher.version:
            await self._talk.send_recent(visitor, watch.table)


async def _answer(visitor: Visitor, about: str, work: Callable[[], Awaitable[None]]) -> None:
    try:
        await work()
    except Refusal as refusal:
        visitor.refuse(refusal, about)
    finally:
        visitor.unanswered -= 1
