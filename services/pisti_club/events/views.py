"""What is shown of one event, to all its readers and to each."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row

from pisti_club.clock import now
from pisti_club.events import entry, records, rounds, standings
from pisti_club.players import register
from pisti_protocol.events import (
    EventPart,
    EventPlace,
    EventSeat,
    EventSummary,
    EventView,
)
from pisti_protocol.internal.to_club_events import AskState, EventState

_ASKING = 20


def state(connection: Connection, ask: AskState) -> EventState:
    event = records.require(connection, ask.event)
    timed = event.phase == "break" or records.waits_until(event) not in (None, event.due)
    found = EventState(version=event.version, remaining_ms=max(0, event.due - now()) if timed else None)
    if ask.known == event.version:
        return found
    lines, people = standings.of_event(connection, event.id), entry.everyone(connection, event.id)
    # On PostgreSQL someone can leave between the two queries.
    shown = {person.player for line in lines for person in line.people} | {person.player for person in people}
    named = register.shown(connection, shown | ({event.organiser} if event.organiser else set()))
    tables = [table for table in rounds.tables_of(connection, event) if any(table.seats)]
    seats = seats_in(event, tables)
    parts = {player: EventPart(state="in") for player in shown}
    by_number = {person.number: person for person in people}
    for person in people:
        part = parts[person.player]
        part.state, part.seat = person.state, seats.get(person.number) if person.state != "removed" else None
        part.has_sat = person.has_sat
        if (other := by_number.get(person.partner)) and other.partner != person.number:
            part.asked, asking = named[other.player], parts[other.player].asking
            asking += [named[person.player]] * (len(asking) < _ASKING and not other.has_sat)
    if event.organiser:
        parts.setdefault(event.organiser, EventPart()).organiser = True
    found.parts = parts
    found.event = EventView(
        **vars(summary_of(event, sum(person.state == "in" for person in people))),
        code=event.code or "",
        organiser=named.get(event.organiser),
        pausing=event.pausing,
        tables=len(tables),
        tables_playing=sum(table.deals is None for table in tables) if event.phase == "playing" else 0,
        decks_scored=standings.decks_scored(connection, event.id),
        places=len(lines),
        standings=[
            EventPlace(
                **{
                    name: getattr(line, name) for name in ("rank", "score", "decks_won", "stood_in", "missed")
                },
                players=[named[person.player] for person in line.people],
                withdrawn=all(person.state == "withdrawn" for person in line.people),
            )
            for line in lines
        ],
    )
    return found


def summary_of(event: Row[Any], size: int) -> EventSummary:
    facts = {name: getattr(event, name) for name in ("id", "plan", "phase", "round", "every_days")}
    called_off = event.phase == "finished" and not event.round
    return EventSummary(**facts, entrants=size, called_off=called_off)


def seats_in(event: Row[Any], tables: Sequence[Row[Any]]) -> dict[int, EventSeat]:
    """By entrant."""
    return {
        entrant: EventSeat(event=event.id, round=event.round, table=table.id, chair=chair)
        for table in tables
        if event.phase == "playing" and table.opened and table.deals is None
        for chair, entrant in enumerate(table.seats)
        if entrant
    }
