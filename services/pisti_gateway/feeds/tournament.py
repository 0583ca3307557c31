"""Tournaments and their chat, fetched once for all the sockets that look at each."""

import asyncio
import time
from dataclasses import dataclass, field
from functools import partial

from pisti_gateway.transport.lines import Lines
from pisti_gateway.visitors import Visitor
from pisti_protocol.errors import Refusal
from pisti_protocol.events import EventPart
from pisti_protocol.internal import to_club_tournaments, to_gateway
from pisti_protocol.internal.to_club_tournaments import AskState, TournamentState
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks

_REFRESH_SECONDS = 0.5
# A change goes to every reader, so a crowd hears of changes less often.
_READERS_A_SECOND = 300
# A new name changes no version.
_NAMES_SECONDS = 10
_PLACES = 50
_NO_PART = EventPart()


def parts_in(state: TournamentState) -> dict[str, EventPart]:
    """By player, each with their place."""
    assert state.view
    for place in state.view.standings:
        for player in place.players:
            state.parts[player.id].place = place
    return state.parts


@dataclass(slots=True)
class _Followed:
    readers: dict[Visitor, bytes] = field(default_factory=dict)
    """With the part that each was last sent."""
    shared: bytes = b""
    parts: dict[str, EventPart] = field(default_factory=dict)
    starts: float | None = None
    lines: Lines = field(default_factory=Lines)
    opened: asyncio.Event = field(default_factory=asyncio.Event)

    def show(self, visitor: Visitor, *, changed: bool) -> None:
        own = self.parts.get(visitor.player.id, _NO_PART).to_bytes()
        if changed or own != self.readers[visitor]:
            self.readers[visitor] = own
            left = b"null" if self.starts is None else b"%d" % max(0, (self.starts - time.monotonic()) * 1000)
            visitor.wire.write(
                b'{"type":"event","event":%b,"remaining_ms":%b,"you":%b}' % (self.shared, left, own)
            )

    def relay_chat(self, _: str, frame: bytes) -> None:
        if self.shared and (chat := self.lines.news_in(frame)):
            frame = chat.to_bytes()
            for visitor in self.readers:
                visitor.hear(chat, frame)


class TournamentFeed:
    def __init__(self, bus: Bus, tasks: Tasks) -> None:
        self._bus = bus
        self._tasks = tasks
        self._followed: dict[str, _Followed] = {}

    def follow(self, visitor: Visitor, tournament: str) -> None:
        visitor.follow(None)
        if not (followed := self._followed.get(tournament)):
            followed = self._followed[tournament] = _Followed()
            self._tasks.spawn(self._keep_fresh(tournament, followed))
        followed.readers[visitor] = b""
        visitor.follow(tournament, partial(followed.readers.__delitem__, visitor))
        if followed.shared:
            followed.show(visitor, changed=True)

    async def first_answer(self, tournament: str) -> None:
        if followed := self._followed.get(tournament):
            await followed.opened.wait()

    def is_shown(self, tournament: str) -> bool:
        """Until then the id could be a private table's, whose chat is not for its readers."""
        return bool((followed := self._followed.get(tournament)) and followed.shared)

    def part_of(self, visitor: Visitor) -> EventPart | None:
        """None unless the socket follows a tournament."""
        followed = self._followed.get(visitor.room or "")
        return (
            followed.parts.get(visitor.player.id, _NO_PART)
            if followed and visitor in followed.readers
            else None
        )

    def readers_of(self, tournament: str) -> int:
        return len(followed.readers) if (followed := self._followed.get(tournament)) else 0

    async def _keep_fresh(self, tournament: str, followed: _Followed) -> None:
        chat = await self._bus.listen(to_gateway.room_chat(tournament), followed.relay_chat)
        known, named = None, 0.0
        try:
            while followed.readers:
                if time.monotonic() > named + _NAMES_SECONDS:
                    known, named = None, time.monotonic()
                try:
                    state = await self._bus.call(
                        to_club_tournaments.STATE, AskState(tournament=tournament, known=known)
                    )
                except Refusal as refusal:
                    for visitor in list(followed.readers) if refusal.code != "unavailable" else ():
                        visitor.refuse(refusal, "watch_event")
                        visitor.follow(None)
                else:
                    known = state.version
                    _show(followed, state)
                await asyncio.sleep(max(_REFRESH_SECONDS, len(followed.readers) / _READERS_A_SECOND))
        finally:
            del self._followed[tournament]
            followed.opened.set()
            await self._bus.stop_listening(chat)


def _show(followed: _Followed, state: TournamentState) -> None:
    followed.starts = None if state.remaining_ms is None else time.monotonic() + state.remaining_ms / 1000
    if state.view:
        followed.parts = parts_in(state)
        shared = state.view.model_copy(update={"standings": state.view.standings[:_PLACES]}).to_bytes()
        changed, followed.shared = shared != followed.shared, shared
        followed.opened.set()
        for visitor in followed.readers:
            followed.show(visitor, changed=changed)
