"""What is particular to SQLite: its version, its syncs, and what stays in its files."""

import re
from random import Random

import pytest
from sqlalchemy import update

from pisti_club.db.database import Database
from pisti_club.db.engine import migrate
from pisti_club.db.errors import UnusableDatabaseError
from pisti_club.db.sqlite import require_recent
from pisti_club.players import register
from pisti_club.players.scrubber import Scrubber
from pisti_club.players.tables import players
from pisti_club.settings import ClubSettings
from pisti_protocol.players import Player


@pytest.fixture
async def database(tmp_path):
    opened = Database(ClubSettings(data_dir=tmp_path, database_url=None).database)
    await opened.write(migrate)
    yield opened
    opened.engine.dispose()


def test_an_old_sqlite_is_named():
    require_recent((3, 35, 0))
    with pytest.raises(UnusableDatabaseError, match=r"3\.34\.1, is too old: Pişti needs 3\.35"):
        require_recent((3, 34, 1))


async def test_a_commit_asks_macos_to_empty_the_drives_cache(database):
    assert await database.write(lambda connection: connection.exec_driver_sql("PRAGMA fullfsync").scalar())


async def test_none_of_thousands_of_erased_names_stays_in_the_files(database, tmp_path):
    """So many, in no order, that SQLite moves rows between pages and leaves copies behind."""

    def names():
        stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
        return {kind: len(set(re.findall(kind + rb" \d{4}", stored))) for kind in (b"Stays", b"Goes")}

    def enrol_then_erase_half(connection):
        random = Random(1)
        for number in range(6000):
            name = f"{'Goes' if number % 2 else 'Stays'} {number:04}"
            register.enrol(connection, [Player(id=random.randbytes(8).hex(), name=name)])
        connection.execute(update(players).where(players.c.name.startswith("Goes")).values(name=""))

    await database.write(enrol_then_erase_half)
    await Scrubber(database, store=None).scrub()
    assert names() == {b"Stays": 3000, b"Goes": 0}
