"""Joining an event, choosing a partner, and leaving."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, func, select, update

from pisti_club.clock import now
from pisti_club.events import records
from pisti_club.events.tables import entrants, events
from pisti_club.players import register
from pisti_protocol.errors import Refusal
from pisti_protocol.events import MOST_ENTRANTS
from pisti_protocol.internal.to_club_events import Enter


def enter(connection: Connection, ask: Enter) -> None:
    register.require_enrolled(connection, ask.player)
    event = records.require(connection, ask.event, lock=True)
    own = find(connection, event.id, ask.player.id)
    if own and own.state == "removed":
        raise Refusal("removed", "the organiser removed you from this event")
    if event.phase == "finished" or (event.round == records.plan_of(event).rounds and not own):
        raise Refusal("wrong_phase", "the event has no round left to join")
    values: dict[str, Any] = {"state": "in"}
    if not (own and own.has_sat):
        values["partner"] = _chosen(connection, event, ask) if ask.partner else None
    if own:
        amend(connection, event.id, own.number, **values)
    else:
        sizes = select(func.count().filter(entrants.c.state != "removed"), func.max(entrants.c.number))
        size, last = connection.execute(sizes.where(entrants.c.event == event.id)).one()
        if size >= MOST_ENTRANTS:
            raise Refusal("event_full", f"an event has at most {MOST_ENTRANTS} players")
        values |= {"event": event.id, "number": (last or 0) + 1, "player": ask.player.id}
        connection.execute(entrants.insert().values(values))
    waiting = event.due == records.waits_until(event)
    records.change(connection, event.id, due=now() + event.break_ms if waiting else event.due)


def withdraw(connection: Connection, event_id: str, player: str) -> None:
    """Someone who has played keeps their line in the standings."""
    event = records.require(connection, event_id, lock=True)
    own = find(connection, event.id, player)
    if own and own.state == "in" and event.phase != "finished":
        if own.has_sat:
            amend(connection, event.id, own.number, state="withdrawn")
        else:
            connection.execute(delete(entrants).filter_by(event=event.id, number=own.number))
            _unchoose(connection, event.id, own.number)
        records.change(connection, event.id)


def expel(connection: Connection, event: str, player: str | None) -> None:
    if not (own := find(connection, event, player)):
        raise Refusal("no_player", "that player is not in the event")
    amend(connection, event, own.number, state="removed", partner=None)
    _unchoose(connection, event, own.number)


def forget(connection: Connection, player: str) -> None:
    """Of a player who is being deleted."""
    theirs = select(events.c.id).join(entrants).where(entrants.c.player == player, records.UNFINISHED)
    for event in connection.scalars(theirs.order_by(events.c.id)).all():
        withdraw(connection, event, player)
    connection.execute(delete(events).filter_by(organiser=player, phase="gathering"))


def find(connection: Connection, event: str, player: str | None) -> Row[Any] | None:
    return connection.execute(select(entrants).filter_by(event=event, player=player)).first()


def everyone(connection: Connection, event: str) -> Sequence[Row[Any]]:
    return connection.execute(select(entrants).filter_by(event=event).order_by(entrants.c.number)).all()


def teams(people: Sequence[Row[Any]]) -> list[tuple[Row[Any], ...]]:
    """Those who have chosen each other, together, and the others alone."""
    by_number, found = {person.number: person for person in people}, list[tuple[Row[Any], ...]]()
    for person in people:
        partner = by_number.get(person.partner)
        if not (partner and partner.partner == person.number):
            found.append((person,))
        elif person.number < partner.number:
            found.append((person, partner))
    return found


def amend(connection: Connection, event: str, number: int, **values: Any) -> None:
    connection.execute(update(entrants).filter_by(event=event, number=number).values(values))


def _chosen(connection: Connection, event: Row[Any], ask: Enter) -> int:
    other = find(connection, event.id, ask.partner)
    if records.plan_of(event).pairing != "fixed":
        raise Refusal("wrong_phase", "partners change at this event")
    if not other or other.state != "in" or other.has_sat or other.player == ask.player.id:
        raise Refusal("no_player", "a partner must be another entrant who has yet to play")
    return int(other.number)


def _unchoose(connection: Connection, event: str, number: int) -> None:
    connection.execute(update(entrants).filter_by(event=event, partner=number).values(partner=None))
