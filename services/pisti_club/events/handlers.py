"""Requests about tournaments."""

from pisti_club.context import Club
from pisti_club.daily.calendar import Calendar
from pisti_club.events import decks, entry, lists, records, views
from pisti_club.events.conductor import BEAT_SECONDS, Conductor
from pisti_protocol.internal import to_club_events as asked


async def serve(club: Club, calendar: Calendar) -> None:
    bus, tasks, database = club.bus, club.tasks, club.database
    conductor, break_ms = (
        Conductor(bus, tasks, database, calendar),
        round(club.settings.event_break_seconds * 1000),
    )
    tasks.every(BEAT_SECONDS, conductor.beat)
    await bus.answer(asked.ORGANISE, lambda ask: database.write(records.organise, ask, break_ms))
    await bus.obey(asked.ORDER, conductor.order)
    await bus.obey(asked.ENTER, lambda ask: database.write(entry.enter, ask))
    await bus.obey(asked.WITHDRAW, lambda ask: database.write(entry.withdraw, ask.event, ask.player))
    await bus.answer(asked.STATE, lambda ask: database.read(views.state, ask))
    await bus.answer(asked.EVENTS, lambda ask: database.read(lists.for_reader, ask))
    await bus.answer(asked.JOIN, lambda typed: database.read(records.by_code, typed.code))
    await bus.answer(asked.DECKS, lambda about: database.read(decks.commits, about.event))
    await bus.answer(asked.DECK, lambda about: database.read(decks.opened, about))
    await bus.answer(asked.CARD, lambda about: database.read(decks.score_card, about))
