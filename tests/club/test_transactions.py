import asyncio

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
