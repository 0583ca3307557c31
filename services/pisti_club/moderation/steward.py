"""Requests from the moderators' page and `pisti admin`, and their effects on chat and gateways."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from cachetools import TTLCache
from sqlalchemy import Connection

from pisti_club.clock import DAY, now
from pisti_club.db.database import Database
from pisti_club.moderation import acts, days, reports, sanctions
from pisti_club.players.desk import Desk
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_chat, to_club, to_gateway
from pisti_protocol.internal.calls import AboutPlayer, Nothing
from pisti_protocol.internal.to_chat import AboutLine, AboutRoom, LoggedLine
from pisti_protocol.moderation import Act, Day, Figures, Notice
from pisti_protocol.text import clean_note
from pisti_runtime.bus import Bus

Answer = TypeVar("Answer")
_DAYS = 14
_CHAT_SECONDS = 1.5


class Steward:
    def __init__(self, bus: Bus, database: Database, desk: Desk) -> None:
        self._bus = bus
        self._database = database
        self._desk = desk
        self._past_days: TTLCache[int, Day] = TTLCache(2 * _DAYS, 3600)

    async def report(self, ask: to_club.FileReport) -> None:
        try:
            log = await self._bus.call(to_chat.LOG, AboutRoom(room=ask.report.room), seconds=_CHAT_SECONDS)
            known = log.known_to(ask.reporter.id, ask.report.line)
            lines = [logged for logged in known if logged.line.player.id == ask.report.player]
        except Refusal:
            if ask.report.line:
                raise
            lines = []
        await self._database.write(reports.file, ask, lines)

    async def show(self, ask: to_club.Moderating, read: Callable[[Connection], Answer]) -> Answer:
        await self._database.read(acts.require_moderator, ask)
        return await self._database.read(read)

    async def figures(self, ask: to_club.Moderating) -> Figures:
        today = now() // DAY
        counted = [await self.show(ask, lambda connection: days.count(connection, today))]
        for number in range(today - 1, today - _DAYS, -1):
            day = self._past_days.get(number)
            if not day:
                day = self._past_days[number] = await self._database.read(days.count, number)
            counted.append(day)
        return Figures(here=(await self._bus.call(to_gateway.PEOPLE, Nothing())).number, days=counted[::-1])

    async def moderate(self, ask: to_club.Moderate) -> None:
        act = ask.act
        await self._database.read(acts.check, ask)
        renamed = await self._database.write(acts.moderate, ask, await self._read_chat(act))
        if act.kind == "remove_line" and act.line:
            await self._bus.call(to_chat.REMOVE, AboutLine(room=act.room, player=act.player, line=act.line))
        if renamed:
            await self._desk.announce_name(renamed)
        if act.kind == "mute" or act.kind == "ban" or act.kind == "reset_name":
            seconds = None if act.kind == "reset_name" else round(act.minutes * 60)
            await self._desk.tell(
                act.player, Notice(kind=act.kind, reason=clean_note(act.reason) or None, seconds=seconds)
            )
        # Each line shows the name that it was written under.
        if renamed or (act.kind == "ban" and act.minutes):
            with suppress(Refusal):
                await self._erase_lines(act.player)

    async def administer(self, ask: to_club.Administer) -> None:
        if erased := await self._database.write(acts.administer, ask):
            await self._desk.announce_name(erased)

    async def sweep(self) -> None:
        for target in await self._database.read(sanctions.unswept):
            await self._erase_lines(target)
            await self._database.write(sanctions.mark_swept, target)

    async def expire(self) -> None:
        for expire in (reports.expire, acts.expire, sanctions.expire):
            await self._database.write(expire)

    async def _read_chat(self, act: Act) -> acts.FromChat:
        if act.kind == "remove_line":
            lines = [logged.line for logged in await self._lines(act.room, act.player)]
            found = (acts.FromChat(line.text, writer=line.player) for line in lines if line.id == act.line)
            return next(found, acts.FromChat())
        if act.kind == "dismiss" or not act.minutes:
            return acts.FromChat()
        try:
            about = AboutPlayer(player=act.player)
            rooms = (await self._bus.call(to_chat.ROOMS, about, seconds=_CHAT_SECONDS)).rooms
            if rooms and (own := await self._lines(rooms[-1], act.player)):
                return acts.FromChat(address=own[-1].address, writer=own[-1].line.player)
        except Refusal:
            if act.address_too:
                raise
        return acts.FromChat()

    async def _erase_lines(self, target: str) -> None:
        """Of a player; or of those who wrote in the lobby from an address."""
        writers = {target}
        if not target.isalnum():
            writers = {
                logged.line.player.id for logged in await self._log("lobby") if logged.address == target
            }
        for player in writers:
            await self._bus.call(to_chat.FORGET, AboutPlayer(player=player), seconds=_CHAT_SECONDS)

    async def _lines(self, room: str, player: str) -> list[LoggedLine]:
        return [logged for logged in await self._log(room) if logged.line.player.id == player]

    async def _log(self, room: str) -> list[LoggedLine]:
        return (await self._bus.call(to_chat.LOG, AboutRoom(room=room), seconds=_CHAT_SECONDS)).lines
