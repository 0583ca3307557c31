"""Telling players, computers and the lobby what a table has stored."""

from prometheus_client import Counter

from pisti_protocol import subjects
from pisti_protocol.base import new_id
from pisti_protocol.commands import ComputerTurn
from pisti_protocol.envelope import CLOSED
from pisti_protocol.news import News, TableClosed
from pisti_protocol.views import TakenOver
from pisti_rules import seat_view
from pisti_runtime.bus import Bus
from pisti_runtime.logs import log
from pisti_runtime.tasks import Tasks
from pisti_table import views
from pisti_table.change import Change
from pisti_table.listings import listing
from pisti_table.repository import Letter
from pisti_table.turns import computer_level

Publication = tuple[str, bytes]
TAKEOVERS = Counter("pisti_takeovers", "Seats that a computer took over", ["cause"])
GAMES = Counter("pisti_games_finished", "Games played to their end")


def closing_letter(table_id: str) -> Letter:
    return Letter(table_id, News(report=TableClosed(table=table_id)).to_bytes())


def letters_of(change: Change) -> list[Letter]:
    table, letters = change.table, []
    for name, news in change.results.items():
        letters.append(Letter(f"{table.id}:{name}", news.to_bytes()))
    if change.closed:
        letters.append(closing_letter(table.id))
    elif change.must_list:
        letters.append(Letter(table.id, News(report=listing(table)).to_bytes()))
    return letters


class Announcer:
    def __init__(self, bus: Bus, tasks: Tasks) -> None:
        self.worker = new_id()
        self.delivered: list[Letter] = []
        """The next sweep takes these out of their outboxes, which saves each an fsync of its own."""
        self._bus = bus
        self._tasks = tasks

    def draft(self, change: Change) -> list[Publication]:
        """What to publish if `change` gets stored. By then, the next step may have changed its table."""
        table, publications = change.table, []
        if change.must_show:
            publications.append(
                (subjects.room_views(table.id), views.envelope(change, self.worker, with_events=True))
            )
        if change.computer_delay_ms is not None and table.game and not change.closed:
            turn = ComputerTurn(
                table=table.id,
                deal=table.game.deal_id,
                level=computer_level(table),
                view=seat_view(table.game.deal, table.game.deal.turn),
                delay_ms=change.computer_delay_ms,
                worker=self.worker,
            )
            topic = subjects.TIMEOUT if change.timed_out else subjects.COMPUTER_TURN
            publications.append((topic.subject, turn.to_bytes()))
        return publications

    async def announce(self, change: Change, draft: list[Publication]) -> None:
        for subject, data in draft:
            await self._bus.publish_bytes(subject, data)
        if change.closed:
            await self.announce_closed(change.table.id)
        if change.must_list:
            _log_milestones(change)

    async def announce_closed(self, table_id: str) -> None:
        log.info("table closed", table=table_id)
        await self._bus.publish_bytes(subjects.room_views(table_id), CLOSED)

    def post(self, letters: list[Letter]) -> None:
        for letter in letters:
            self._tasks.spawn(self._deliver(letter))

    async def _deliver(self, letter: Letter) -> None:
        """On any refusal the letter stays: a lobby that cannot read it may be about to be upgraded."""
        await self._bus.request(subjects.NEWS.subject, letter.body, resend=False)
        self.delivered.append(letter)


def _log_milestones(change: Change) -> None:
    table = change.table
    if table.version == 1:
        log.info("table opened", table=table.id)
    for event in change.events:
        if isinstance(event, TakenOver):
            TAKEOVERS.labels(event.cause).inc()
            log.info("seat taken over", table=table.id, seat=event.seat, cause=event.cause)
    for game, news in change.results.items():
        if news.report.type == "game_ended":
            GAMES.inc()
            log.info("game finished", table=table.id, game=game)
