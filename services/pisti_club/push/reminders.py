"""Reminding a tournament's players of its start, and putting that right if it is moved or called off."""

import math
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from pisti_club.clock import MINUTE
from pisti_club.db.engine import upsert
from pisti_club.db.records import Records
from pisti_club.push.notices import Notice
from pisti_club.push.tables import reminders
from pisti_club.tournaments.tables import entrants, tournaments
from pisti_protocol.events import EventPlan

AHEAD_MS = 10 * MINUTE


class Reminder(NamedTuple):
    players: list[str]
    notice: Notice


class _Evening(NamedTuple):
    id: str
    plan: EventPlan
    phase: str
    called_off: str | None
    starts_at: int | None
    reminded_of: int | None

    def is_near(self, now: int) -> bool:
        return self.phase == "gathering" and now < (self.starts_at or 0) <= now + AHEAD_MS


_EVENINGS = Records(_Evening, tournaments, reminded_of=reminders.c.starts_at)
_JOINED = _EVENINGS.select.outerjoin(reminders, reminders.c.tournament == tournaments.c.id)


def any_due(connection: Connection, now: int) -> bool:
    return bool(_due(connection, now))


def claim(connection: Connection, now: int) -> list[Reminder]:
    """Writes take turns, so only one copy of the club gets each. One that stops just then loses it."""
    claimed = []
    for evening in _due(connection, now):
        if evening.is_near(now):
            row = {"tournament": evening.id, "starts_at": evening.starts_at}
            connection.execute(upsert(connection, reminders, replace=["starts_at"]), row)
        else:
            connection.execute(delete(reminders).where(reminders.c.tournament == evening.id))
        if notice := _notice(evening, now):
            coming = select(entrants.c.player).where(
                entrants.c.tournament == evening.id, entrants.c.state == "in"
            )
            claimed.append(Reminder(list(connection.scalars(coming)), notice))
    return claimed


def expire(connection: Connection, now: int) -> None:
    connection.execute(delete(reminders).where(reminders.c.starts_at < now - AHEAD_MS))


def _due(connection: Connection, now: int) -> list[_Evening]:
    """Those that are near and not reminded of, and those whose reminder is no longer true."""
    near = (tournaments.c.phase == "gathering", tournaments.c.starts_at.between(now + 1, now + AHEAD_MS))
    reminded = tournaments.c.id.in_(select(reminders.c.tournament).where(reminders.c.starts_at > now))
    found = {
        each.id: each
        for where in (near, [reminded])
        for each in _EVENINGS.all(connection, _JOINED.where(*where))
    }
    return [
        each for each in found.values() if each.phase != "gathering" or each.starts_at != each.reminded_of
    ]


def _notice(evening: _Evening, now: int) -> Notice | None:
    if evening.starts_at and evening.is_near(now):
        text, until = "startsSoon", evening.starts_at
    elif evening.reminded_of and (evening.called_off or evening.phase == "gathering"):
        text, until = "calledOff" if evening.called_off else "moved", evening.reminded_of
    else:
        return None
    return Notice(
        text=text,
        arguments={"minutes": str(math.ceil((until - now) / MINUTE))},
        title=evening.plan.name,
        url=f"/e/{evening.id}",
        seconds=math.ceil((until - now) / 1000),
    )
