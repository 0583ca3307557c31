"""Connecting to SQLite or PostgreSQL, and bringing the schema up to date."""

from pathlib import Path
from typing import Any

import orjson
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event
from sqlalchemy.dialects.postgresql import Insert as PostgresqlInsert
from sqlalchemy.dialects.sqlite import Insert as SqliteInsert

from pisti_club.db import postgresql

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


def open_engine(url: URL, stall_seconds: float = postgresql.STALL_SECONDS) -> Engine:
    """A transaction reads one moment. With the execution option `writes=True` it is the only writer."""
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
        connect_args={"isolation_level": None} if is_sqlite else {},
    )
    if is_sqlite:
        event.listen(engine, "connect", _set_up_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
    else:
        postgresql.set_up(engine, stall_seconds)
    return engine


def allow_long_job(connection: Connection) -> None:
    """Exempts this transaction from the time limits: for a backup, a restore or a migration."""
    if connection.dialect.name == "postgresql":
        postgresql.allow_long_job(connection)


def revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def migrate(connection: Connection) -> None:
    """All or nothing, and one copy at a time, like any write."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    # A copy that stalls in an ordinary start must not have the exemption.
    if revision(connection) != ScriptDirectory.from_config(config).get_current_head():
        allow_long_job(connection)
        command.upgrade(config, "head")


def insert(connection: Connection, table: Table) -> PostgresqlInsert | SqliteInsert:
    """An INSERT that can be told what to do on a conflict."""
    return SqliteInsert(table) if connection.dialect.name == "sqlite" else PostgresqlInsert(table)


def _set_up_sqlite(driver_connection: Any, _: object) -> None:
    for setting in _SQLITE_SETTINGS:
        driver_connection.execute(f"PRAGMA {setting}")


def _begin_sqlite(connection: Connection) -> None:
    # A reader that turns into a writer fails at once if another is writing; this one waits its turn.
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN"
    )
