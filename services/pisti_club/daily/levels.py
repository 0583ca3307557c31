"""What Easy, Medium and Hard lose on a day's decks, in the player's seat."""

from typing import get_args

from sqlalchemy import Connection, select

from pisti_club.daily import decks
from pisti_club.daily.tables import daily_levels
from pisti_club.db.database import Database
from pisti_club.db.engine import insert_new
from pisti_protocol.advice import Level
from pisti_protocol.daily import DECKS, DailyLevel
from pisti_protocol.internal import to_bot
from pisti_protocol.internal.calls import Nothing
from pisti_protocol.occasions import DailyDeck
from pisti_runtime.bus import Bus

_LEVELS: tuple[Level, ...] = get_args(Level)
# As long as a job can wait in a bot's queue.
_JOB_SECONDS = 60


def of_day(connection: Connection, day: str) -> list[DailyLevel]:
    lines = select(daily_levels.c.level, daily_levels.c.lost).filter_by(day=day).order_by("lost", "level")
    return [DailyLevel(level=level, points_lost=lost) for level, lost in connection.execute(lines)]


async def work_out(bus: Bus, database: Database, day: str, day_ends: int) -> None:
    """Stores all three or none. Copies of the club that do this at once get the same figures."""
    if await database.read(of_day, day):
        return
    # Every reader asks again while there is no bot, and that must cost no write.
    await bus.call(to_bot.PING, Nothing(), resend=False)
    lost = dict.fromkeys(_LEVELS, 0.0)
    for ask in await database.write(questions, day, day_ends):
        judgement = await bus.call(to_bot.TRY_DECK, ask, seconds=_JOB_SECONDS, resend=False)
        lost[ask.level] += judgement.lost
    await database.write(store, day, lost)


def questions(connection: Connection, day: str, day_ends: int) -> list[to_bot.TryDeck]:
    games = [decks.game_of(connection, DailyDeck(day=day, number=n), day_ends) for n in range(DECKS)]
    by = decks.judge_of(connection, day)
    return [
        to_bot.TryDeck(
            rules=game.options.deal_rules(),
            dealer=given.dealer,
            deck=given.cards,
            level=level,
            others=game.options.level,
            by=by,
            asker="daily",
        )
        for game in games
        for given in game.decks
        for level in _LEVELS
    ]


def store(connection: Connection, day: str, lost: dict[Level, float]) -> None:
    rows = [{"day": day, "level": level, "lost": round(points, 2)} for level, points in lost.items()]
    connection.execute(insert_new(connection, daily_levels), rows)
