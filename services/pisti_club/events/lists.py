"""Events in lists: the lobby's, a player's own, and the placings on a profile."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, func, select

from pisti_club.events import entry, records, rounds
from pisti_club.events.tables import entrants, events
from pisti_club.events.views import seats_in, summary_of
from pisti_club.players import register
from pisti_protocol.events import (
    Events,
    EventSummary,
    OwnEvent,
    Placing,
)
from pisti_protocol.internal.to_club_events import AskEvents

_LISTED, _ALL, _PAST = 20, 1000, 10
_PLACINGS, _WINNERS = 20, 4
_SIZE = (
    select(func.count()).where(entrants.c.event == events.c.id, entrants.c.state == "in").correlate(events)
).scalar_subquery()
_SIZED = select(events, _SIZE.label("size"))


def for_reader(connection: Connection, ask: AskEvents) -> Events:
    order = (events.c.organiser.is_not(None), _SIZE.desc(), events.c.due)
    listed = _SIZED.where(records.UNFINISHED).order_by(*order)
    listed = listed.limit(_ALL) if ask.every else listed.where(events.c.listed).limit(_LISTED)
    return Events(
        listed=[summary_of(row, row.size) for row in connection.execute(listed)],
        own=_own(connection, ask.reader) if ask.reader else [],
        past=_past(connection, ask.reader) if ask.reader else [],
    )


def placings(connection: Connection, player: str, reader: str | None, oldest: int) -> list[Placing]:
    query = select(events, entrants.c.rank, entrants.c.places).join(entrants).order_by(events.c.at.desc())
    ranked = query.where(entrants.c.player == player, entrants.c.rank > 0, events.c.at >= oldest)
    if not (rows := connection.execute(ranked.limit(_PLACINGS)).all()):
        return []
    people = select(entrants).where(entrants.c.event.in_([row.id for row in rows]))
    readers = {person.event for person in connection.execute(people.where(entrants.c.player == reader))}
    winners = connection.execute(people.where(entrants.c.rank == 1)).all()
    named = register.shown(connection, {winner.player for winner in winners})
    found = []
    for row in rows:
        placing = Placing(event=None, name=None, at=row.at, rank=row.rank, places=row.places, winners=[])
        if row.listed or row.id in readers or (reader and reader == row.organiser):
            placing.event, placing.name = row.id, row.plan["name"]
            placing.winners = [named[each.player] for each in winners if each.event == row.id][:_WINNERS]
        found.append(placing)
    return found


def _own(connection: Connection, player: str) -> list[OwnEvent]:
    theirs = _theirs(player, entrants.c.state == "in").where(records.UNFINISHED)
    found = []
    for event in connection.execute(theirs.order_by(events.c.due).limit(_LISTED)).all():
        own = OwnEvent(**vars(summary_of(event, event.size)), organiser=event.organiser == player, seat=None)
        person = entry.find(connection, event.id, player) if event.phase == "playing" else None
        if person and person.state != "removed":
            own.seat = seats_in(event, rounds.tables_of(connection, event)).get(person.number)
        found.append(own)
    return found


def _past(connection: Connection, player: str) -> list[EventSummary]:
    theirs = _theirs(player, entrants.c.rank > 0).where(~records.UNFINISHED).order_by(events.c.at.desc())
    return [summary_of(row, row.size) for row in connection.execute(theirs.limit(_PAST))]


def _theirs(player: str, as_entrant: ColumnElement[bool]) -> Select[Any]:
    entered = select(entrants.c.event).where(entrants.c.player == player, as_entrant)
    return _SIZED.where((events.c.organiser == player) | events.c.id.in_(entered))
