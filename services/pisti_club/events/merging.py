"""Bringing a guest's entries along to an account."""

from typing import Any

from sqlalchemy import Connection, Row, delete, select, update

from pisti_club.events import entry, records, rounds
from pisti_club.events.scoring import counted
from pisti_club.events.tables import entrants, event_scores, event_tables


def hand_over(connection: Connection, guest: str, heir: str) -> None:
    for theirs in connection.execute(select(entrants).filter_by(player=guest)).all():
        event = records.require(connection, theirs.event, lock=True)
        if own := entry.find(connection, event.id, heir):
            theirs = _join(connection, theirs, own)
        entry.amend(connection, event.id, theirs.number, player=heir)
        if event.phase == "finished":
            rounds.rank(connection, event.id)
        records.change(connection, event.id)


def _join(connection: Connection, guest: Row[Any], heir: Row[Any]) -> Row[Any]:
    """Returns the entry that stays."""
    kept, dropped = (guest, heir) if guest.has_sat and not heir.has_sat else (heir, guest)
    event, numbers = kept.event, (kept.number, dropped.number)
    both = (event_scores.c.event == event, event_scores.c.entrant.in_(numbers))
    lines = [
        row._asdict() | {"entrant": kept.number}
        for row in connection.execute(select(event_scores).where(*both))
    ]
    connection.execute(delete(event_scores).where(*both))
    if lines:
        connection.execute(event_scores.insert(), counted(lines))
    for table in connection.execute(select(event_tables).filter_by(event=event)).all():
        if dropped.number in table.seats:
            seats = [kept.number if number == dropped.number else number for number in table.seats]
            connection.execute(update(event_tables).filter_by(event=event, id=table.id).values(seats=seats))
    connection.execute(delete(entrants).filter_by(event=event, number=dropped.number))
    connection.execute(update(entrants).filter_by(event=event, partner=dropped.number).values(partner=None))
    state = min(guest.state, heir.state, key=("removed", "in", "withdrawn").index)
    entry.amend(connection, event, kept.number, state=state)
    return kept
