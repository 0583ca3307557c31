from sqlalchemy import Connection, Text, cast, select, update

from pisti_club.invitations.tables import invitations
from pisti_club.players.holdings import Holding, Part, move_rows


def _replace_removed(connection: Connection, player: str, heir: str | None) -> None:
    """Whom a host has removed stays removed under another id."""
    naming = cast(invitations.c.removed, Text).contains(player)
    for table, removed in connection.execute(
        select(invitations.c.id, invitations.c.removed).where(naming)
    ).all():
        others = dict.fromkeys(filter(None, (heir if who == player else who for who in removed)))
        connection.execute(update(invitations).where(invitations.c.id == table).values(removed=list(others)))


def _erase(connection: Connection, player: str) -> None:
    connection.execute(update(invitations).where(invitations.c.host == player).values(host=None))
    _replace_removed(connection, player, None)


def _hand_over(connection: Connection, guest: str, heir: str) -> None:
    move_rows(connection, invitations.c.host, guest, heir)
    _replace_removed(connection, guest, heir)


HOLDINGS = (
    Holding(
        invitations.c.host,
        Part("invitations", hidden=("untold", "filled", "unfilled", "group_id")),
        erase=_erase,
        hand_over=_hand_over,
    ),
)
