"""Copies of the club on one database: their writes take turns, and none waits for one that has stalled."""

import asyncio
import threading
from contextlib import asynccontextmanager, suppress

import pytest
from sqlalchemy import select, text, update

from pisti_club.db.database import Database
from pisti_club.db.engine import allow_long_job, migrate
from pisti_club.settings import ClubSettings
from pisti_club.subjects import metadata
from pisti_protocol.errors import Refusal
from pisti_runtime.tasks import until_done
from tests.chaos.proxy import Proxy
from tests.club.databases import needs_postgresql, new_postgresql
from tests.postgres import drop_database, execute

STALL_SECONDS = 1
revisions = metadata.tables["revisions"]


def count(connection):
    return connection.scalar(select(revisions.c.latest))


def count_up(connection):
    """Right only if nobody else writes between its two statements."""
    connection.execute(update(revisions).values(latest=count(connection) + 1))


@pytest.fixture
async def url():
    address = new_postgresql()
    url = ClubSettings(database_url=address).database
    first = Database(url)
    await first.write(migrate)
    await first.write(lambda connection: connection.execute(update(revisions).values(latest=0)))
    first.engine.dispose()
    yield url
    drop_database(address)


def set_default(url, setting):
    """For the connections that are made from now on."""
    server = url.set(drivername="postgresql", database="postgres").render_as_string(hide_password=False)
    execute(server, f"ALTER DATABASE {url.database} SET {setting}")
    execute(
        server,
        f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = '{url.database}'",
    )


@asynccontextmanager
async def stalled(database, until):
    """A write that counts up and goes no further than `until(connection, stall)` lets it. Gives its task."""
    reached, released = threading.Event(), threading.Event()

    def stall():
        reached.set()
        released.wait()

    def work(connection):
        count_up(connection)
        until(connection, stall)

    writing = asyncio.create_task(database.write(work))
    try:
        assert await asyncio.to_thread(reached.wait, 60)
        yield writing
    finally:
        released.set()
        await asyncio.wait([writing])


def between_statements(connection, stall):
    stall()


def at_its_start(connection, stall):
    migrate(connection)
    stall()


def within_a_batch(connection, stall):
    """As in an INSERT of many rows. To the server such a client is not idle."""
    driver = connection.connection.driver_connection
    with suppress(Exception), driver.pipeline():
        driver.execute("SELECT 1").fetchall()
        stall()
    count(connection)


def in_a_long_job(connection, stall):
    allow_long_job(connection)
    stall()


async def test_the_writes_of_two_copies_take_turns(database):
    before = await database.read(count)
    copies = (database, Database(database.engine.url))
    await asyncio.gather(*(copy.write(count_up) for copy in copies for _ in range(30)))
    assert await database.read(count) == before + 60


async def test_a_copy_is_not_ready_while_it_can_read_but_not_write(database):
    async with stalled(Database(database.engine.url), between_statements):
        await database.read(count)
        with pytest.raises(Refusal):
            await database.check()
    await until_done(database.check)


@needs_postgresql
async def test_writes_take_turns_whatever_the_servers_default_isolation(url):
    set_default(url, "default_transaction_isolation = 'repeatable read'")
    copies = (Database(url), Database(url))
    await asyncio.gather(*(copy.write(count_up) for copy in copies for _ in range(30)))
    assert await copies[0].read(count) == 60


@needs_postgresql
@pytest.mark.parametrize("where", [between_statements, within_a_batch, at_its_start])
async def test_a_copy_that_stalls_in_a_write_loses_it_and_the_others_go_on(url, where):
    one, other = Database(url, STALL_SECONDS), Database(url, STALL_SECONDS)
    async with stalled(one, where) as writing:
        await asyncio.wait_for(until_done(lambda: other.write(count_up)), 60)
    assert writing.exception().code == "unavailable"
    await one.write(count_up)
    assert await one.read(count) == 2


@needs_postgresql
async def test_a_long_job_is_left_to_finish_while_other_writes_are_refused(url):
    one, other = Database(url, STALL_SECONDS), Database(url, STALL_SECONDS)
    async with stalled(one, in_a_long_job) as writing:
        with pytest.raises(Refusal):
            await other.write(count_up)
    writing.result()
    assert await other.read(count) == 1


@needs_postgresql
async def test_only_a_long_job_may_have_a_slow_statement(url):
    def slow(connection):
        connection.execute(text(f"SELECT pg_sleep({1.7 * STALL_SECONDS})"))

    database = Database(url, STALL_SECONDS)
    await database.write(lambda connection: (allow_long_job(connection), slow(connection)))
    with pytest.raises(Refusal):
        await database.write(slow)


@needs_postgresql
async def test_a_connection_that_falls_silent_is_given_up_for_a_new_one(url):
    async with Proxy() as proxy:
        port = int((await proxy.listen([url.port])).rpartition(":")[2])
        database = Database(url.set(port=port), STALL_SECONDS)
        async with stalled(database, between_statements) as writing:
            for link in proxy.links:
                link.flowing.clear()
        assert writing.exception().code == "unavailable"
        await asyncio.wait_for(until_done(lambda: database.write(count_up)), 60)
        assert await database.read(count) == 1


@needs_postgresql
async def test_writes_that_queue_for_a_silent_server_are_refused_together(url):
    async with await asyncio.start_server(lambda _, writer: dialled.append(writer), url.host, 0) as server:
        dialled = []
        database = Database(url.set(port=server.sockets[0].getsockname()[1]))
        refusals = await asyncio.gather(
            *(database.write(count_up) for _ in range(20)), return_exceptions=True
        )
        for writer in dialled:
            writer.close()
    assert {refusal.code for refusal in refusals} == {"unavailable"}
    assert len(dialled) == 1


@needs_postgresql
async def test_a_copy_is_not_ready_while_the_database_is_read_only(url):
    set_default(url, "default_transaction_read_only = on")
    database = Database(url)
    assert await database.read(count) == 0
    with pytest.raises(Refusal):
        await database.check()
    set_default(url, "default_transaction_read_only = off")
    await asyncio.wait_for(until_done(database.check), 60)
