"""PostgreSQL databases as operators really set them up: the club works on them, or says why it cannot."""

import os
import subprocess
import sys
from pathlib import Path
from secrets import token_hex

import pytest

from pisti_cli.local_site import SiteError
from pisti_club.backup import files, postgresql
from pisti_club.db.database import Database
from pisti_club.db.engine import migrate
from pisti_club.db.errors import UnusableDatabaseError
from pisti_club.players import register
from pisti_club.settings import ClubSettings
from pisti_protocol.players import Player
from tests.club.databases import needs_postgresql, new_postgresql, server_url
from tests.forked_site import ForkedSite
from tests.postgres import execute

pytestmark = needs_postgresql
PREFLIGHT = Path(__file__).parents[3] / "deploy/preflight.py"


def encoded_as(encoding):
    return new_postgresql(f"ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0")


def url_of(address):
    return ClubSettings(database_url=address).database


def migrated(address):
    with files.transaction(url_of(address), writes=True) as connection:
        migrate(connection)
    return address


def as_new_user(address, *statements):
    """`statements` are run first, with the user's name for {user}."""
    user = f"user_{token_hex(4)}"
    execute(server_url(), f"CREATE ROLE {user} LOGIN PASSWORD 'word'")
    for statement in statements:
        execute(address, statement.format(user=user))
    return f"postgresql://{user}:word@{address.partition('@')[2]}"


async def test_a_sql_ascii_database_holds_any_name_and_its_backup_too(tmp_path):
    url, player = url_of(migrated(encoded_as("SQL_ASCII"))), Player(id="1" * 16, name="Çınar 🂡")
    postgresql.check(url)
    database = Database(url)
    await database.write(register.enrol, [player])
    assert await database.read(register.named, [player.id]) == {player.id: player}
    postgresql.save(url, tmp_path / "backup")
    with files.transaction(tmp_path / "backup") as backup:
        assert register.named(backup, [player.id]) == {player.id: player}


@pytest.mark.parametrize("program", [[PREFLIGHT], ["-m", "pisti_club.backup", "clear"]])
def test_a_latin1_database_is_refused_in_one_line_and_left_empty(program, tmp_path):
    address = encoded_as("LATIN1")
    env = os.environ | {"PISTI_DATABASE_URL": address, "PISTI_DATA_DIR": str(tmp_path)}
    done = subprocess.run([sys.executable, *program], env=env, capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert (done.returncode, "encoding is LATIN1" in line) == (1, True)
    assert execute(address, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == []


async def test_the_club_does_not_start_on_a_latin1_database(tmp_path):
    others = dict.fromkeys(("gateway", "lobby", "table", "bot", "chat"), 0)
    with pytest.raises(SiteError, match="encoding is LATIN1"):
        async with ForkedSite(tmp_path, copies=others, env={"PISTI_DATABASE_URL": encoded_as("LATIN1")}):
            pass


def test_a_latin1_database_can_still_be_backed_up(tmp_path):
    postgresql.save(url_of(migrated(encoded_as("LATIN1"))), tmp_path / "backup")
    assert files.contents(tmp_path / "backup") == "players: 0, games: 0"


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        (
            "REVOKE CREATE ON SCHEMA public FROM PUBLIC",
            "may not create tables.*GRANT CREATE ON SCHEMA public",
        ),
        ("REVOKE ALL ON SCHEMA public FROM PUBLIC", "may use no schema"),
        (
            "GRANT ALL ON SCHEMA public TO {user}; ALTER ROLE {user} SET default_transaction_read_only = on",
            "read-only",
        ),
    ],
)
def test_an_empty_database_that_the_user_cannot_fill_is_refused(statement, cause):
    with pytest.raises(UnusableDatabaseError, match=cause):
        postgresql.check(url_of(as_new_user(new_postgresql(), statement)))


def test_a_user_needs_to_own_the_tables_only_while_a_migration_is_due():
    owner = migrated(new_postgresql())
    grants = ("GRANT ALL ON SCHEMA public TO {user}", "GRANT ALL ON ALL TABLES IN SCHEMA public TO {user}")
    url = url_of(as_new_user(owner, *grants))
    postgresql.check(url)
    execute(owner, "UPDATE alembic_version SET version_num = '0001'")
    with pytest.raises(UnusableDatabaseError, match="does not own"):
        postgresql.check(url)


def test_a_user_who_may_only_read_can_back_up_but_not_serve(tmp_path):
    url = url_of(
        as_new_user(migrated(new_postgresql()), "GRANT SELECT ON ALL TABLES IN SCHEMA public TO {user}")
    )
    postgresql.save(url, tmp_path / "backup")
    with pytest.raises(UnusableDatabaseError, match="lacks the right to INSERT"):
        postgresql.check(url)


def test_tables_that_the_user_cannot_see_do_not_make_an_empty_backup(tmp_path):
    url = url_of(as_new_user(migrated(new_postgresql()), "REVOKE ALL ON SCHEMA public FROM PUBLIC"))
    with pytest.raises(UnusableDatabaseError, match="may use no schema"):
        postgresql.save(url, tmp_path / "backup")
