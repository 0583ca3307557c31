"""Doing what is due for each tournament. Copies of the club may all do it: a second time changes nothing."""

import asyncio
from functools import partial
from random import SystemRandom

from sqlalchemy import Connection, select

from pisti_club.clock import now
from pisti_club.db.database import Database
from pisti_club.players import register
from pisti_club.tournaments import commands, store
from pisti_club.tournaments.attendance import Attendance
from pisti_club.tournaments.model import phases, results, rounds
from pisti_club.tournaments.model.state import Tournament
from pisti_club.tournaments.tables import tournaments
from pisti_protocol.errors import Refusal
from pisti_protocol.events import EventSeat
from pisti_protocol.internal import to_gateway, to_table
from pisti_protocol.internal.to_club_tournaments import Order
from pisti_protocol.internal.to_table import AboutTable, Conduct, GivenDeck, GivenGame
from pisti_protocol.occasions import EventRound, Occasion
from pisti_protocol.options import Options
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks

BEAT_SECONDS = 0.5


class Conductor:
    def __init__(self, bus: Bus, tasks: Tasks, database: Database) -> None:
        self._bus = bus
        self._tasks = tasks
        self._database = database
        self._attendance = Attendance(bus, database)

    async def beat(self) -> None:
        for tournament in await self._database.read(due_at, now()):
            self._tasks.spawn_once(("tournament", tournament), partial(self._attend, tournament))

    async def look_for_arrivals(self) -> None:
        self._tasks.spawn_once("arrivals at tournaments", self._attendance.look_for_arrivals)

    async def order(self, ask: Order) -> None:
        await self._database.write(commands.obey, ask, now())
        self._tasks.spawn(self.beat())

    async def _attend(self, tournament_id: str) -> None:
        tournament = (await self._database.read(store.require, tournament_id)).tournament
        if not phases.is_due(tournament, now()):
            return
        if phases.counts_down(tournament):
            whole, banned, here = await self._attendance.call_roll(tournament_id)
            drawn = await asyncio.to_thread(rounds.draw, whole, banned, here, SystemRandom())
            await self._database.write(commands.begin, tournament_id, drawn, now())
        elif tournament.phase not in ("playing", "finished"):
            await self._database.write(commands.lapse, tournament_id, now())
        tournament, orders = await self._database.read(orders_for, tournament_id)
        if tournament.phase in ("playing", "finished"):
            look = results.awaits_attendance(tournament)
            found = await asyncio.gather(*(self._conduct(tournament, order, look) for order in orders))
            check = results.check_of(
                tournament, dict(zip((order.table for order in orders), found, strict=True))
            )
            await self._database.write(commands.note_check, tournament_id, check, now())

    async def _conduct(self, tournament: Tournament, order: Conduct, look: bool) -> results.Finding:
        try:
            await self._bus.call(to_table.CONDUCT, order)
            if look and not order.opening:
                summary = await self._bus.call(to_table.INSPECT, AboutTable(table=order.table))
                return "attended" if summary.occupancies else "there"
        except Refusal as refusal:
            return "missing" if refusal.code == "no_table" else "unknown"
        for chair, player in enumerate(order.people):
            if player and player.id not in order.removed:
                seat = EventSeat(event=tournament.id, round=tournament.round, table=order.table, chair=chair)
                news = to_gateway.PlayerNews(player=player.id, tell=seat)
                await self._bus.publish(to_gateway.PLAYER.to(player.id), news)
        return "there"


def due_at(connection: Connection, moment: int) -> list[str]:
    running = tournaments.c.phase.in_(("playing", "break")) & ~tournaments.c.waiting
    stepped_back = running & (tournaments.c.due > moment + phases.LONGEST_BREAK_MS)
    return list(
        connection.scalars(select(tournaments.c.id).where((tournaments.c.due <= moment) | stepped_back))
    )


def orders_for(connection: Connection, tournament_id: str) -> tuple[Tournament, list[Conduct]]:
    tournament = store.require(connection, tournament_id).with_round().tournament
    tables, people = results.to_conduct(tournament), tournament.by_number()
    if tournament.phase != "playing":
        return tournament, [Conduct(table=table.id, stop=True) for table in tables]
    plan = tournament.plan
    decks = [tournament.decks[number] for number in tournament.decks_of(tournament.round)]
    given = [GivenDeck(deck.cards, deck.dealer, deck.salt) for deck in decks]
    this_round = EventRound(event=tournament.id, round=tournament.round, rounds=plan.rounds, deals=plan.deals)
    named = register.shown(
        connection, [people[n].player for t in tables if not t.opened for n in t.seats if n]
    )
    orders = []
    for table in tables:
        removed = [people[n].player for n in table.seats if n and people[n].state == "removed"]
        orders.append(order := Conduct(table=table.id, removed=removed))
        if not table.opened:
            # Someone who has just brought a guest along may have two of its seats, and can take only one.
            order.people = [
                named[people[n].player] if n and table.seats.index(n) == seat else None
                for seat, n in enumerate(table.seats)
            ]
            options = Options(**plan.house_rules(), level=table.level)
            order.opening = GivenGame(occasion=Occasion(event=this_round), options=options, decks=given)
    return tournament, orders
