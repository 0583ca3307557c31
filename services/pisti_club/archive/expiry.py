"""Deleting games and deals that are older than the operator keeps."""

from sqlalchemy import Connection, delete, select

from pisti_club.archive.tables import deals, games

_AT_ONCE = 500


def delete_older(connection: Connection, oldest: int) -> int:
    """Some of them, so that results are stored in between. Returns how many."""
    deleted = 0
    for table in (games, deals):
        old = select(table.c.id).where(table.c.at < oldest).limit(_AT_ONCE)
        deleted += connection.execute(delete(table).where(table.c.id.in_(old))).rowcount
    return deleted
