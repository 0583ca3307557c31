"""A table's views as they are sent. They are kept over a move, which changes little of them."""

from typing import Any

import orjson

from pisti_protocol.internal.envelope import NO_WAY_IN, as_json, own_line, seal
from pisti_protocol.views import Event
from pisti_table import views
from pisti_table.domain.change import Change


class Frames:
    __slots__ = ("_key", "_lines", "_period", "_removed", "_solo", "_table", "_yous")

    def __init__(self, change: Change) -> None:
        table = change.table
        self._key = table.invite.key if table.invite else NO_WAY_IN if table.spec.sealed else ""
        self._solo = table.only_person is not None and table.in_game
        self._removed, self._period = tuple(table.removed), table.period
        self._table, self._yous = views.table_view(change), views.own_views(table)
        self._table.options, self._table.chairs = _written(self._table.options), _written(self._table.chairs)
        self._lines = {player: own_line(player, you) for player, you in self._yous.items()}

    def catch_up(self, change: Change) -> None:
        """With the table's next change, which must be `only_moves`."""
        assert change.table.game
        deal = change.table.game.deal
        views.catch_up(self._table, change)
        for player, you in self._yous.items():
            if views.catch_up_own(you, deal):
                self._lines[player] = own_line(player, you)

    def envelope(self, worker: str, events: list[Event]) -> bytes:
        return seal(
            worker,
            self._table,
            events,
            self._lines.values(),
            self._key,
            removed=self._removed,
            period=self._period,
            solo=self._solo,
        )


def _written(part: object) -> Any:
    """Stands in for the part when the whole is written as JSON."""
    # The library's own bytes keep a kilobyte of spare room.
    return orjson.Fragment(bytes(memoryview(as_json(part))))
