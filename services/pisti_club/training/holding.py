from sqlalchemy import Connection, select, update

from pisti_club.players.holdings import Holding, Part, move_rows
from pisti_club.training.tables import performances, puzzles


def _hand_over_performances(connection: Connection, guest: str, heir: str) -> None:
    """A deal that they played together counts once."""
    move_rows(connection, performances.c.player, guest, heir, performances.c.deal)


def _hand_over_puzzles(connection: Connection, guest: str, heir: str) -> None:
    """A puzzle that either has solved is solved."""
    of_guest = puzzles.alias()
    solved = select(of_guest.c.id).where(of_guest.c.player == guest, of_guest.c.state == "solved")
    connection.execute(
        update(puzzles).where(puzzles.c.player == heir, puzzles.c.id.in_(solved)).values(state="solved")
    )
    move_rows(connection, puzzles.c.player, guest, heir)


HOLDINGS = (
    Holding(performances.c.player, Part("progress"), hand_over=_hand_over_performances),
    Holding(puzzles.c.player, Part("puzzles"), hand_over=_hand_over_puzzles),
)
