"""Export, erasure and bringing a guest along, each by running through the subjects' holdings."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, or_, select

from pisti_club.players import register
from pisti_club.players.holdings import Holding, delete_rows, move_rows, nothing
from pisti_protocol.internal.calls import Identity
from pisti_protocol.internal.to_club import ExportPage, ExportPlace


class Departure(NamedTuple):
    """A player who is now deleted, and the others who must be told."""

    identity: Identity
    concerned: frozenset[str] = frozenset()


class PlayerData:
    def __init__(self, holdings: Sequence[Holding]) -> None:
        self.holdings = holdings
        self._parts = {holding.export.name: holding for holding in holdings if holding.export}

    def export(self, connection: Connection, player: str, place: ExportPlace | None) -> ExportPage:
        names = list(self._parts)
        place = place or ExportPlace(part=names[0])
        rows, cursor = self._parts[place.part].page(connection, player, place.cursor)
        following = [place.part] if cursor else names[names.index(place.part) + 1 :]
        return ExportPage(
            part=place.part,
            rows=rows,
            next=ExportPlace(part=following[0], cursor=cursor) if following else None,
        )

    def erase(self, connection: Connection, player: str) -> Departure:
        return self._erase(connection, player, self._concerned(connection, player))

    def has_any(self, connection: Connection, guest: str) -> bool:
        """That would be lost if the guest were left behind."""
        offered = (each for each in self.holdings if each.offered and each.hand_over is not nothing)
        return bool(connection.scalar(select(or_(*(holding.has_rows(guest) for holding in offered)))))

    def hand_over(self, connection: Connection, guest: str, heir: str) -> Departure:
        """Results that come later go to the heir too."""
        concerned = self._concerned(connection, guest)
        for holding in self.holdings:
            if holding.hand_over:
                holding.hand_over(connection, guest, heir)
            else:
                move_rows(connection, holding.column, guest, heir)
        return self._erase(connection, guest, concerned | {heir}, heir)

    def _concerned(self, connection: Connection, player: str) -> frozenset[str]:
        return frozenset(who for holding in self.holdings for who in holding.concerned(connection, player))

    def _erase(
        self, connection: Connection, player: str, concerned: frozenset[str], heir: str | None = None
    ) -> Departure:
        for dependant in [who for holding in self.holdings for who in holding.dependants(connection, player)]:
            concerned |= self.erase(connection, dependant).concerned
        identity = register.mark_deleted(connection, player, heir)
        for holding in self.holdings:
            if holding.erase:
                holding.erase(connection, player)
            else:
                delete_rows(connection, holding.column, player)
        return Departure(identity, concerned - {player})
