"""Asking the site, once the faults are over, what it has kept."""

import asyncio
import json
import re
from contextlib import asynccontextmanager, suppress

from structlog.testing import capture_logs

from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_club, to_club_tournaments, to_lobby, to_table
from pisti_protocol.internal.to_club import AboutDeal, AskHistory
from pisti_protocol.internal.to_club_tournaments import AboutDeck, AskState
from pisti_protocol.internal.to_lobby import ListTables
from pisti_protocol.internal.to_table import AboutTable
from tests.chaos.seen import deals_shown
from tests.chaos.site_rules import leftovers, lobby_disagreements
from tests.sites import bus_of, eventually, redis_of

PATIENCE_SECONDS = 15
# When the club goes in mid-download, raising is the one way to keep half an export from passing for a whole.
_EXPORT_BROKEN_OFF = re.compile(r"pisti_runtime/export\.py.*errors\.Refusal.*response already started")


@asynccontextmanager
async def quiet_bus_of(site):
    async with bus_of(site) as bus:
        # Its complaints while NATS is dead would bury the run's own lines.
        with capture_logs():
            yield bus


@asynccontextmanager
async def auditor_of(site, evidence):
    async with quiet_bus_of(site) as bus, redis_of(site) as redis:
        yield Auditor(bus, redis, evidence)


async def listed_tables(bus):
    listed, cursor = {}, None
    while cursor != 0:
        page = await bus.call(to_lobby.TABLES, ListTables(cursor=cursor or 0))
        listed |= {table.table: table for table in page.tables}
        cursor = page.cursor
    return listed


class Auditor:
    def __init__(self, bus, redis, evidence):
        self._bus, self._redis, self._evidence = bus, redis, evidence

    async def read_tables(self):
        await self._until_clean(self._read_tables, lobby_disagreements, PATIENCE_SECONDS)

    async def read_keys(self, grace_seconds):
        await self._until_clean(self._read_keys, leftovers, grace_seconds + PATIENCE_SECONDS)

    async def close_deserted_games(self):
        """Such a game would outwait the audit, by a day if it has only one person. True if any."""
        tables = (await listed_tables(self._bus)).values()
        deserted = [t for t in tables if t.binds and all(chair.away for chair in t.chairs if chair.player)]
        for table in deserted:
            await self._bus.call(to_table.CLOSE, AboutTable(table=table.table))
        return bool(deserted)

    async def read_archive(self):
        await self._read_games(self._evidence, set())
        for event in self._evidence.events:
            with suppress(Refusal):
                await self._read_event(event)
            await self._read_games(event.play, {table.deal for deck in event.decks for table in deck.tables})

    async def _read_event(self, event):
        event.view = (await self._bus.call(to_club_tournaments.STATE, AskState(tournament=event.id))).view
        for number in range(len(event.commits)):
            event.decks.append(
                await self._bus.call(to_club_tournaments.DECK, AboutDeck(tournament=event.id, number=number))
            )

    async def _read_games(self, evidence, deals):
        deals = deals | deals_shown(evidence.diaries)
        for diary in evidence.diaries:
            history = evidence.histories[diary.player] = await self._history(diary.player)
            deals = deals | {deal for game in history.games for deal in game.deals}
        for deal in deals:
            with suppress(Refusal):
                evidence.deals[deal] = await self._bus.call(to_club.DEAL, AboutDeal(deal=deal))

    async def _history(self, player):
        """Every page, as one."""
        history = await self._bus.call(to_club.HISTORY, AskHistory(player=player))
        while history.next:
            page = await self._bus.call(to_club.HISTORY, AskHistory(player=player, before=history.next))
            history.games, history.next = history.games + page.games, page.next
        return history

    async def _until_clean(self, read, rule, seconds):
        """News may be on its way. What is still wrong after `seconds` stays in the evidence."""

        async def clean():
            await read()
            return not any(rule(self._evidence)) or await asyncio.sleep(0.3)

        with suppress(TimeoutError):
            await eventually(clean, seconds)

    async def _read_tables(self):
        tables = {}
        async for key in self._redis.scan_iter("table:*:table:*", count=10_000):
            with suppress(Refusal):
                table = await self._bus.call(to_table.INSPECT, AboutTable(table=key.rpartition(":")[2]))
                tables[table.table] = table
        self._evidence.tables, self._evidence.listed = tables, await listed_tables(self._bus)

    async def _read_keys(self):
        keys, pipeline = await self._redis.keys(), self._redis.pipeline(transaction=False)
        for key in keys:
            pipeline.ttl(key)
        lives = zip(keys, await pipeline.execute(), strict=True)
        self._evidence.keys = {key: seconds for key, seconds in lives if seconds != -2}


def logged_errors(site):
    for path in sorted((site.data_dir / "logs").glob("*.log")):
        for line in path.read_text().splitlines():
            if '"level": "error"' in line and not _EXPORT_BROKEN_OFF.search(line):
                entry = json.loads(line)
                yield f"{path.name}: {entry['event']} {entry.get('exception', '')[-300:]}"
