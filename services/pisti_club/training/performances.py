"""The points that each person lost in each deal, and the trend that they make."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from statistics import fmean
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, union_all, update

from pisti_club.db.records import Records
from pisti_club.training.tables import performances
from pisti_protocol.advice import Habit, Review
from pisti_protocol.http import StoredDeal
from pisti_protocol.training import HabitCost, Progress, Trend, TrendPoint, shape_of

_LATEST, _WINDOW = 200, 20
# A few deals can agree by chance, so their spread starts from the usual one, with the weight of this many.
_USUAL_SPREAD, _USUAL_WEIGHT = 3.0, 4


class Performance(NamedTuple):
    deal: str
    seat: int
    at: int
    seats: int
    partners: bool
    bluff: bool
    lost: float | None
    habits: dict[Habit, float] | None


class WaitingSeat(NamedTuple):
    deal: str
    seat: int


_PERFORMANCES, _WAITING = Records(Performance, performances), Records(WaitingSeat, performances)
_NEWEST_FIRST, _UNJUDGED = performances.c.at.desc(), performances.c.lost.is_(None)
_ADD = performances.insert()
_THIS = (performances.c.deal == bindparam("of_deal"), performances.c.seat == bindparam("of_seat"), _UNJUDGED)
_DROP = delete(performances).where(*_THIS).returning(performances.c.player)
_RECORD = update(performances).where(*_THIS).returning(performances.c.player)
# A query for each shape reads 200 rows of the index, however long the player's past is.
_LATEST_OF_EACH_SHAPE = union_all(
    *(
        _PERFORMANCES.select.filter_by(
            player=bindparam("player"), seats=seats, partners=partners, bluff=bluff
        )
        .order_by(_NEWEST_FIRST)
        .limit(_LATEST)
        .subquery()
        .select()
        for seats, partners, bluff in product((2, 3, 4), (False, True), (False, True))
    )
).subquery()
_TREND = select(_LATEST_OF_EACH_SHAPE).order_by(_LATEST_OF_EACH_SHAPE.c.at.desc())


def add(connection: Connection, seated: Iterable[tuple[StoredDeal, int, str]]) -> None:
    """Each is a deal, a seat and its player."""
    rows = [
        {"deal": deal.id, "seat": seat, "player": player, "at": deal.at}
        | {"seats": deal.options.seats, "partners": deal.options.partners, "bluff": deal.options.bluff}
        for deal, seat, player in seated
    ]
    if rows:
        connection.execute(_ADD, rows)


def waiting(connection: Connection, most: int, ended_by: int) -> list[WaitingSeat]:
    """The newest."""
    query = _WAITING.select.where(_UNJUDGED, performances.c.at <= ended_by)
    return _WAITING.all(connection, query.order_by(_NEWEST_FIRST).limit(most))


def waiting_of(connection: Connection, player: str, deals: Sequence[str] | None) -> list[WaitingSeat]:
    """The player's seats in these deals, or else in those of their trend, the newest first."""
    if deals is None:
        return [
            WaitingSeat(each.deal, each.seat) for each in _latest(connection, player) if each.lost is None
        ]
    theirs = (performances.c.player == player, performances.c.deal.in_(deals))
    return _WAITING.all(connection, _WAITING.select.where(_UNJUDGED, *theirs))


def record(connection: Connection, deal: str, review: Review) -> str | None:
    """Returns the seat's player, if their deal was waiting for this."""
    this = {"of_deal": deal, "of_seat": review.seat}
    choices = sum(len(play.cards) > 1 for play in review.plays) + len(review.answers)
    if 2 * review.choices < choices:
        return connection.execute(_DROP, this).scalar()
    # Or hints would look like getting better.
    scale = choices / review.choices
    habits = defaultdict[str, float](float)
    for play in review.plays:
        if play.habit and play.ply not in review.uncounted:
            habits[play.habit] = round(habits[play.habit] + play.lost * scale, 2)
    lost = round(review.points_lost * scale, 2)
    return connection.execute(_RECORD, this | {"lost": lost, "habits": habits}).scalar()


def progress(connection: Connection, player: str) -> Progress:
    latest = _latest(connection, player)
    shapes = defaultdict[str, list[Performance]](list)
    for row in reversed(latest):
        if row.lost is not None:
            shapes[shape_of(row.seats, row.partners, row.bluff)].append(row)
    return Progress(
        trends=[trend_of(rows) for rows in sorted(shapes.values(), key=len, reverse=True)],
        pending=sum(row.lost is None for row in latest),
    )


def _latest(connection: Connection, player: str) -> list[Performance]:
    return _PERFORMANCES.all(connection, _TREND, {"player": player})


def trend_of(rows: list[Performance]) -> Trend:
    """Of judged deals at one shape of table, the oldest first."""
    lost, points = [row.lost or 0 for row in rows], []
    for end, row in enumerate(rows, start=1):
        window = lost[max(0, end - _WINDOW) : end]
        mean = fmean(window)
        squares = sum((each - mean) ** 2 for each in window) + _USUAL_WEIGHT * _USUAL_SPREAD**2
        error = 2 * math.sqrt(squares / (len(window) - 1 + _USUAL_WEIGHT) / len(window))
        mean, error = round(mean, 2), round(error, 2)
        points.append(
            TrendPoint(deal=row.deal, at=row.at, seat=row.seat, lost=window[-1], mean=mean, error=error)
        )
    recent, costs = rows[-_WINDOW:], Counter[Habit]()
    for row in recent:
        costs.update(row.habits)
    habits = [
        HabitCost(habit=name, points=round(cost / len(recent), 2)) for name, cost in costs.most_common()
    ]
    first = rows[0]
    return Trend(seats=first.seats, partners=first.partners, bluff=first.bluff, points=points, habits=habits)
