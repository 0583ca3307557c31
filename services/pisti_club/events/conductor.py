"""Doing what is due for each event. Copies of the club may all do it: a second time changes nothing."""

import asyncio
from functools import partial
from random import SystemRandom
from typing import Any

from sqlalchemy import Connection, Row, select, update

from pisti_club.clock import MINUTE, now
from pisti_club.daily.calendar import Calendar
from pisti_club.db.database import Database
from pisti_club.events import entry, pairing, records, rounds, scoring
from pisti_club.events.orders import obey
from pisti_club.events.tables import event_decks, event_tables, events
from pisti_club.players import register
from pisti_protocol.errors import Refusal
from pisti_protocol.events import EventSeat
from pisti_protocol.internal import to_gateway, to_table
from pisti_protocol.internal.to_club_events import Order
from pisti_protocol.internal.to_table import Conduct, GivenDeck, GivenGame
from pisti_protocol.occasions import EventRound, Occasion
from pisti_protocol.options import Options
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks

BEAT_SECONDS = 0.5
_CHECK_MS = 5000
# A table's last letter has had a minute to come.
_MISSES_TO_BE_LOST = 12
# No break is longer, so the clock has stepped back.
_LONGEST_WAIT_MS = 11 * MINUTE


class Conductor:
    def __init__(self, bus: Bus, tasks: Tasks, database: Database, calendar: Calendar) -> None:
        self._bus = bus
        self._tasks = tasks
        self._database = database
        self._calendar = calendar

    async def beat(self) -> None:
        for event in await self._database.read(_due):
            self._tasks.spawn_once(("event", event), partial(self._attend, event))

    async def order(self, ask: Order) -> None:
        await self._database.write(obey, ask, self._calendar)
        self._tasks.spawn(self.beat())

    async def _attend(self, event_id: str) -> None:
        event = await self._database.read(records.require, event_id)
        if not _is_due(event):
            return
        if event.phase == "paused" or (event.phase == "gathering" and not records.plan_of(event).starts_at):
            await self._database.write(rounds.lapse, event_id)
            return
        if event.phase in ("gathering", "break"):
            field = await self._database.read(rounds.field_of, event)
            tables = await asyncio.to_thread(
                pairing.draw, field.scores, field.pairs, field.earlier, SystemRandom()
            )
            await self._database.write(rounds.begin, event_id, field, tables, self._calendar)
        event, orders = await self._database.read(orders_for, event_id)
        found = await asyncio.gather(*(self._conduct(event, order) for order in orders))
        checks = {order.table: there for order, there in zip(orders, found, strict=True)}
        await self._database.write(note_checks, event, checks)

    async def _conduct(self, event: Row[Any], order: Conduct) -> bool | None:
        """Whether the table is there; None if that is not known."""
        try:
            await self._bus.call(to_table.CONDUCT, order)
        except Refusal as refusal:
            return False if refusal.code == "no_table" else None
        for chair, player in enumerate(order.people):
            if player and player.id not in order.removed:
                seat = EventSeat(event=event.id, round=event.round, table=order.table, chair=chair)
                news = to_gateway.PlayerNews(player=player.id, tell=seat)
                await self._bus.publish(to_gateway.PLAYER.to(player.id), news)
        return True


def _is_due(event: Row[Any]) -> bool:
    stepped_back = event.phase in ("playing", "break") and event.due > now() + _LONGEST_WAIT_MS
    return event.due is not None and (event.due <= now() or stepped_back)


def _due(connection: Connection) -> list[str]:
    likely = (events.c.due <= now()) | events.c.phase.in_(("playing", "break"))
    rows = connection.execute(select(events).where(likely))
    return [row.id for row in rows if _is_due(row)]


def orders_for(connection: Connection, event_id: str) -> tuple[Row[Any], list[Conduct]]:
    """One for each table that has yet to end."""
    event = records.require(connection, event_id)
    tables = [table for table in rounds.tables_of(connection, event) if table.deals is None]
    if event.phase != "playing":
        return event, [Conduct(table=table.id, stop=True) for table in tables]
    plan, people = (
        records.plan_of(event),
        {each.number: each for each in entry.everyone(connection, event_id)},
    )
    numbers = range((event.round - 1) * plan.deals, event.round * plan.deals)
    query = select(event_decks).where(event_decks.c.event == event_id, event_decks.c.number.in_(numbers))
    decks = [
        GivenDeck(row.deck, row.dealer, row.salt) for row in connection.execute(query.order_by("number"))
    ]
    occasion = Occasion(
        event=EventRound(event=event_id, round=event.round, rounds=plan.rounds, deals=plan.deals)
    )
    named = register.shown(
        connection, [people[n].player for t in tables if not t.opened for n in t.seats if n]
    )
    orders = []
    for table in tables:
        removed = [people[n].player for n in table.seats if n and people[n].state == "removed"]
        orders.append(order := Conduct(table=table.id, removed=removed))
        if not table.opened:
            order.people = [named[people[n].player] if n else None for n in table.seats]
            options = Options(**plan.house_rules(), level=table.level)
            order.opening = GivenGame(occasion=occasion, options=options, decks=decks)
    return event, orders


def note_checks(connection: Connection, before: Row[Any], checks: dict[str, bool | None]) -> None:
    event = records.require(connection, before.id, lock=True)
    if (event.phase, event.round) != (before.phase, before.round) or event.phase not in (
        "playing",
        "finished",
    ):
        return
    tables = update(event_tables).filter_by(event=event.id, round=event.round)
    found, missing = ([table for table, there in checks.items() if there is kind] for kind in (True, False))
    unsure = event_tables.c.id.in_(found) & (~event_tables.c.opened | (event_tables.c.misses > 0))
    news = connection.execute(tables.where(unsure).values(opened=True, misses=0)).rowcount
    connection.execute(tables.where(event_tables.c.id.in_(missing)).values(misses=event_tables.c.misses + 1))
    due: int | None = now() + _CHECK_MS * (None not in checks.values())
    if event.phase == "finished" and None not in checks.values():
        due = None
    # An order that came meanwhile has made it due again.
    if event.due == before.due:
        connection.execute(update(events).filter_by(id=event.id).values(due=due))
    lost = (event_tables.c.misses >= _MISSES_TO_BE_LOST, event_tables.c.deals.is_(None))
    if event.phase == "playing" and (
        connection.execute(tables.where(*lost).values(deals=0)).rowcount or news
    ):
        scoring.settle(connection, event)
