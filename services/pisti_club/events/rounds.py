"""An event's course: a round begins and ends, and so does the event."""

from collections.abc import Sequence
from random import SystemRandom
from typing import Any, NamedTuple, get_args

from sqlalchemy import Connection, Row, bindparam, select, update

from pisti_club.clock import DAY, now
from pisti_club.daily.calendar import Calendar
from pisti_club.events import entry, pairing, records, standings
from pisti_club.events.tables import entrants, event_tables
from pisti_protocol.advice import Level
from pisti_protocol.base import new_id

_LONGEST_PAUSE_MS = DAY


class Field(NamedTuple):
    """Who is to be seated in the round after `round`."""

    round: int
    scores: dict[int, float]
    pairs: list[pairing.Pair] | None
    earlier: list[list[pairing.Entrant]]


def field_of(connection: Connection, event: Row[Any]) -> Field:
    scores: dict[int, float] = {}
    pairs, loose = list[pairing.Pair](), list[int | None]()
    for line in standings.of_event(connection, event.id):
        present = [person for person in line.people if person.state == "in"]
        scores |= {person.number: line.score for person in present}
        if len(present) == 1 and not present[0].has_sat:
            loose.append(present[0].number)
        elif present:
            pairs.append((present[0].number, present[1].number if present[1:] else None))
    SystemRandom().shuffle(loose)
    pairs += zip(loose[::2], [*loose[1::2], None], strict=False)
    earlier = list(connection.scalars(select(event_tables.c.seats).filter_by(event=event.id)))
    return Field(event.round, scores, pairs if records.plan_of(event).pairing == "fixed" else None, earlier)


def begin(
    connection: Connection,
    event_id: str,
    field: Field,
    tables: list[list[pairing.Entrant]],
    calendar: Calendar,
) -> None:
    """Does nothing if the round has begun meanwhile, or must no longer; the next look decides."""
    event = records.require(connection, event_id, lock=True)
    present = {
        person.number: person for person in entry.everyone(connection, event_id) if person.state == "in"
    }
    outdated = field.scores.keys() - present.keys() or (present and not tables)
    if outdated or event.round != field.round or event.phase not in ("gathering", "break"):
        return
    if not tables and (until := records.waits_until(event)) and now() < until:
        records.change(connection, event_id, due=until)
        return
    if event.every_days and not event.round:
        make_successor(connection, event, calendar)
    if not tables:
        finish(connection, event)
        return
    partners = {one: other for pair in field.pairs or () for one, other in (pair, pair[::-1])}
    newcomers = [{"own": n, "partner": partners.get(n)} for n in field.scores if not present[n].has_sat]
    if newcomers:
        this = (entrants.c.event == event_id, entrants.c.number == bindparam("own"))
        connection.execute(update(entrants).where(*this).values(has_sat=True), newcomers)
    # One table has nobody else to be compared with.
    references = [([None] * records.SEATS, level) for level in get_args(Level)] if len(tables) == 1 else []
    connection.execute(
        event_tables.insert(),
        [
            {
                "event": event_id,
                "round": event.round + 1,
                "id": new_id(),
                "seats": seats,
                "level": level,
                "plays": {},
            }
            for seats, level in [*((seats, "medium") for seats in tables), *references]
        ],
    )
    records.change(connection, event_id, phase="playing", round=event.round + 1, due=now())


def end_round(connection: Connection, event: Row[Any], *, attended: bool) -> None:
    if event.round == records.plan_of(event).rounds:
        finish(connection, event)
    elif event.pausing or not attended:
        pause(connection, event)
    else:
        take_break(connection, event, event.break_ms)


def finish(connection: Connection, event: Row[Any]) -> None:
    """It is due once more, to close any table that still plays."""
    rank(connection, event.id)
    records.change(connection, event.id, phase="finished", pausing=False, code=None, due=now(), at=now())


def rank(connection: Connection, event: str) -> None:
    ranked = [line for line in standings.of_event(connection, event) if line.rank]
    ranks = [{"own": person.number, "rank": line.rank} for line in ranked for person in line.people]
    if ranks:
        this = (entrants.c.event == event, entrants.c.number == bindparam("own"))
        connection.execute(update(entrants).where(*this).values(places=len(ranked)), ranks)


def lapse(connection: Connection, event_id: str) -> None:
    """Of an event whose organiser never gave the word."""
    event = records.require(connection, event_id, lock=True)
    if event.due <= now() and event.phase in ("gathering", "paused"):
        finish(connection, event)


def tables_of(connection: Connection, event: Row[Any]) -> Sequence[Row[Any]]:
    """Of the running round, or the last."""
    return connection.execute(select(event_tables).filter_by(event=event.id, round=event.round)).all()


def take_break(connection: Connection, event: Row[Any], length: int) -> None:
    records.change(connection, event.id, phase="break", pausing=False, due=now() + length)


def pause(connection: Connection, event: Row[Any]) -> None:
    records.change(connection, event.id, phase="paused", pausing=False, due=now() + _LONGEST_PAUSE_MS)


def make_successor(connection: Connection, event: Row[Any], calendar: Calendar) -> None:
    """Dates that passed while the site was down are skipped."""
    plan = records.plan_of(event)
    start = calendar.days_after(plan.starts_at or now(), event.every_days)
    while start <= now():
        start = calendar.days_after(start, event.every_days)
    plan.starts_at = start
    records.create(connection, new_id(), plan, event.organiser, event.every_days, event.break_ms)
