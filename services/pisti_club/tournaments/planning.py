"""Making a tournament, changing its name or time, and holding it again."""

from random import SystemRandom

from sqlalchemy import Connection, exists, func, select

from pisti_club.groups import records as groups
from pisti_club.moderation import log
from pisti_club.players import register
from pisti_club.tournaments import authority, store
from pisti_club.tournaments.commands import changing
from pisti_club.tournaments.model import amendments, making, recurrence
from pisti_club.tournaments.tables import tournaments
from pisti_protocol.base import new_id
from pisti_protocol.codes import new_code
from pisti_protocol.errors import Refusal
from pisti_protocol.events import EventAdmission, EventPlan
from pisti_protocol.internal.to_club_tournaments import CODE_LENGTH, Amend, HoldAgain, Organise
from pisti_protocol.players import Player

_MOST_UNFINISHED = 5


def organise(connection: Connection, ask: Organise, break_ms: int, now: int) -> EventAdmission:
    if store.find(connection, ask.tournament):
        return EventAdmission(event=ask.tournament)
    plan, series = making.checked(ask.plan, now), None
    if ask.repeat:
        series = recurrence.new_series(new_id(), ask.repeat.every_days, ask.repeat.zone, plan.starts_at)
    if ask.organiser:
        _require_may_organise(connection, ask.organiser, plan)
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


def amend(connection: Connection, ask: Amend, now: int) -> None:
    stored = store.require(connection, ask.tournament, latest=True)
    logged, before = authority.to_amend(connection, stored.tournament, ask.actor), stored.tournament.version
    with changing(connection, stored, now) as change:
        amendments.amend(change, ask.change)
    if logged and stored.tournament.version != before:
        log.record(connection, logged)


def hold_again(connection: Connection, ask: HoldAgain, break_ms: int, now: int) -> EventAdmission:
    """If one already follows it, that is the answer, so a second press makes no second."""
    stored = store.require(connection, ask.tournament)
    authority.to_hold_again(connection, stored.tournament, ask.organiser.id)
    if stored.tournament.phase != "finished":
        raise Refusal("wrong_phase", "only a finished tournament can be held again")
    if following := store.following(connection, stored.tournament):
        return EventAdmission(event=following.id)
    _require_may_organise(connection, ask.organiser, stored.tournament.plan)
    with changing(connection, stored, now) as change:
        made = amendments.again(change, ask.again, ask.organiser.id, _free_code(connection), break_ms)
    return EventAdmission(event=made.id)


def _require_may_organise(connection: Connection, organiser: Player, plan: EventPlan) -> None:
    register.require_enrolled(connection, organiser)
    _require_room(connection, organiser.id)
    if plan.group:
        groups.require_keeper(connection, plan.group, organiser.id)


def _require_room(connection: Connection, organiser: str) -> None:
    links = func.coalesce(tournaments.c.series_id, tournaments.c.id)
    own = select(func.count(links.distinct())).where(tournaments.c.organiser == organiser, store.UNFINISHED)
    if connection.execute(own).scalar_one() >= _MOST_UNFINISHED:
        advice = (
            f"a player organises at most {_MOST_UNFINISHED} tournaments at a time: end or delete one first"
        )
        raise Refusal("list_full", advice, reason="event")


def _free_code(connection: Connection) -> str:
    while connection.scalar(select(exists().where(tournaments.c.code == (code := new_code(CODE_LENGTH))))):
        pass
    return code
