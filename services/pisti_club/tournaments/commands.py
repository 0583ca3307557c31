"""Each change to a tournament: load what its step needs, take the step, and save."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import SystemRandom

from sqlalchemy import Connection, delete, exists, func, select

from pisti_club import blocks_and_bans
from pisti_club.groups import records as groups
from pisti_club.groups.tables import groups as group_rows
from pisti_club.moderation import log, moderators
from pisti_club.players import register
from pisti_club.tournaments import store
from pisti_club.tournaments.model import entry, making, orders, phases, results, rounds
from pisti_club.tournaments.model.series import Series
from pisti_club.tournaments.model.state import MINUTE, SEATS, Change, Play, Tournament
from pisti_club.tournaments.store import Stored
from pisti_club.tournaments.tables import entrants, tournaments
from pisti_protocol.base import new_id
from pisti_protocol.errors import Refusal
from pisti_protocol.events import EventAdmission, OrderKind
from pisti_protocol.http import StoredDeal
from pisti_protocol.internal.to_club import ClubLetter
from pisti_protocol.internal.to_club_tournaments import CODE_LENGTH, Enter, Order, Organise, Withdraw
from pisti_protocol.moderation import TournamentKind
from pisti_protocol.text import new_code
from pisti_rules import margin

_MOST_UNFINISHED = 5
_LATEST_COPY_MS = 10 * MINUTE
_LOGGED_AS: dict[OrderKind, TournamentKind] = {
    "start": "event_start",
    "pause": "event_pause",
    "resume": "event_resume",
    "skip": "event_skip",
    "end": "event_end",
    "delete": "event_delete",
    "remove": "event_remove",
    "reset_name": "event_reset_name",
}


@contextmanager
def changing(connection: Connection, stored: Stored, now: int) -> Iterator[Change]:
    change = Change(stored.tournament, now, SystemRandom())
    yield change
    stored.save()
    if change.successor:
        store.add(connection, change.successor)


def organise(connection: Connection, ask: Organise, break_ms: int, now: int) -> EventAdmission:
    if store.find(connection, ask.tournament):
        return EventAdmission(event=ask.tournament)
    plan, series = making.checked(ask.plan, now), None
    if ask.repeat:
        if plan.starts_at is None:
            raise Refusal("bad_time", "a tournament that recurs needs a time")
        series = Series(new_id(), ask.repeat.every_days, ask.repeat.zone, plan.starts_at)
    if ask.organiser:
        register.require_enrolled(connection, ask.organiser)
        _require_room(connection, ask.organiser.id)
        if plan.group:
            groups.require_keeper(connection, plan.group, ask.organiser.id)
    else:
        log.record(connection, log.Entry("event_add", None, about=ask.tournament, title=plan.name))
    made = making.new_tournament(
        ask.tournament,
        plan,
        organiser=ask.organiser.id if ask.organiser else None,
        series=series,
        code=_free_code(connection),
        break_ms=break_ms,
        now=now,
        random=SystemRandom(),
    )
    store.add(connection, made)
    return EventAdmission(event=made.id)


def enter(connection: Connection, ask: Enter, now: int) -> None:
    register.require_enrolled(connection, ask.player)
    named = [ask.player.id, ask.partner or ask.player.id]
    with changing(connection, store.require(connection, ask.tournament).with_entrants(named), now) as change:
        entry.enter(change, ask.player.id, ask.partner, ask.asked)


def withdraw(connection: Connection, ask: Withdraw, now: int) -> None:
    register.require_undeleted(connection, ask.player)
    stored = store.require(connection, ask.tournament).with_entrants([ask.player])
    with changing(connection, stored, now) as change:
        entry.withdraw(change, ask.player, ask.asked)


def obey(connection: Connection, ask: Order, now: int) -> None:
    stored = store.require(connection, ask.tournament, latest=ask.order.kind in ("skip", "delete"))
    logged, before = _authorise(connection, stored.tournament, ask), stored.tournament.version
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
    left = (entrants.c.state == "left", entrants.c.asked < now - _LATEST_COPY_MS)
    unfinished = select(tournaments.c.id).where(store.UNFINISHED)
    connection.execute(delete(entrants).where(entrants.c.tournament.in_(unfinished), *left))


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


def _authorise(connection: Connection, tournament: Tournament, ask: Order) -> log.Entry | None:
    """Returns what must be logged, unless the order is the organiser's to give."""
    actor, order = ask.actor.identity.id if ask.actor else None, ask.order
    if orders.is_for_moderators(tournament, order):
        moderators.require(connection, ask.actor)
    elif actor and actor == tournament.organiser:
        return None
    else:
        try:
            moderators.require(connection, ask.actor)
        except Refusal:
            raise Refusal("not_organiser", "only the organiser or a moderator can do that") from None
    player = order.player if order.kind == "remove" else None
    kind = "event_strike" if player and tournament.phase == "finished" else _LOGGED_AS[order.kind]
    return log.Entry(kind, actor, player, about=tournament.id, title=tournament.plan.name)


def _require_room(connection: Connection, organiser: str) -> None:
    own = select(func.count()).where(tournaments.c.organiser == organiser, store.UNFINISHED)
    if connection.execute(own).scalar_one() >= _MOST_UNFINISHED:
        advice = (
            f"a player organises at most {_MOST_UNFINISHED} tournaments at a time: end or delete one first"
        )
        raise Refusal("list_full", advice, reason="event")


def _free_code(connection: Connection) -> str:
    while connection.scalar(select(exists().where(tournaments.c.code == (code := new_code(CODE_LENGTH))))):
        pass
    return code
