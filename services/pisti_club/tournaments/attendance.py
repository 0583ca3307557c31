"""Finding out from the gateways which entrants are here."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection, select

from pisti_club import blocks_and_bans
from pisti_club.clock import now
from pisti_club.db.database import Database
from pisti_club.tournaments import commands, store
from pisti_club.tournaments.model import rounds
from pisti_club.tournaments.model.state import Tournament
from pisti_club.tournaments.tables import entrants, tournaments
from pisti_protocol.internal import to_gateway
from pisti_protocol.internal.calls import AboutPlayers
from pisti_runtime.bus import Bus

_PATIENCE_SECONDS, _AGAIN_SECONDS = 20, 0.5
# A message to NATS has a limit.
_PLAYERS_AT_ONCE = 10_000


class Attendance:
    def __init__(self, bus: Bus, database: Database) -> None:
        self._bus = bus
        self._database = database

    async def call_roll(self, tournament: str) -> tuple[Tournament, frozenset[str], set[str]]:
        """The whole tournament, the banned, and who is here.

        While gateways come or go it waits a little for the missing. With no gateway at all it is refused, and
        the round stays due: an outage must not look like an evening to which nobody came.
        """
        here, until = set[str](), time.monotonic() + _PATIENCE_SECONDS
        while True:
            whole, banned = await self._database.read(to_draw, tournament)
            missing = {entrant.player for entrant in rounds.expected(whole, banned)} - here
            found, sure = await self._ask(missing)
            here |= found
            if sure or missing <= here or time.monotonic() > until:
                return whole, banned, here
            await asyncio.sleep(_AGAIN_SECONDS)

    async def look_for_arrivals(self) -> None:
        """A tournament that waits goes on as soon as someone who was absent opens the site."""
        absent = await self._database.read(awaited)
        here, _ = await self._ask(absent.keys())
        if here:
            joined = {tournament for player in here for tournament in absent[player]}
            await self._database.write(commands.note_arrivals, joined, now())

    async def _ask(self, players: Collection[str]) -> tuple[set[str], bool]:
        ids, rolls = list(players), []
        for first in range(0, len(ids), _PLAYERS_AT_ONCE):
            about = AboutPlayers(players=ids[first : first + _PLAYERS_AT_ONCE])
            rolls.append(await self._bus.call(to_gateway.ROLL, about))
        return {player for roll in rolls for player in roll.here}, all(roll.sure for roll in rolls)


def to_draw(connection: Connection, tournament: str) -> tuple[Tournament, frozenset[str]]:
    whole = store.require(connection, tournament).whole().tournament
    return whole, frozenset(blocks_and_bans.banned(connection))


def awaited(connection: Connection) -> dict[str, list[str]]:
    """By player: the waiting tournaments from which they were absent."""
    waiting = select(tournaments.c.id).where(store.UNFINISHED, tournaments.c.waiting)
    absent = entrants.c.state == "in", entrants.c.sat_out > 0, blocks_and_bans.not_banned(entrants.c.player)
    found = defaultdict[str, list[str]](list)
    query = select(entrants.c.player, entrants.c.tournament).where(
        entrants.c.tournament.in_(waiting), *absent
    )
    for player, tournament in connection.execute(query):
        found[player].append(tournament)
    return dict(found)
