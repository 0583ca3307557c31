"""The rows that release 548d2b3 wrote go through the migrations alike on each database."""

import json
from importlib.resources import files
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, select

from pisti_club.archive import deals
from pisti_club.db.database import Database
from pisti_club.db.engine import migrate
from pisti_club.settings import ClubSettings
from pisti_club.subjects import metadata
from pisti_club.training import performances
from tests.upgrade.recorded import differences
from tests.upgrade.recorder import unpack

RECORDED = Path(__file__).parents[1] / "upgrade"
OLD = json.loads((RECORDED / "548d2b3.json").read_bytes())
DRAWN_AT_RANDOM = ("series", "series_id")


def released_rows(connection):
    (schema := MetaData()).reflect(connection)
    tables = [table for table in schema.sorted_tables if table.name != "alembic_version"]
    return {
        table.name: [dict(row) for row in connection.execute(select(table)).mappings()] for table in tables
    }


def store_as_released(connection, rows):
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("pisti_club.db") / "migrations"))
    command.upgrade(config, "0001")
    (schema := MetaData()).reflect(connection)
    for name, some in rows.items():
        table = schema.tables[name]
        connection.execute(table.delete())
        for row in some:
            # Left out, so that a JSON column gets SQL's null and not JSON's.
            connection.execute(
                table.insert(), {key: value for key, value in row.items() if value is not None}
            )


def contents(connection):
    def rows(table):
        return connection.execute(select(*(each for each in table.c if each.name not in DRAWN_AT_RANDOM)))

    return {name: sorted(map(repr, rows(table))) for name, table in metadata.tables.items()}


async def test_released_rows_are_migrated_whole(empty_database, tmp_path):
    unpack(RECORDED / "548d2b3.tar.gz", folder := tmp_path / "released")
    released, database = Database(ClubSettings(data_dir=folder).database), Database(empty_database)
    await database.write(store_as_released, await released.read(released_rows))
    for each in (released, database):
        await each.write(migrate)
    # The site's own test shows that the released file is whole once migrated.
    assert await database.read(contents) == await released.read(contents)

    checked = 0
    for old in OLD["answers"]:
        match old["path"].split("/"):
            case ["deals", deal]:
                new = await database.read(deals.require, deal, 0)
            case ["me", "progress"]:
                new = await database.read(performances.progress, OLD["players"][old["who"]]["id"])
            case _:
                continue
        assert differences(json.loads(new.to_bytes()), old["answer"]) == []
        checked += 1
    assert checked > 5
    for each in (released, database):
        each.engine.dispose()
