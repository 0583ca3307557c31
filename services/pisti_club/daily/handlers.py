"""Requests about the daily deal."""

from functools import partial

from pisti_club.context import Club
from pisti_club.daily import board, entries, levels
from pisti_protocol.daily import Daily
from pisti_protocol.internal import to_club_training as training


async def serve(club: Club) -> None:
    bus, database, calendar = club.bus, club.database, club.calendar

    async def daily(ask: training.AskDaily) -> Daily:
        found = await database.read(board.of_day, ask, calendar)
        if not found.levels and found.day == calendar.today:
            work = partial(levels.work_out, bus, database, found.day, calendar.end_of(found.day))
            club.tasks.spawn_once(("daily levels", found.day), work)
        return found

    async def next_deck(ask: training.NextDeck) -> training.DailyTable:
        today = calendar.today
        return await database.write(entries.next_deck, ask, today, calendar.end_of(today))

    await bus.answer(training.DAILY, daily)
    await bus.answer(training.NEXT_DECK, next_deck)
    await bus.obey(training.DECK_BEGUN, lambda news: database.write(entries.note_begun, news))
