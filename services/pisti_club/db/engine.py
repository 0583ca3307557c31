"""Connecting to SQLite or PostgreSQL, and bringing the schema up to date."""

from pathlib import Path
from typing import Any

import orjson
from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, func, select
from sqlalchemy.dialects import postgresql, sqlite

_MIGRATION_LOCK = 0x70697374
_SQLITE_SETTINGS = (
    "busy_timeout = 3000",
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    # Or a deleted name would stay in the file.
    "secure_delete = ON",
    "cache_size = -32000",
    "wal_autocheckpoint = 8000",
    "journal_size_limit = 40000000",
)


def open_engine(url: URL) -> Engine:
    """A transaction that will write needs the execution option `writes=True`."""
    is_sqlite = url.get_backend_name() == "sqlite"
    if is_sqlite:
        path = Path(url.database or "")
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(0o600)
    engine = create_engine(
        url,
        hide_parameters=True,
        json_serializer=lambda value: orjson.dumps(value).decode(),
        json_deserializer=orjson.loads,
        connect_args={"isolation_level": None}
        if is_sqlite
        else {"connect_timeout": 3, "tcp_user_timeout": 10_000},
    )
    if is_sqlite:
        event.listen(engine, "connect", _set_up_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
    return engine


def snapshot_options(url: URL) -> dict[str, Any]:
    """The execution options of a transaction that reads one moment, as SQLite's always do."""
    if url.get_backend_name() == "sqlite":
        return {}
    return {"isolation_level": "REPEATABLE READ", "postgresql_readonly": True}


def migrate(connection: Connection) -> None:
    """All or nothing, and one copy at a time: SQLite has only one writer anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")


def insert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that can be told what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _set_up_sqlite(driver_connection: Any, _: object) -> None:
    for setting in _SQLITE_SETTINGS:
        driver_connection.execute(f"PRAGMA {setting}")


def _begin_sqlite(connection: Connection) -> None:
    # A reader that turns into a writer fails at once if another is writing; this one waits its turn.
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN"
    )
