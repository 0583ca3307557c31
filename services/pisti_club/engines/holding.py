from collections.abc import Sequence

from sqlalchemy import Connection, select

from pisti_club.accounts.holding import HASHES
from pisti_club.accounts.tables import accounts
from pisti_club.players.holdings import Holding, Part, nothing


def _engines(connection: Connection, owner: str) -> Sequence[str]:
    return connection.scalars(select(accounts.c.player).where(accounts.c.owner == owner)).all()


HOLDINGS = (
    Holding(accounts.c.owner, Part("engines", hidden=HASHES), hand_over=nothing, dependants=_engines),
)
