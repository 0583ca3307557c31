import asyncio
import threading

from sqlalchemy import func, select

from pisti_club.players import register
from pisti_club.players.tables import players
from pisti_protocol.base import new_id
from pisti_protocol.players import Player


def count(connection):
    return connection.scalar(select(func.count()).select_from(players))


def add_player(connection):
    register.enrol(connection, [Player(id=new_id(), name="Ayşe")])


async def test_a_read_sees_one_moment_whatever_is_written_meanwhile(database):
    """Or a board could list one player and count two."""
    loop = asyncio.get_running_loop()

    def count_twice(connection):
        before = count(connection)
        asyncio.run_coroutine_threadsafe(database.write(add_player), loop).result()
        return before, count(connection)

    # Later rounds get connections that have written.
    assert [await database.read(count_twice) for _ in range(4)] == [(0, 0), (1, 1), (2, 2), (3, 3)]


async def test_the_parts_of_long_jobs_wait_for_other_work_and_for_each_other(database, monkeypatch):
    monkeypatch.setattr("pisti_club.db.database._GIVE_WAY_SECONDS", 60)
    done, may_end = [], threading.Event()
    writing = asyncio.create_task(database.write(lambda _: (may_end.wait(), done.append("write"))))
    parts = asyncio.gather(*(database.read_last(lambda _, n=n: done.append(n)) for n in range(3)))
    for _ in range(2):
        await database.read(lambda _: done.append("read"))
    may_end.set()
    await asyncio.gather(writing, parts)
    assert done == ["read", "read", "write", 0, 1, 2]
