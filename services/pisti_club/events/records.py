"""An event's row: making it, and the one way to change it."""

from random import SystemRandom
from typing import Any

from sqlalchemy import Connection, Row, delete, func, select, update

from pisti_club.clock import DAY, MINUTE, now
from pisti_club.events.tables import event_decks, events
from pisti_club.players import register
from pisti_protocol.base import new_key
from pisti_protocol.errors import Refusal
from pisti_protocol.events import EventAdmission, EventPlan
from pisti_protocol.internal.to_club_events import CODE_LENGTH, Organise
from pisti_protocol.text import clean_code, clean_title, new_code
from pisti_rules import DECK

UNFINISHED = events.c.phase.in_(("gathering", "playing", "break", "paused"))
SEATS = 4
_MOST_UNFINISHED = 5
_FURTHEST_MS, _WAITS_MS = 90 * DAY, 30 * DAY
_WAITS_FOR_PLAYERS_MS = 30 * MINUTE


def organise(connection: Connection, ask: Organise, break_ms: int) -> EventAdmission:
    if not connection.scalar(select(events.c.id).where(events.c.id == ask.event)):
        plan, organiser = ask.plan.model_copy(update={"name": clean_title(ask.plan.name)}), ask.organiser
        if plan.starts_at is not None and not now() - MINUTE <= plan.starts_at <= now() + _FURTHEST_MS:
            raise Refusal("bad_time", "an event starts between now and 90 days from now")
        if ask.every_days and plan.starts_at is None:
            raise Refusal("bad_time", "an event that recurs needs a time")
        if organiser:
            register.require_enrolled(connection, organiser)
            own = select(func.count()).where(events.c.organiser == organiser.id, UNFINISHED)
            if connection.execute(own).scalar_one() >= _MOST_UNFINISHED:
                raise Refusal("list_full", f"a player organises at most {_MOST_UNFINISHED} events at a time")
        create(connection, ask.event, plan, organiser.id if organiser else None, ask.every_days, break_ms)
    return EventAdmission(event=ask.event)


def create(
    connection: Connection,
    event: str,
    plan: EventPlan,
    organiser: str | None,
    every_days: int | None,
    break_ms: int,
) -> None:
    """With all its decks, so that they are committed to before anyone knows who will hold them."""
    while connection.scalar(select(events.c.id).where(events.c.code == (code := new_code(CODE_LENGTH)))):
        pass
    row = {"id": event, "plan": plan.model_dump(), "code": code, "listed": plan.listed, "phase": "gathering"}
    row |= {"organiser": organiser, "every_days": every_days, "break_ms": break_ms, "at": now()}
    connection.execute(events.insert().values(**row, due=plan.starts_at or now() + _WAITS_MS))
    random = SystemRandom()
    connection.execute(
        event_decks.insert(),
        [
            {"event": event, "number": number, "dealer": (number - 1) % SEATS}
            | {"deck": random.sample(DECK, len(DECK)), "salt": new_key()}
            for number in range(plan.rounds * plan.deals)
        ],
    )


def find(connection: Connection, event: str, *, lock: bool = False) -> Row[Any] | None:
    query = select(events).where(events.c.id == event)
    return connection.execute(query.with_for_update() if lock else query).first()


def require(connection: Connection, event: str, *, lock: bool = False) -> Row[Any]:
    if row := find(connection, event, lock=lock):
        return row
    raise Refusal("no_event", "no event has that id")


def plan_of(event: Row[Any]) -> EventPlan:
    return EventPlan.model_validate(event.plan)


def change(connection: Connection, event: str, **values: Any) -> None:
    """Tells its readers, also if only its entrants or tables have changed."""
    connection.execute(
        update(events).where(events.c.id == event).values(**values, version=events.c.version + 1)
    )


def waits_until(event: Row[Any]) -> int | None:
    """When one with a set time is called off, if nobody has joined."""
    start = plan_of(event).starts_at
    return start + _WAITS_FOR_PLAYERS_MS if start and event.phase == "gathering" else None


def by_code(connection: Connection, typed: str) -> EventAdmission:
    if event := connection.scalar(select(events.c.id).where(events.c.code == clean_code(typed))):
        return EventAdmission(event=event)
    raise Refusal("wrong_code", "no event has that code")


def expire(connection: Connection, oldest: int) -> None:
    connection.execute(delete(events).where(events.c.phase == "finished", events.c.at < oldest))
