from collections.abc import Sequence

from sqlalchemy import Column, ColumnElement, Connection, delete, select, update

from pisti_club import blocks_and_bans
from pisti_club.friends.tables import ties
from pisti_club.players.holdings import Holding, Part, move_rows


def _known_to(player: str) -> ColumnElement[bool]:
    """Who has blocked them is that person's secret."""
    return (ties.c.player == player) | ((ties.c.other == player) & ~ties.c.blocks)


def _wanted(connection: Connection, player: str) -> Sequence[str]:
    return connection.scalars(select(ties.c.other).where(ties.c.player == player, ~ties.c.blocks)).all()


def _tied_to(connection: Connection, player: str) -> Sequence[str]:
    return connection.scalars(select(ties.c.player).where(ties.c.other == player)).all()


def _move(connection: Connection, own: Column[str], far: Column[str], guest: str, heir: str) -> None:
    """Where both have a tie with someone, a block is the stronger. One between the two of them goes."""
    connection.execute(delete(ties).where(own == guest, far == heir))
    of_guest = ties.alias()
    blocked = select(of_guest.c[far.name]).where(of_guest.c[own.name] == guest, of_guest.c.blocks)
    connection.execute(update(ties).where(own == heir, far.in_(blocked)).values(blocks=True))
    move_rows(connection, own, guest, heir)


def _hand_over_own(connection: Connection, guest: str, heir: str) -> None:
    _move(connection, ties.c.player, ties.c.other, guest, heir)


def _hand_over_others(connection: Connection, guest: str, heir: str) -> None:
    blocks_and_bans.revise_blockers(connection, guest)
    _move(connection, ties.c.other, ties.c.player, guest, heir)


HOLDINGS = (
    Holding(ties.c.player, Part("contacts", where=_known_to), hand_over=_hand_over_own, concerned=_wanted),
    Holding(ties.c.other, None, hand_over=_hand_over_others, offered=False, concerned=_tied_to),
)
