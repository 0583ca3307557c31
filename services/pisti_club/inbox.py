"""The tables' letters. Each is acknowledged once a transaction has stored it and all that depends on it."""

import asyncio
from collections.abc import Sequence

from prometheus_client import Counter
from sqlalchemy import Connection

from pisti_club.archive import deals, games, totals
from pisti_club.clock import now
from pisti_club.daily import entries
from pisti_club.db.database import Database
from pisti_club.groups import yazboz
from pisti_club.invitations import records
from pisti_club.ladder import records as ladder
from pisti_club.players import register
from pisti_club.ratings import records as ratings
from pisti_club.tournaments import commands as tournaments
from pisti_club.training import performances
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club import ClubLetter
from pisti_protocol.internal.uploads import Replayed
from pisti_protocol.players import Player
from pisti_protocol.results import GameResult
from pisti_runtime.batches import Batches
from pisti_runtime.tasks import Tasks

RESULTS = Counter("pisti_results_stored", "Games that this copy has added to the database")
_PER_TRANSACTION = 200
_GATHER_SECONDS, _BUSY_PER_SECOND = 0.2, 10

_Unanswered = tuple[ClubLetter, asyncio.Future[None]]


def store(connection: Connection, letters: Sequence[ClubLetter]) -> int:
    """Returns how many of the games were new. A letter that comes again changes nothing."""
    ended_deals = [letter.deal for letter in letters if letter.deal]
    results = [letter.game for letter in letters if letter.game]
    people = [seat.player for deal in ended_deals for seat in deal.seats if seat.player]
    people += [person for result in results for person in games.people_of(result).values()]
    undeleted = register.enrol(connection, people)
    if heirs := register.heirs(connection, {person.id for person in people} - undeleted):
        undeleted |= {heir.id for heir in heirs.values()}
        for result in results:
            _hand_over(result, heirs)
    _store_deals(
        connection, letters, {who: who for who in undeleted} | {g: heir.id for g, heir in heirs.items()}
    )
    tables = {letter.game.id: letter.table for letter in letters if letter.game}
    new = games.store(connection, results, undeleted, tables)
    totals.add(
        connection,
        (
            (player, gain)
            for result in new
            for player in games.people_of(result).keys() & undeleted
            for gain in totals.of_result(result, player)
        ),
    )
    ratings.rate(connection, new)
    ladder.note_results(connection, new, undeleted)
    yazboz.note_results(connection, new, tables)
    tournaments.note_letters(connection, letters, now())
    records.note_uses(connection, [letter.use for letter in letters if letter.use])
    return len(new)


def store_upload(connection: Connection, upload: Replayed) -> int:
    """Returns 1 if the game was new."""
    if register.successors(connection, [upload.played_by])[upload.played_by] != upload.player:
        raise Refusal("not_seated", "another player played that game")
    # Its id may come again with other deals.
    if games.find(connection, [upload.game.id]):
        return 0
    return store(
        connection, [*(ClubLetter(deal=deal) for deal in upload.deals), ClubLetter(game=upload.game)]
    )


def _hand_over(result: GameResult, heirs: dict[str, Player]) -> None:
    """Gives it to the accounts that its guests have been brought along to since it ended."""
    for guest in [guest for guest in games.people_of(result) if guest in heirs]:
        heir = heirs[guest]
        together = heir.id in games.people_of(result)
        dropped = games.dropped_on_merging(result, guest, heir.id) if together else None
        for stint in result.stints:
            if stint.player and stint.player.id in (guest, heir.id):
                stint.player = None if stint.player.id == dropped else heir


def _store_deals(connection: Connection, letters: Sequence[ClubLetter], owners: dict[str, str]) -> None:
    """`owners` says whose each player's deals are now. It leaves out those who are deleted."""
    new = deals.store(connection, [letter.deal for letter in letters if letter.deal])
    counted = {letter.deal.id: letter.deal for letter in letters if letter.deal and letter.counts}
    # One for each player, though a guest and their heir may both have sat there.
    seats = {
        (deal, owners[held.player.id]): seat
        for deal in new & counted.keys()
        for seat, held in enumerate(counted[deal].seats)
        if held.player and held.player.id in owners and not held.player.engine
    }
    performances.add(connection, ((counted[deal], seat, player) for (deal, player), seat in seats.items()))
    for letter in letters:
        if attempt := letter.attempt:
            heir = register.heirs(connection, [attempt.player]).get(attempt.player)
            entries.note_ended(connection, heir.id if heir else attempt.player, attempt, letter.deal)


class Inbox:
    """Letters that come together share a transaction, and so an fsync."""

    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._batches = Batches[_Unanswered](
            tasks, self._store_all, lambda: _GATHER_SECONDS, _BUSY_PER_SECOND
        )

    def is_busy(self) -> bool:
        return self._batches.is_busy()

    def receive(self, letter: ClubLetter) -> asyncio.Future[None]:
        stored = asyncio.get_running_loop().create_future()
        self._batches.add((letter, stored))
        return stored

    async def upload(self, upload: Replayed) -> None:
        RESULTS.inc(await self._database.write(store_upload, upload))

    async def _store_all(self, batch: list[_Unanswered]) -> None:
        for first in range(0, len(batch), _PER_TRANSACTION):
            await self._store(batch[first : first + _PER_TRANSACTION])

    async def _store(self, batch: list[_Unanswered]) -> None:
        try:
            RESULTS.inc(await self._database.write(store, [letter for letter, _ in batch]))
        except Exception as error:
            for unanswered in batch:
                if isinstance(error, Refusal) or len(batch) == 1:
                    unanswered[1].set_exception(error)
                else:
                    # One letter that cannot be stored must not keep the others out.
                    await self._store([unanswered])
        else:
            for _, stored in batch:
                stored.set_result(None)
