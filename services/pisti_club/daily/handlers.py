"""Requests about the daily deal."""

from pisti_club.context import Club
from pisti_club.daily import board, entries
from pisti_club.daily.calendar import Calendar
from pisti_club.training.judge import Judge
from pisti_protocol.daily import Daily
from pisti_protocol.internal import to_club_training as training


async def serve(club: Club, calendar: Calendar, judge: Judge) -> None:
    bus, database = club.bus, club.database

    async def daily(ask: training.AskDaily) -> Daily:
        day = await database.read(board.of_day, ask, calendar)
        if ask.reader and any(deck.deal and deck.points_lost is None for deck in day.decks):
            judge.hurry(ask.reader, ask.asker)
        return day

    async def next_deck(ask: training.NextDeck) -> training.DailyTable:
        today = calendar.today
        return await database.write(entries.next_deck, ask, today, calendar.end_of(today))

    await bus.answer(training.DAILY, daily)
    await bus.answer(training.NEXT_DECK, next_deck)
