"""The command. It reads the club's settings, and needs room in PISTI_DATA_DIR for a copy of the database."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from pydantic import ValidationError
from sqlalchemy.exc import DBAPIError

from pisti_club.backup import files, postgresql, sqlite
from pisti_club.backup.errors import BackupError
from pisti_club.db.errors import UnusableDatabaseError
from pisti_club.settings import ClubSettings
from pisti_runtime.files import flush_to_disk
from pisti_runtime.settings import explain

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

Backup = Annotated[typer.FileBinaryRead, typer.Argument(help="A saved database, or - for standard input.")]
Keep = Annotated[
    Path, typer.Option(help="The folder, within PISTI_DATA_DIR, that gets the database which is replaced.")
]


@app.command()
def save() -> None:
    """Write the database to standard output, while the site runs or not."""
    with _workspace() as (settings, file):
        kind = postgresql if settings.database_url else sqlite
        kind.save(settings.database, file)
        contents = files.contents(file)
        with file.open("rb") as saved:
            shutil.copyfileobj(saved, sys.stdout.buffer)
        sys.stdout.buffer.flush()
        typer.echo(f"Read from {kind.NAME}: {contents}.", err=True)


@app.command()
def check(backup: Backup) -> None:
    """See whether a backup could be restored, and change nothing."""
    with _workspace() as (settings, file):
        _receive(backup, file)
        if settings.database_url:
            postgresql.check(settings.database)


@app.command()
def restore(backup: Backup, keep: Keep = Path("replaced")) -> None:
    """Replace the database with a backup, wholly or not at all."""
    with _workspace() as (settings, file):
        _receive(backup, file)
        _replace(settings, file, keep)


@app.command()
def clear(keep: Keep = Path("replaced")) -> None:
    """Replace the database with an empty one."""
    with _workspace() as (settings, file):
        files.make_empty(file)
        _replace(settings, file, keep)


@contextmanager
def _workspace() -> Iterator[tuple[ClubSettings, Path]]:
    """The settings, and a name for a file that lasts as long as the block."""
    settings = ClubSettings()
    settings.data_dir.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="scratch-", dir=settings.data_dir) as folder:
        yield settings, Path(folder, "club.sqlite")


def _receive(backup: typer.FileBinaryRead, file: Path) -> None:
    with file.open("wb") as copy:
        shutil.copyfileobj(backup, copy)
        flush_to_disk(copy)
    files.check_and_migrate(file)


def _replace(settings: ClubSettings, file: Path, keep: Path) -> None:
    kind, contents = postgresql if settings.database_url else sqlite, files.contents(file)
    kind.replace(settings.database, file, settings.data_dir / keep / "club.sqlite")
    typer.echo(f"Written to {kind.NAME}: {contents}.", err=True)


os.umask(0o077)
try:
    app(prog_name="python -m pisti_club.backup")
except ValidationError as invalid:
    sys.exit(explain(invalid))
except (BackupError, UnusableDatabaseError, OSError) as error:
    sys.exit(str(error))
except (DBAPIError, sqlite3.Error) as error:
    # Later lines may quote a row.
    sys.exit(f"The database failed: {str(getattr(error, 'orig', error)).splitlines()[0]}")
