"""Requests about players, and seeing a change through to every place that shows a name."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from pisti_club.db.database import Database
from pisti_club.players import devices, erasure, papers, register, transfers
from pisti_club.players.scrubber import Scrubber
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_chat, to_club, to_gateway, to_lobby
from pisti_protocol.internal.calls import AboutPlayer, Papers, Standing
from pisti_protocol.moderation import Notice
from pisti_protocol.players import Player
from pisti_protocol.text import new_name
from pisti_protocol.to_browser import ContactsChanged
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks

RETELL_SECONDS = 2
_RETOLD_AT_ONCE = 100
_ERASING_SECONDS = 1.5


class _Found(NamedTuple):
    known: dict[str, Papers]
    void: list[to_club.Credential]
    unseen: list[to_club.Credential]
    arrived: list[str]


def _look_up(connection: Connection, shown: list[to_club.Credential]) -> _Found:
    standings = register.standings(connection, [credential.standing.id for credential in shown])
    known = {each.standing.id: each for each in papers.of(connection, standings)}
    shown = [credential for credential in shown if credential.standing.id in known]
    if not shown:
        return _Found({}, [], [], [])
    return _Found(known, *devices.check(connection, shown), transfers.arrived(connection, shown))


class Desk:
    def __init__(self, bus: Bus, tasks: Tasks, database: Database, scrubber: Scrubber) -> None:
        self._bus = bus
        self._tasks = tasks
        self._database = database
        self._scrubber = scrubber

    async def identify(self, ask: to_club.Credentials) -> to_club.Standings:
        found = await self._database.read(_look_up, ask.shown)
        if found.arrived:
            with suppress(Refusal):
                await self._database.write(transfers.spend, found.arrived)
        if found.unseen:
            self._tasks.spawn(self._database.write(devices.note_seen, found.unseen))
        for credential in found.void:
            found.known[credential.standing.id].ended.append(credential.device)
        for credential in ask.shown:
            shown, known = credential.standing, found.known.get(credential.standing.id)
            # Only a database restored from a backup is behind a cookie. The other devices must follow.
            if shown.engine and not known:
                # Nobody owns it, so nobody could revoke it.
                found.known[shown.id] = Papers(standing=shown, ended=[credential.device])
            elif shown.revision > (known.standing.revision if known else 1) and not (
                known and known.standing.deleted
            ):
                found.known[shown.id] = await self._catch_up(shown)
                found.known[shown.id].ended += known.ended if known else []
        return to_club.Standings(known=list(found.known.values()))

    async def _catch_up(self, shown: Standing) -> Papers:
        asked = (await self._database.write(register.next_number)).number
        try:
            await self.rename(to_club.Rename(player=shown.player, asked=asked))
        except Refusal as refusal:
            if refusal.code != "name_taken":
                raise
            await self.rename(to_club.Rename(player=Player(id=shown.id, name=new_name()), asked=asked))
        return await self._database.read(papers.of_player, shown.id)

    async def rename(self, ask: to_club.Rename) -> Standing:
        standing = await self._database.write(register.rename, ask)
        await self.announce_name(standing)
        return standing

    async def forget(self, about: AboutPlayer) -> Standing:
        return await self.announce_deletion(await self._database.write(erasure.forget, about.player))

    async def announce_deletion(self, standing: Standing) -> Standing:
        """Tables and chat follow, as a rule before the answer."""
        await asyncio.wait([await self.announce_name(standing)], timeout=_ERASING_SECONDS)
        return standing

    async def announce(self, player: str) -> Papers:
        """Tell the gateways of a new revision, ahead of their bulletins."""
        news = await self._database.read(papers.of_player, player)
        await self._bus.publish(
            to_gateway.PLAYER.to(player), to_gateway.PlayerNews(player=player, papers=news)
        )
        return news

    async def announce_name(self, standing: Standing) -> asyncio.Task[None]:
        """The tables and the chat are told too."""
        if standing.deleted:
            self._scrubber.gone_from_sql()
        with suppress(Refusal):
            await self.announce(standing.id)
        return self._tasks.spawn(self._tell(standing))

    async def tell(self, player: str, message: ContactsChanged | Notice) -> None:
        await self._bus.publish(
            to_gateway.PLAYER.to(player), to_gateway.PlayerNews(player=player, tell=message)
        )

    async def retell(self) -> None:
        for standing in await self._database.read(register.untold, _RETOLD_AT_ONCE):
            self._tasks.spawn_once(standing.id, partial(self._tell, standing))

    async def shorten_codes(self) -> None:
        if await self._database.read(transfers.any_too_long):
            await self._database.write(transfers.shorten)

    async def _tell(self, standing: Standing) -> None:
        calls = [self._bus.call(to_lobby.RENAME, standing)]
        if standing.deleted:
            calls.append(self._bus.call(to_chat.FORGET, AboutPlayer(player=standing.id)))
        await asyncio.gather(*calls)
        if standing.deleted:
            self._scrubber.gone_from_redis()
        await self._database.write(register.mark_told, standing)
