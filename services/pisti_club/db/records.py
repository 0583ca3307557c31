"""Reading rows as typed records, so that mypy checks what is done with them."""

from collections.abc import Callable, Mapping
from inspect import signature
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, Connection, Select, Table, select

Record = TypeVar("Record")


class Records(Generic[Record]):
    """A NamedTuple or dataclass whose fields are columns of `table`, or else named in `others`.

    `all` and `first` take `select` with any joins, conditions and order added.
    """

    def __init__(self, kind: Callable[..., Record], table: Table, **others: ColumnElement[Any]) -> None:
        self._kind = kind
        columns = {**dict(table.c.items()), **others}
        self.select = select(*(columns[field] for field in signature(kind).parameters)).select_from(table)

    def all(
        self, connection: Connection, query: Select[Any], values: Mapping[str, object] | None = None
    ) -> list[Record]:
        return [self._kind(*row) for row in connection.execute(query, values).all()]

    def first(
        self, connection: Connection, query: Select[Any], values: Mapping[str, object] | None = None
    ) -> Record | None:
        row = connection.execute(query, values).first()
        return self._kind(*row) if row else None

    def find(self, connection: Connection, *conditions: ColumnElement[bool]) -> Record | None:
        return self.first(connection, self.select.where(*conditions))
