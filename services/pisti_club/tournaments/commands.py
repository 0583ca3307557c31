"""Each change to a tournament: load what its step needs, take the step, and save."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from random import SystemRandom

from sqlalchemy import Connection, delete, exists, func, select

from pisti_club import blocks_and_bans
from pisti_club.groups import records as groups
from pisti_club.groups.tables import groups as group_rows
from pisti_club.moderation import log
from pisti_club.players import register
from pisti_club.tournaments import authority, store
from pisti_club.tournaments.model import entry, orders, phases, recurrence, results, rounds
from pisti_club.tournaments.model.state import MINUTE, SEATS, Change, Play, Tournament
from pisti_club.tournaments.store import Stored
from pisti_club.tournaments.tables import entrants, tournaments
from pisti_protocol.events import MOST_ENTRANTS
from pisti_protocol.http import StoredDeal
from pisti_protocol.internal.to_club import ClubLetter
from pisti_protocol.internal.to_club_tournaments import Enter, Order, Withdraw
from pisti_rules import margin

_MOST_AT_ONCE_IN_SERIES = 3
_LATEST_COPY_MS = 10 * MINUTE


@contextmanager
def changing(connection: Connection, stored: Stored, now: int) -> Iterator[Change]:
    change = Change(stored.tournament, now, SystemRandom())
    yield change
    if change.successor and not _may_follow(connection, change.successor):
        change.successor = None
        recurrence.stop(change)
    stored.save()
    if change.successor:
        store.add(connection, change.successor)


def enter(connection: Connection, ask: Enter, now: int) -> None:
    register.require_enrolled(connection, ask.player)
    named = [ask.player.id, ask.partner or ask.player.id]
    with changing(connection, store.require(connection, ask.tournament).with_entrants(named), now) as change:
        _require_welcome(connection, change.tournament, ask.player.id)
        if ask.coming:
            entry.enter(change, ask.player.id, ask.partner, ask.asked)
        else:
            # Past so many, it is only a leaving.
            room = _count_declined(connection, change.tournament.id) < MOST_ENTRANTS
            entry.withdraw(change, ask.player.id, ask.asked, declines=room)


def withdraw(connection: Connection, ask: Withdraw, now: int) -> None:
    register.require_undeleted(connection, ask.player)
    stored = store.require(connection, ask.tournament).with_entrants([ask.player])
    with changing(connection, stored, now) as change:
        entry.withdraw(change, ask.player, ask.asked)


def obey(connection: Connection, ask: Order, now: int) -> None:
    stored = store.require(connection, ask.tournament, latest=ask.order.kind in ("skip", "stop", "delete"))
    logged, before = authority.to_order(connection, stored.tournament, ask), stored.tournament.version
    with changing(connection, stored, now) as change:
        _load_round(connection, stored, change)
        orders.obey(change, ask.order)
    if logged and stored.tournament.version != before:
        log.record(connection, logged)


def lapse(connection: Connection, tournament: str, now: int) -> None:
    with changing(connection, stored := store.require(connection, tournament), now) as change:
        _load_round(connection, stored, change)
        phases.lapse(change)


def begin(connection: Connection, tournament: str, drawn: rounds.Draw, now: int) -> None:
    with changing(connection, stored := store.require(connection, tournament), now) as change:
        _load_round(connection, stored, change)
        rounds.begin(change, drawn)


def note_arrivals(connection: Connection, tournaments_awaiting: Collection[str], now: int) -> None:
    for tournament in tournaments_awaiting:
        with changing(connection, store.require(connection, tournament), now) as change:
            phases.stop_waiting(change)


def note_check(connection: Connection, tournament: str, check: results.Check, now: int) -> None:
    stored = store.require(connection, tournament)
    with changing(connection, stored.with_tables_of(check.round), now) as change:
        if check.finished:
            stored.with_entrants()
        results.note_check(change, check)
        _settle(connection, stored, change)


def note_letters(connection: Connection, letters: Sequence[ClubLetter], now: int) -> None:
    by_tournament = defaultdict[str, list[results.Letter]](list)
    for letter in letters:
        if news := letter.event_table:
            by_tournament[news.event].append(results.Letter(news.table, _plays_in(letter.deal), news.deals))
    for tournament, reports in by_tournament.items():
        note_reports(connection, tournament, reports, now)


def note_reports(
    connection: Connection, tournament: str, reports: Sequence[results.Letter], now: int
) -> None:
    if stored := store.find(connection, tournament):
        with changing(connection, stored.with_tables({each.table for each in reports}), now) as change:
            for report in reports:
                results.note_letter(change, report)
            _settle(connection, stored, change)


def expire(connection: Connection, oldest: int) -> None:
    """One in a group's open season stays until that is closed."""
    in_season = exists().where(
        group_rows.c.id == tournaments.c.group_id, group_rows.c.season_began <= tournaments.c.at
    )
    connection.execute(
        delete(tournaments).where(tournaments.c.phase == "finished", tournaments.c.at < oldest, ~in_season)
    )


def forget_unplayed(connection: Connection, now: int) -> None:
    """Tournaments that nobody played, and entrants who left before they had a seat."""
    connection.execute(delete(tournaments).where(tournaments.c.kept_until < now))
    # A request's number keeps up with the clock.
    left = (entrants.c.state == "left", ~entrants.c.declined, entrants.c.asked < now - _LATEST_COPY_MS)
    unfinished = select(tournaments.c.id).where(store.UNFINISHED)
    connection.execute(delete(entrants).where(entrants.c.tournament.in_(unfinished), *left))


def _require_welcome(connection: Connection, tournament: Tournament, player: str) -> None:
    """Someone whom its group has removed may only play out one that had started."""
    group, own = tournament.plan.group, tournament.entrants.get(player)
    if group and not (own and own.state == "in") and groups.role_of(connection, group, player) == "removed":
        raise groups.removed()


def _load_round(connection: Connection, stored: Stored, change: Change) -> None:
    stored.with_round()
    change.banned = frozenset(blocks_and_bans.banned(connection))


def _settle(connection: Connection, stored: Stored, change: Change) -> None:
    if results.may_settle(change.tournament):
        _load_round(connection, stored, change)
        results.settle(change)


def _plays_in(deal: StoredDeal | None) -> dict[int, Play]:
    if not (deal and deal.event):
        return {}
    movers = [deal.record.rules.seat_to_play(deal.record.dealer, ply) for ply in deal.stood_in]
    stood_in = tuple(movers.count(seat) for seat in range(SEATS))
    return {deal.event.number: Play(deal.id, round(margin(deal.sides, 0)), stood_in)}


def _count_declined(connection: Connection, tournament: str) -> int:
    declined = select(func.count()).where(entrants.c.tournament == tournament, entrants.c.declined)
    return connection.execute(declined).scalar_one()


def _may_follow(connection: Connection, successor: Tournament) -> bool:
    if not (successor.series and successor.organiser):
        return True
    if successor.plan.group and not groups.find(connection, successor.plan.group):
        return False
    # A series counts once against its organiser's limit, so starting each of it early must not multiply it.
    on = (tournaments.c.series_id == successor.series.id, store.UNFINISHED)
    return connection.execute(select(func.count()).where(*on)).scalar_one() < _MOST_AT_ONCE_IN_SERIES
