"""Each message from a browser, checked and passed to the service that it is for."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from pisti_gateway.context import Context
from pisti_gateway.plays import Plays
from pisti_gateway.visitors import Visitor
from pisti_protocol import commands, subjects
from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from pisti_protocol.errors import Refusal
from pisti_protocol.to_browser import Chat, Pong
from pisti_runtime.bus import RESEND_SECONDS

_PONG = Pong().to_bytes()
_MOST_UNANSWERED = 40
_SAME_REQUEST_MS = 60_000
_SEAT_SECONDS = 8


class Relay:
    def __init__(self, context: Context, plays: Plays) -> None:
        self._plays = plays
        self._context = context
        self._bus = context.bus

    def receive(self, visitor: Visitor, message: asked.ClientMessage) -> None:
        """Never waits for an answer, so a service that is down cannot hold up this socket's plays."""
        context = self._context
        work: Callable[[], Awaitable[None]]
        match message:
            case asked.Play():
                self._plays.send(visitor, message)
                return
            case asked.Ping():
                visitor.wire.write(_PONG)
                return
            case _ if visitor.unanswered >= _MOST_UNANSWERED:
                raise Refusal("too_fast", f"at most {_MOST_UNANSWERED} messages may await an answer")
            case asked.Watch():
                visitor.unsettled_seat = None
                context.tables.follow(visitor, message)
                work = partial(self._enter_table, visitor, message.table)
            case asked.WatchLobby():
                context.lobby.follow(visitor, message.page)
                work = partial(self._send_recent_chat, visitor, "lobby")
            case asked.Say():
                self._check_may_say(visitor, message)
                work = partial(self._say, visitor, message)
            case asked.AskHint():
                context.limits.hints.spend(visitor.player.id)
                work = partial(self._hint, visitor, message)
            case asked.Sit() | asked.Open() | asked.PlayNow() | asked.Learn():
                context.limits.seat_requests.spend(visitor.player.id)
                work = partial(self._find_seat, visitor, message)
            case _:
                work = partial(self._act, visitor, message)
        visitor.unanswered += 1
        context.tasks.spawn(_answer(visitor, message.type, work))

    async def _act(self, visitor: Visitor, action: asked.TableAction) -> None:
        """First to the worker with the table in its cache, then to any."""
        async with visitor.acting:
            visitor.actions += 1
            stamp = commands.Stamp(socket=visitor.id, number=visitor.actions)
            act = commands.Act(player=visitor.player.id, stamp=stamp, action=action)
            channel = self._context.tables.channels.get(action.table)
            cached = subjects.ACT.to(channel.worker if channel else subjects.ANY)
            try:
                await self._bus.call(cached, act, seconds=RESEND_SECONDS, resend=False)
            except Refusal as refusal:
                if refusal.code != "unavailable":
                    raise
                await self._bus.call(subjects.ACT.to(subjects.ANY), act)

    async def _find_seat(self, visitor: Visitor, request: asked.SeatRequest) -> None:
        async with visitor.seeking:
            now, ask = time.time_ns() // 1_000_000, visitor.unsettled_seat
            # Asking again after no answer is the same request, or both could be granted.
            if not ask or ask.request != request or now - (ask.asked or 0) > _SAME_REQUEST_MS:
                ask = commands.FindSeat(player=visitor.player, ticket=new_id(), asked=now, request=request)
            visitor.unsettled_seat = None
            try:
                visitor.send(await self._bus.call(subjects.FIND_SEAT, ask, seconds=_SEAT_SECONDS))
            except Refusal as refusal:
                visitor.unsettled_seat = ask if refusal.code == "unavailable" else None
                raise

    async def _hint(self, visitor: Visitor, ask: asked.AskHint) -> None:
        command = commands.GiveHint(player=visitor.player.id, ask=ask)
        visitor.send(await self._bus.call(subjects.HINT, command, seconds=5, resend=False))

    async def _enter_table(self, visitor: Visitor, table: str) -> None:
        await self._context.tables.look(visitor)
        watcher = self._context.tables.watcher(visitor)
        if watcher and watcher.version:
            await self._send_recent_chat(visitor, table)

    async def _send_recent_chat(self, visitor: Visitor, room: str) -> None:
        if visitor.room != room or (room == "lobby" and not self._context.settings.lobby_chat):
            return
        # `status` tells of a chat service that is down; the watch itself has succeeded.
        with suppress(Refusal):
            log = await self._bus.call(subjects.CHAT_LOG, commands.AboutRoom(room=room))
            if visitor.room == room:
                visitor.send(Chat(room=room, lines=[logged.line for logged in log.lines], history=True))

    def _check_may_say(self, visitor: Visitor, say: asked.Say) -> None:
        self._context.sanctions.check_mute(visitor.player.id, visitor.address)
        if say.room == "lobby":
            if not self._context.settings.lobby_chat:
                raise Refusal("chat_off", "this site has no lobby chat")
            if visitor.room != "lobby":
                raise Refusal("malformed", "send watch_lobby before writing in the lobby")
            return
        watcher = self._context.tables.watcher(visitor)
        if visitor.room != say.room or not watcher or not watcher.seated:
            raise Refusal("not_seated", "only a table's players write there, while they watch it")

    async def _say(self, visitor: Visitor, say: asked.Say) -> None:
        async with visitor.saying:
            post = commands.PostLine(player=visitor.player, address=visitor.address, say=say)
            await self._bus.call(subjects.SAY, post)


async def _answer(visitor: Visitor, about: str, work: Callable[[], Awaitable[None]]) -> None:
    try:
        await work()
    except Refusal as refusal:
        visitor.refuse(refusal, about)
    finally:
        visitor.unanswered -= 1
