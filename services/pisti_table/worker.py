"""A table worker: each subject that it serves, and its sweep."""

import time
from functools import partial

from prometheus_client import Gauge, Histogram

from pisti_protocol import commands, subjects
from pisti_protocol.errors import Refusal
from pisti_protocol.news import TableChanged
from pisti_protocol.to_browser import Hint
from pisti_runtime.service import Service
from pisti_runtime.store import Store
from pisti_table import actions, chairs, plays, presence, views
from pisti_table.alarms import HORIZON_MS, SWEEP_SECONDS, Alarms
from pisti_table.announcer import Announcer
from pisti_table.change import Change
from pisti_table.listings import listing
from pisti_table.repository import Repository
from pisti_table.settings import TableSettings
from pisti_table.state import Table
from pisti_table.writer import Step, Writer

TABLES = Gauge("pisti_tables", "Open tables on the whole site, as this worker last counted them")
OUTBOX = Gauge("pisti_outbox_letters", "News on the whole site that the lobby has not acknowledged")
PLAY_SECONDS = Histogram(
    "pisti_play_seconds",
    "From a worker receiving a person's play until it is stored and published",
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5),
)


class Worker:
    def __init__(self, service: Service, settings: TableSettings) -> None:
        self._service = service
        self._store = Store(settings, service.tasks)
        self._repository = Repository(self._store)
        self._announcer = Announcer(service.bus, service.tasks)
        self._alarms = Alarms(self._repository, self._wake)
        self._writer: Writer = Writer(self._repository, self._announcer, settings, self._alarms.set)

    async def start(self) -> None:
        bus = self._service.bus
        self._service.checks.append(self._store.now)
        for addressee in (subjects.ANY, self._announcer.worker):
            await bus.serve(subjects.PLAY.to(addressee), self._play)
            await bus.serve(subjects.BOT_PLAY.to(addressee), self._bot_play)
            await bus.obey(subjects.ACT.to(addressee), self._act)
        await bus.serve(subjects.PLAY.to(subjects.ALL), self._play, every_copy=True)
        await bus.serve(subjects.LOOK, self._look)
        await bus.answer(subjects.SEAT, self._seat)
        await bus.answer(subjects.INSPECT, self._inspect)
        await bus.obey(subjects.VACATE, self._vacate)
        await bus.answer(subjects.HINT, self._hint)
        await bus.answer(subjects.PULSE, self._pulse)
        await bus.obey(subjects.CLOSE, self._close)
        self._service.tasks.every(SWEEP_SECONDS, self._sweep)

    async def _play(self, batch: commands.PlayCards) -> None:
        started = time.perf_counter()
        stored = await self._writer.try_cached([(card.play.table, _step_of(card)) for card in batch.plays])
        seconds = time.perf_counter() - started
        for command, is_stored in zip(batch.plays, stored, strict=True):
            if is_stored:
                PLAY_SECONDS.observe(seconds)
            else:
                self._play_alone(command, started, subjects.socket(batch.gateway, command.socket))

    def _play_alone(self, command: commands.PlayCard, started: float, inbox: str = "") -> None:
        bus, play = self._service.bus, command.play

        async def apply() -> None:
            await self._writer.apply(play.table, _step_of(command))
            PLAY_SECONDS.observe(time.perf_counter() - started)

        self._service.tasks.spawn_once(
            (command.player, play.deal, play.ply, play.card),
            lambda: bus.tell_refusal(subjects.PLAY, inbox, apply()),
        )

    async def _bot_play(self, play: commands.BotPlay) -> None:
        await self._writer.apply_quickly(play.table, partial(plays.computer_plays, play=play))

    async def _look(self, look: commands.Look) -> bytes:
        step = partial(presence.arrive, viewer=look.viewer) if look.viewer else _read
        change = await self._writer.apply(look.table, step)
        return views.envelope(change, self._announcer.worker, with_events=False)

    async def _act(self, command: commands.Act) -> None:
        try:
            step = partial(actions.act, command=command)
            await self._writer.apply_quickly(command.action.table, step)
        except Refusal as refusal:
            # The first copy of this very command may be what closed the table.
            if (refusal.code, command.action.type) != ("no_table", "leave"):
                raise

    async def _seat(self, request: commands.SeatPlayer) -> TableChanged:
        full = bool(request.opening) and await self._store.nearly_full()

        def create(now: int) -> Table:
            if full:
                raise Refusal("site_full", "the site has no room for another table")
            return chairs.new_table(request, now)

        step = partial(actions.seat_player, request=request)
        change = await self._writer.apply(request.table, step, create=create if request.opening else None)
        return listing(change.table)

    async def _inspect(self, about: commands.AboutTable) -> TableChanged:
        return listing((await self._writer.apply(about.table, _read)).table)

    async def _vacate(self, order: commands.Vacate) -> None:
        await self._writer.apply(order.table, partial(chairs.vacate, order=order))

    async def _hint(self, command: commands.GiveHint) -> Hint:
        ask = command.ask
        view = plays.position_for_hint(await self._writer.apply(ask.table, _read), command.player, ask)
        advised = await self._service.bus.call(subjects.ADVISE, commands.Position(view=view), resend=False)
        return Hint(deal=ask.deal, ply=ask.ply, cards=advised.cards)

    async def _pulse(self, pulse: commands.Pulse) -> commands.Versions:
        for play in pulse.plays:
            self._play_alone(play, time.perf_counter())
        return commands.Versions(tables=await self._repository.pulse(pulse))

    async def _close(self, about: commands.AboutTable) -> None:
        await self._writer.apply(about.table, Change.close)

    def _wake(self, table_id: str) -> None:
        self._service.tasks.spawn_once(table_id, partial(self._writer.wake, table_id))

    async def _sweep(self) -> None:
        self._writer.forget_idle()
        # Without NATS this worker could store a timeout but tell nobody of it.
        if not self._service.bus.connected:
            return
        delivered, self._announcer.delivered = self._announcer.delivered, []
        sweeps = await self._repository.sweep(HORIZON_MS, delivered)
        for sweep in sweeps:
            for table_id, deadline in sweep.deadlines.items():
                self._alarms.set(table_id, deadline)
            self._announcer.post(sweep.letters)
        if len(sweeps) == commands.PARTITIONS:
            TABLES.set(sum(sweep.tables for sweep in sweeps))
            OUTBOX.set(sum(sweep.unsent for sweep in sweeps))


def _step_of(command: commands.PlayCard) -> Step:
    return lambda change: plays.person_plays(change, command.player, command.play)


def _read(_: Change) -> None:
    """The step of a request that changes nothing."""
