"""A day as one reader sees it: their decks, their streak, and everyone's places."""

from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, select

from pisti_club.blocks_and_bans import count_unbanned, not_banned
from pisti_club.clock import now
from pisti_club.daily import entries, levels
from pisti_club.daily.calendar import Calendar
from pisti_club.daily.tables import daily_entries
from pisti_club.db.records import Records
from pisti_club.players import register
from pisti_protocol.daily import DECKS, Daily, DailyPlace, DailyStanding, OwnDeck
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club_training import AskDaily

_PLACES = 50


class _Score(NamedTuple):
    player: str
    lost: float


_SCORES = Records(_Score, daily_entries)


def of_day(connection: Connection, ask: AskDaily, calendar: Calendar) -> Daily:
    today = calendar.today
    day = ask.day or today
    if day > today:
        raise Refusal("malformed", f"that day has yet to come: here it is {today}")
    lost = daily_entries.c.lost
    scored = (daily_entries.c.day == day, lost.is_not(None))
    placed = (*scored, not_banned(daily_entries.c.player))
    best = _SCORES.all(
        connection, _SCORES.select.where(*placed).order_by(lost, daily_entries.c.player).limit(_PLACES)
    )
    named = register.shown(connection, {row.player for row in best} | ({ask.reader} if ask.reader else set()))
    figures = [row.lost for row in best]
    count = partial(count_unbanned, connection, daily_entries.c.player, *scored)
    own = connection.scalar(select(lost).where(*placed, daily_entries.c.player == ask.reader))
    you = None
    if ask.reader and own is not None:
        you = DailyPlace(rank=count(lost < own) + 1, player=named[ask.reader], points_lost=own)
        # The rest, so that the index is read only once.
        count = partial(count, lost >= own)
    begun = [OwnDeck(**vars(deck)) for deck in entries.decks_of(connection, ask.reader, day)]
    return Daily(
        day=day,
        seconds_left=max(0, -((now() - calendar.end_of(day)) // 1000)) if day == today else None,
        decks=begun + [OwnDeck(state="new")] * (DECKS - len(begun)),
        streak=_streak(connection, ask.reader, day, running=day == today),
        you=you,
        board=[
            DailyPlace(rank=figures.index(row.lost) + 1, player=named[row.player], points_lost=row.lost)
            for row in best
        ],
        players=count() + (you.rank - 1 if you else 0),
        levels=levels.of_day(connection, day),
    )


def standing(connection: Connection, player: str, today: str) -> DailyStanding:
    states = [deck.state for deck in entries.decks_of(connection, player, today)]
    over = "forfeited" in states or states.count("played") == DECKS
    return DailyStanding(
        streak=_streak(connection, player, today, running=True),
        today="over" if over else "begun" if states else "new",
    )


def _streak(connection: Connection, player: str | None, day: str, *, running: bool) -> int:
    complete = select(daily_entries.c.day).filter_by(player=player, complete=True)
    days = set(map(date.fromisoformat, connection.scalars(complete)))
    last, streak = date.fromisoformat(day), 0
    if running and last not in days:
        last -= timedelta(days=1)
    while last - timedelta(days=streak) in days:
        streak += 1
    return streak
