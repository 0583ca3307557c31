"""The operator, who now and then closes a table in mid-game."""

import asyncio
import time
from contextlib import suppress

from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_table
from tests.chaos.audit import listed_tables
from tests.chaos.plans import OPEN_MATCH, REUNION, SET_GAMES


async def close_a_table(bus, random, closings):
    """Asks until the table is known to be gone, so that the checker need not guess."""
    await asyncio.sleep(random.uniform(1, 3))
    playing = []
    with suppress(Refusal):
        tables = (await listed_tables(bus)).values()
        # Those matches are there for the newcomers, and a reunion's table must close by itself.
        # A tournament's tables, which are sealed, must all have results. Set games must reach their waits.
        spared = (OPEN_MATCH.options, REUNION.options, *(setup.options for setup, _ in SET_GAMES.values()))
        playing = sorted(
            t.table for t in tables if t.phase == "playing" and t.options not in spared and not t.sealed
        )
    table = playing and random.choice(playing)
    while table and table not in closings:
        try:
            await bus.call(to_table.CLOSE, to_table.AboutTable(table=table))
        except Refusal as refusal:
            if refusal.code != "no_table":
                await asyncio.sleep(0.3)
                continue
        closings[table] = time.monotonic()
