"""What each subject's `tables.py` is written with. Times are milliseconds since 1970.

The tables are as the latest migration leaves them. `pisti_club.subjects` has the whole schema.
"""

from typing import Any

from sqlalchemy import Column, Index, MetaData, text

metadata = MetaData()


def key(name: str, *kind: Any) -> Column[Any]:
    return Column(name, *kind, primary_key=True, autoincrement=False)


def required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def index_where(name: str, condition: str, *columns: str) -> Index:
    return Index(name, *columns, sqlite_where=text(condition), postgresql_where=text(condition))
