"""A rank only rises, so results may come late, twice or in any order."""

from collections.abc import Container, Iterable

from sqlalchemy import Connection, bindparam, select

from pisti_club.db.engine import upsert
from pisti_club.ladder.tables import ranks
from pisti_protocol.results import GameResult, step_beaten

_OF_PLAYER = select(ranks.c.step).where(ranks.c.player == bindparam("player"))


def rank_of(connection: Connection, player: str) -> int:
    return connection.scalar(_OF_PLAYER, {"player": player}) or 0


def note_results(connection: Connection, results: Iterable[GameResult], undeleted: Container[str]) -> None:
    for result in results:
        for stint in result.stints:
            if stint.player and stint.player.id in undeleted:
                _raise(connection, stint.player.id, step_beaten(result, stint))


def hand_over(connection: Connection, guest: str, heir: str) -> None:
    _raise(connection, heir, rank_of(connection, guest))


def _raise(connection: Connection, player: str, step: int) -> None:
    """Writes take turns, so nothing comes between the look and the change."""
    if step and step > rank_of(connection, player):
        connection.execute(upsert(connection, ranks, replace=["step"]), {"player": player, "step": step})
