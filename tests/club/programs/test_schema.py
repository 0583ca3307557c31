import asyncio
import sys
from subprocess import PIPE

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from pisti_club.db.database import Database
from pisti_club.db.engine import migrate
from pisti_club.subjects import metadata


async def test_the_migrations_lead_to_the_schema_that_the_code_uses(database):
    assert (
        await database.read(
            lambda connection: compare_metadata(MigrationContext.configure(connection), metadata)
        )
        == []
    )


async def test_a_migration_that_is_cut_short_leaves_nothing_and_is_made_at_the_next_start(empty_database):
    def cut_short(connection):
        migrate(connection)
        raise KeyError

    database = Database(empty_database)
    with pytest.raises(KeyError):
        await database.write(cut_short)
    assert inspect(database.engine).get_table_names() == []
    await database.write(migrate)
    assert set(inspect(database.engine).get_table_names()) > set(metadata.tables)


async def test_copies_that_start_together_migrate_once(empty_database):
    start = (
        "import asyncio, sys\n"
        "from sqlalchemy import make_url\n"
        "from pisti_club.db.database import Database\n"
        "from pisti_club.db.engine import migrate\n"
        "from pisti_runtime.tasks import until_done\n"
        "database = Database(make_url(sys.argv[1]))\n"
        "print(flush=True)\n"
        "input()\n"
        "asyncio.run(until_done(lambda: database.write(migrate)))"
    )
    command = (sys.executable, "-c", start, empty_database.render_as_string(hide_password=False))
    copies = [await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE) for _ in range(3)]
    for copy in copies:
        await copy.stdout.readline()
    await asyncio.gather(*(copy.communicate(b"\n") for copy in copies))
    assert [copy.returncode for copy in copies] == [0, 0, 0]
