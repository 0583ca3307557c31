"""Seeing a change to a player through to the gateways, the tables and the chat."""

import asyncio
from contextlib import suppress
from functools import partial

from pisti_club.db.database import Database
from pisti_club.news import player_states
from pisti_club.players import register
from pisti_club.players.player_data import Departure
from pisti_club.players.scrubber import Scrubber
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_chat, to_gateway, to_lobby
from pisti_protocol.internal.calls import AboutPlayer, Identity, PlayerState
from pisti_protocol.moderation import Notice
from pisti_protocol.to_browser import ContactsChanged
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks

RETELL_SECONDS = 2
_RETOLD_AT_ONCE = 100
_ERASING_SECONDS = 1.5


class Announcer:
    def __init__(self, bus: Bus, tasks: Tasks, database: Database, scrubber: Scrubber) -> None:
        self._bus = bus
        self._tasks = tasks
        self._database = database
        self._scrubber = scrubber

    async def announce(self, player: str) -> PlayerState:
        """Tell the gateways of a new revision, ahead of their bulletins."""
        news = await self._database.read(player_states.of_player, player)
        await self._bus.publish(
            to_gateway.PLAYER.to(player), to_gateway.PlayerNews(player=player, state=news)
        )
        return news

    async def announce_name(self, identity: Identity) -> asyncio.Task[None]:
        """The tables and the chat are told too."""
        if identity.deleted:
            self._scrubber.gone_from_sql()
        with suppress(Refusal):
            await self.announce(identity.id)
        return self._tasks.spawn(self._tell_services(identity))

    async def announce_departure(self, departure: Departure) -> Identity:
        """Tables and chat follow, as a rule before this returns."""
        telling = await self.announce_name(departure.identity)
        for player in departure.concerned:
            await self.tell(player, ContactsChanged())
        await asyncio.wait([telling], timeout=_ERASING_SECONDS)
        return departure.identity

    async def tell(self, player: str, message: ContactsChanged | Notice) -> None:
        await self._bus.publish(
            to_gateway.PLAYER.to(player), to_gateway.PlayerNews(player=player, tell=message)
        )

    async def retell(self) -> None:
        for identity in await self._database.read(register.untold, _RETOLD_AT_ONCE):
            self._tasks.spawn_once(identity.id, partial(self._tell_services, identity))

    async def _tell_services(self, identity: Identity) -> None:
        if identity.deleted:
            await asyncio.gather(
                self._bus.call(to_lobby.RENAME, await self._database.read(register.with_heir, identity)),
                self._bus.call(to_chat.FORGET, AboutPlayer(player=identity.id)),
            )
            self._scrubber.gone_from_redis()
        else:
            await self._bus.call(to_lobby.RENAME, identity)
        await self._database.write(register.mark_told, identity)
