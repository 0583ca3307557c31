"""How a subject says what it holds about a player: one `Holding` for each column that names one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, delete, exists, select, update

_ROWS_A_PAGE = 500


class Page(NamedTuple):
    rows: Sequence[object]
    next: str | None
    """The cursor of the following page."""


Pager = Callable[[Connection, str, str | None], Page]


@dataclass(frozen=True)
class Part:
    """A list in the export: by default, the rows in which the holding's column names the player."""

    name: str
    hidden: Sequence[str] = ()
    """Columns that hold hashes, other people's secrets, or nothing about the player."""
    shown: Sequence[ColumnElement[Any]] = ()
    """In place of all columns but the hidden."""
    where: Callable[[str], ColumnElement[bool]] | None = None
    pager: Pager | None = None


def nothing(*_: object) -> None:
    """As `hand_over`: the rows are erased with the guest. As `erase`: they stay."""


def _nobody(_: Connection, __: str) -> Iterable[str]:
    return ()


@dataclass(frozen=True)
class Holding:
    column: Column[str]
    export: Part | None
    erase: Callable[[Connection, str], object] | None = None
    """By default their rows are deleted."""
    hand_over: Callable[[Connection, str, str], object] | None = None
    """From a guest to their heir; the guest is then erased. By default as `move_rows` does."""
    offered: bool = True
    """A guest with such a row is worth offering to the account that signs in over them."""
    concerned: Callable[[Connection, str], Iterable[str]] = _nobody
    """Whose contacts change when the player goes."""
    dependants: Callable[[Connection, str], Iterable[str]] = _nobody
    """Players who are erased with them."""

    def has_rows(self, player: str) -> ColumnElement[bool]:
        return exists().where(self.column == player)

    def page(self, connection: Connection, player: str, cursor: str | None) -> Page:
        assert self.export
        if self.export.pager:
            return self.export.pager(connection, player, cursor)
        table, skip = self.column.table, int(cursor or 0)
        shown = self.export.shown or [each for each in table.c if each.name not in self.export.hidden]
        query = (
            select(*shown)
            .where(self.export.where(player) if self.export.where else self.column == player)
            .order_by(*table.primary_key)
        )
        rows = [row._asdict() for row in connection.execute(query.offset(skip).limit(_ROWS_A_PAGE))]
        return Page(rows, str(skip + len(rows)) if len(rows) == _ROWS_A_PAGE else None)


def delete_rows(connection: Connection, column: Column[str], player: str) -> None:
    connection.execute(delete(column.table).where(column == player))


def move_rows(connection: Connection, column: Column[str], guest: str, heir: str, *same: Column[Any]) -> None:
    """Where the heir has a row with the same key, or the `same` columns, the guest's is left behind."""
    table, moving = column.table, update(column.table).where(column == guest).values({column: heir})
    if same or column.primary_key:
        theirs = table.alias()
        alike = (theirs.c[each.name] == each for each in same or table.primary_key if each is not column)
        moving = moving.where(~exists().where(theirs.c[column.name] == heir, *alike).correlate(table))
    connection.execute(moving)


def blank(column: Column[str], **cleared: object) -> Callable[[Connection, str], object]:
    """As `erase`: the rows stay, with `cleared` in place of what could tell of the player."""
    return lambda connection, player: connection.execute(
        update(column.table).where(column == player).values(cleared)
    )
