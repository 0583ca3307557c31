"""Transactions on SQLite, and ridding its files of deleted text."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, event

from pisti_club.db.errors import UnusableDatabaseError

# For RETURNING.
_OLDEST = (3, 35)
_SETTINGS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    # On macOS, a plain fsync leaves the data in the drive's cache.
    "fullfsync = ON",
    "foreign_keys = ON",
    # Or a deleted name would stay in the file.
    "secure_delete = ON",
    "cache_size = -32000",
    "wal_autocheckpoint = 8000",
    "journal_size_limit = 40000000",
)
# Writes wait while the file is rebuilt.
_LARGEST_REBUILT_BYTES = 50_000_000


def require_recent(version: tuple[int, int, int] = sqlite3.sqlite_version_info) -> None:
    if version < _OLDEST:
        found, needed = (".".join(map(str, numbers)) for numbers in (version, _OLDEST))
        raise UnusableDatabaseError(
            f"This Python's SQLite, {found}, is too old: Pişti needs {needed} or newer. "
            "Use a Python that brings its own, such as uv's or Homebrew's, or run `make deploy`."
        )


def set_up(engine: Engine) -> None:
    require_recent()
    file = Path(engine.url.database or "")
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    file.touch(0o600)

    @event.listens_for(engine, "do_connect")
    def connect(_: object, __: object, ___: object, named: dict[str, Any]) -> sqlite3.Connection:
        return _connect(file, wait_seconds=3, **named)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A reader that turns into a writer fails at once if another is writing; this one waits its turn.
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")


def empty_log(file: Path) -> bool:
    """Deleted text stays in the log until then. False if a reader was in the way."""
    with suppress(sqlite3.Error), closing(_connect(file, wait_seconds=0.1)) as database:
        return not database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    return False


def rebuild_if_small(file: Path) -> bool:
    """False if it has to be tried again.

    `secure_delete` wipes a row where it lies. But SQLite moves rows as pages fill and empty, and now and
    then leaves a copy of one in a page's unused middle, which only VACUUM reaches.
    """
    with suppress(sqlite3.Error), closing(_connect(file, wait_seconds=0.1)) as database:
        [(size,)] = database.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        if size <= _LARGEST_REBUILT_BYTES:
            database.execute("VACUUM")
        return True
    return False


def _connect(file: Path, wait_seconds: float, **named: Any) -> sqlite3.Connection:
    database: sqlite3.Connection = sqlite3.connect(file, wait_seconds, isolation_level=None, **named)
    try:
        for setting in _SETTINGS:
            database.execute(f"PRAGMA {setting}")
    except sqlite3.Error:
        database.close()
        raise
    return database
