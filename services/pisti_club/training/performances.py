"""The points that each person lost in each deal, and the trend that they make."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any

from sqlalchemy import Connection, Row, delete, select, update

from pisti_club.training.tables import performances
from pisti_protocol.advice import Habit, Review
from pisti_protocol.http import StoredDeal
from pisti_protocol.training import HabitCost, Progress, Trend, TrendPoint, shape_of

_LATEST, _WINDOW = 200, 20
# A few deals can agree by chance, so their spread starts from the usual one, with the weight of this many.
_USUAL_SPREAD, _USUAL_WEIGHT = 3.0, 4
_NEWEST_FIRST = select(performances).order_by(performances.c.at.desc())


def add(connection: Connection, seated: Iterable[tuple[StoredDeal, int, str]]) -> None:
    """Each is a deal, a seat and its player."""
    rows = [
        {"deal": deal.id, "seat": seat, "player": player, "at": deal.at}
        | {"seats": deal.options.seats, "partners": deal.options.partners, "bluff": deal.options.bluff}
        for deal, seat, player in seated
    ]
    if rows:
        connection.execute(performances.insert(), rows)


def waiting(connection: Connection, most: int) -> list[tuple[str, int]]:
    """The newest deals and seats that have yet to be judged."""
    rows = connection.execute(_NEWEST_FIRST.where(performances.c.lost.is_(None)).limit(most))
    return [(row.deal, row.seat) for row in rows]


def waiting_of(connection: Connection, player: str) -> list[tuple[str, int]]:
    return [(row.deal, row.seat) for row in _latest(connection, player) if row.lost is None]


def record(connection: Connection, deal: str, review: Review) -> str | None:
    """Returns the seat's player, if their deal was waiting for this."""
    this = (performances.c.deal == deal, performances.c.seat == review.seat, performances.c.lost.is_(None))
    player: str | None = connection.scalar(select(performances.c.player).where(*this).with_for_update())
    choices = sum(len(play.cards) > 1 for play in review.plays) + len(review.answers)
    if 2 * review.choices < choices:
        connection.execute(delete(performances).where(*this))
        return player
    # Or hints would look like getting better.
    scale = choices / review.choices
    habits = defaultdict[str, float](float)
    for play in review.plays:
        if play.habit and play.ply not in review.uncounted:
            habits[play.habit] = round(habits[play.habit] + play.lost * scale, 2)
    lost = round(review.points_lost * scale, 2)
    connection.execute(update(performances).where(*this).values(lost=lost, habits=habits))
    return player


def progress(connection: Connection, player: str) -> Progress:
    latest = _latest(connection, player)
    shapes = defaultdict[str, list[Row[Any]]](list)
    for row in reversed(latest):
        if row.lost is not None:
            shapes[shape_of(row.seats, row.partners, row.bluff)].append(row)
    return Progress(
        trends=[_trend(rows) for rows in sorted(shapes.values(), key=len, reverse=True)],
        pending=sum(row.lost is None for row in latest),
    )


def _latest(connection: Connection, player: str) -> Sequence[Row[Any]]:
    return connection.execute(_NEWEST_FIRST.where(performances.c.player == player).limit(_LATEST)).all()


def _trend(rows: list[Row[Any]]) -> Trend:
    lost, points = [row.lost for row in rows], []
    for end, row in enumerate(rows, start=1):
        window = lost[max(0, end - _WINDOW) : end]
        mean = fmean(window)
        squares = sum((each - mean) ** 2 for each in window) + _USUAL_WEIGHT * _USUAL_SPREAD**2
        error = 2 * math.sqrt(squares / (len(window) - 1 + _USUAL_WEIGHT) / len(window))
        figures = {"lost": row.lost, "mean": round(mean, 2), "error": round(error, 2)}
        points.append(TrendPoint(deal=row.deal, at=row.at, seat=row.seat, **figures))
    recent, costs = rows[-_WINDOW:], Counter[Habit]()
    for row in recent:
        costs.update(row.habits)
    habits = [
        HabitCost(habit=name, points=round(cost / len(recent), 2)) for name, cost in costs.most_common()
    ]
    first = rows[0]
    return Trend(seats=first.seats, partners=first.partners, bluff=first.bluff, points=points, habits=habits)
