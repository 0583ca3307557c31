"""The club's storage without a site, on the database that `databases.py` chooses."""

import shutil
from contextlib import contextmanager

import pytest

from pisti_club.backup import files
from pisti_club.db.database import Database
from pisti_club.db.engine import migrate
from pisti_club.settings import ClubSettings
from tests.club import databases
from tests.postgres import close_database, drop_database


@contextmanager
def new_url(folder, original=None):
    """Of an empty database, or of a copy of the one at the URL `original`."""
    if databases.KIND == "sqlite":
        url = ClubSettings(data_dir=folder, database_url=None).database
        if original:
            shutil.copy(original.database, url.database)
        yield url
    else:
        address = databases.new_postgresql(f"TEMPLATE {original.database}" if original else "")
        yield ClubSettings(database_url=address).database
        drop_database(address)


@pytest.fixture
def empty_database(tmp_path):
    """Its URL."""
    with new_url(tmp_path) as url:
        yield url


@pytest.fixture(scope="session")
def migrated_once(tmp_path_factory):
    """Migrating takes longer than most tests."""
    with new_url(tmp_path_factory.mktemp("migrated")) as url:
        with files.transaction(url, writes=True) as connection:
            migrate(connection)
        if databases.KIND == "postgresql":
            close_database(databases.server_url(), url.database)
        yield url


@pytest.fixture
async def database(tmp_path, migrated_once):
    with new_url(tmp_path, migrated_once) as url:
        opened = Database(url)
        yield opened
        opened.engine.dispose()


@pytest.fixture
def connection(database):
    with database.engine.execution_options(writes=True).begin() as opened:
        yield opened
