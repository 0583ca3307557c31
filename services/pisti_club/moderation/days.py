"""How much is played each day, and by how many who have come back."""

from datetime import UTC, datetime

from sqlalchemy import Connection, exists, func, select

from pisti_club.archive.tables import games, stints
from pisti_club.clock import DAY
from pisti_club.players.tables import players
from pisti_protocol.moderation import Day


def count(connection: Connection, number: int) -> Day:
    """Days are numbered from 1970."""
    start, earlier = number * DAY, stints.alias()
    that_day = select(games.c.id).where(games.c.at >= start, games.c.at < start + DAY)
    seated = select(stints.c.player).where(stints.c.game.in_(that_day))
    people = select(players.c.id).where(players.c.id.in_(seated), ~players.c.engine).subquery()
    came_back = exists().where(earlier.c.player == people.c.id, earlier.c.at < start)
    played, returning = connection.execute(
        select(func.count(), func.count().filter(came_back)).select_from(people)
    ).one()
    return Day(
        date=datetime.fromtimestamp(start / 1000, UTC).date().isoformat(),
        games=connection.scalar(select(func.count()).select_from(that_day.subquery())) or 0,
        players=played,
        returning=returning,
    )
