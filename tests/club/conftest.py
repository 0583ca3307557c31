"""The club's storage without a site, on the databases that `databases.py` chooses."""

import shutil

import pytest

from pisti_club.backup import files
from pisti_club.db.database import Database
from pisti_club.db.engine import migrate
from pisti_club.settings import ClubSettings
from tests.club import databases
from tests.postgres import drop_database


@pytest.fixture(params=databases.KINDS)
def empty_database(request, tmp_path):
    """Its URL."""
    url = databases.new_postgresql() if request.param == "postgresql" else None
    yield ClubSettings(data_dir=tmp_path, database_url=url).database
    if url:
        drop_database(url)


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    files.make_empty(file := tmp_path_factory.mktemp("migrated") / "club.sqlite")
    return file


@pytest.fixture
async def database(empty_database, migrated_file):
    opened = Database(empty_database)
    if opened.engine.dialect.name == "sqlite":
        # Migrating takes longer than most tests.
        shutil.copyfile(migrated_file, empty_database.database)
    else:
        await opened.write(migrate)
    yield opened
    opened.engine.dispose()
