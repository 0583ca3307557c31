"""What an organiser, a moderator or the operator may tell an event to do."""

from sqlalchemy import Connection

from pisti_club.clock import now
from pisti_club.daily.calendar import Calendar
from pisti_club.events import entry, records, rounds
from pisti_club.moderation import moderators
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club_events import Order


def obey(connection: Connection, ask: Order, calendar: Calendar) -> None:
    if ask.actor and records.require(connection, ask.event).organiser != ask.actor.standing.id:
        try:
            moderators.require(connection, ask.actor)
        except Refusal:
            raise Refusal("not_organiser", "only the organiser or a moderator can do that") from None
    event = records.require(connection, ask.event, lock=True)
    match ask.order.kind, event.phase:
        case "start", "gathering" | "break" | "paused":
            if not any(person.state == "in" for person in entry.everyone(connection, event.id)):
                raise Refusal("not_entered", "nobody is in the event")
            rounds.take_break(connection, event, 0)
        case "pause", "break" if event.round:
            rounds.pause(connection, event)
        case "pause" | "resume", "playing" | "break":
            records.change(connection, event.id, pausing=ask.order.kind == "pause")
        case "resume", "paused":
            rounds.take_break(connection, event, event.break_ms)
        case "end", "playing" | "break" | "paused":
            if event.every_days and not event.round:
                rounds.make_successor(connection, event, calendar)
            rounds.finish(connection, event)
        case "delete", "gathering":
            rounds.finish(connection, event)
        case "remove", "gathering" | "playing" | "break" | "paused":
            entry.expel(connection, event.id, ask.order.player)
            records.change(connection, event.id, due=now() if event.phase == "playing" else event.due)
        case ("start", "playing") | ("pause", "paused") | ("end", "finished"):
            pass
        case kind, phase:
            raise Refusal("wrong_phase", f"cannot {kind} an event in phase {phase}")
