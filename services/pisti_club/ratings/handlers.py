"""Requests about ratings."""

from pisti_club.context import Club
from pisti_club.ratings import leaderboard, records
from pisti_protocol.internal.to_club_training import LEADERBOARD, RATING_CHANGES


async def serve(club: Club) -> None:
    await club.bus.answer(RATING_CHANGES, lambda about: club.database.read(records.changes_in, about.game))
    await club.bus.answer(LEADERBOARD, lambda ask: club.database.read(leaderboard.read, ask.reader))
