"""Requests about tournaments."""

from pisti_club.clock import now
from pisti_club.context import Club
from pisti_club.tournaments import commands, dates, decks, lists, planning, views
from pisti_club.tournaments.conductor import BEAT_SECONDS, Conductor
from pisti_protocol.internal import to_club_tournaments as asked

_ARRIVALS_SECONDS, _EXPIRE_SECONDS = 1, 600


async def serve(club: Club) -> None:
    bus, tasks, database = club.bus, club.tasks, club.database
    conductor, break_ms = Conductor(bus, tasks, database), round(club.settings.event_break_seconds * 1000)
    zone = club.settings.day_zone.key

    async def forget_unplayed() -> None:
        await database.write(commands.forget_unplayed, now())

    tasks.every(BEAT_SECONDS, conductor.beat)
    tasks.every(_ARRIVALS_SECONDS, conductor.look_for_arrivals)
    tasks.every(_EXPIRE_SECONDS, forget_unplayed)
    await bus.answer(asked.ORGANISE, lambda ask: database.write(planning.organise, ask, break_ms, now()))
    await bus.answer(asked.HOLD_AGAIN, lambda ask: database.write(planning.hold_again, ask, break_ms, now()))
    await bus.obey(asked.AMEND, lambda ask: database.write(planning.amend, ask, now()))
    await bus.obey(asked.ORDER, conductor.order)
    await bus.obey(asked.ENTER, lambda ask: database.write(commands.enter, ask, now()))
    await bus.obey(asked.WITHDRAW, lambda ask: database.write(commands.withdraw, ask, now()))
    await bus.answer(asked.STATE, lambda ask: database.read(views.state, ask, now()))
    await bus.answer(asked.LIST, lambda ask: database.read(lists.for_reader, ask, now()))
    await bus.answer(asked.BY_CODE, lambda typed: database.read(lists.by_code, typed.code))
    await bus.answer(asked.BY_TABLE, lambda about: database.read(lists.by_table, about.table))
    await bus.answer(asked.DATES, lambda about: database.read(dates.for_calendar, about.tournament, now()))
    await bus.answer(asked.POSTER, lambda about: database.read(dates.poster, about.tournament, zone))
    await bus.answer(asked.DECKS, lambda about: database.read(decks.commits, about.tournament))
    await bus.answer(asked.DECK, lambda about: database.read(decks.opened, about))
    await bus.answer(asked.CARD, lambda about: database.read(decks.score_card, about))
