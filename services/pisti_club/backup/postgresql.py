"""Saving and replacing a PostgreSQL database, by copying its rows to and from a SQLite file."""

from pathlib import Path

from alembic.util import CommandError
from sqlalchemy import URL, Connection, MetaData, Table, select

from pisti_club.backup import files
from pisti_club.backup.errors import BackupError
from pisti_club.db.engine import allow_long_job, migrate, revision
from pisti_club.db.requirements import require_readable, require_usable, require_writable
from pisti_club.subjects import metadata

NAME = "PostgreSQL"
_ROWS_AT_ONCE = 5000


def save(url: URL, file: Path) -> None:
    with files.transaction(url) as live:
        allow_long_job(live)
        require_readable(live, metadata.tables)
        _save(live, file)


def check(url: URL) -> None:
    """Raises unless the club could start on it. It changes nothing."""
    with files.transaction(url) as live:
        require_usable(live, metadata.tables)
        require_writable(live)


def replace(url: URL, file: Path, kept: Path) -> None:
    """In one transaction."""
    check(url)
    tables = ", ".join(metadata.tables)
    with files.transaction(url, writes=True) as live, files.transaction(file) as backup:
        allow_long_job(live)
        try:
            migrate(live)
        except CommandError:
            raise BackupError("The database is a newer release's: restore into an empty one.") from None
        live.exec_driver_sql(f"LOCK {tables}")
        _save(live, draft := file.with_name("replaced"))
        kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft.replace(kept)
        live.exec_driver_sql(f"TRUNCATE {tables}")
        _copy_rows(backup, live)
        live.exec_driver_sql(f"ANALYZE {tables}")


def _save(live: Connection, file: Path) -> None:
    files.make_empty(file)
    if (present := revision(live)) is None:
        return
    with files.transaction(file, writes=True) as backup:
        if present != revision(backup):
            raise BackupError("The database is another release's: back it up with that release.")
        # A migration may have put rows in.
        for table in reversed(metadata.sorted_tables):
            backup.execute(table.delete())
        _copy_rows(live, backup)


def _copy_rows(source: Connection, target: Connection) -> None:
    """Tables as each database describes them, so that values are copied without being interpreted."""
    for table in metadata.sorted_tables:
        read, written = (Table(table.name, MetaData(), autoload_with=side) for side in (source, target))
        rows = source.execute(select(read).execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.mappings().partitions():
            target.execute(written.insert(), [dict(row) for row in some])
