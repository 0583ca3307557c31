"""Tables in the states that tests start from."""

import asyncio

import pytest

from pisti_client import Refusal, my_turn
from pisti_protocol.codes import new_code
from pisti_protocol.from_browser import Leave, Open, Play, Sit
from pisti_protocol.options import Options, Setup
from tests.sites import eventually

KINDS = {"H": "human", "C": "computer"}


def setup(others, **options):
    """`setup("CHC")`: a human partner and two computers."""
    options = {"level": "easy", "seats": len(others) + 1} | options
    return Setup(others=[KINDS[kind] for kind in others], options=Options(**options))


async def empty_table(client):
    """A page can be half a second old, so its empty tables are checked for an earlier test's host."""
    for listing in (await client.watch_lobby()).tables:
        try:
            await client.watch(listing.id)
        except Refusal:
            if listing.phase == "empty":
                await client.watch_lobby()
                return listing
    raise AssertionError("the lobby has no empty table")


async def host(connect, others, **options):
    client = await connect()
    await client.take_seat(Open(setup=setup(others, **options)))
    return client


async def guest(connect, owner, chair):
    client, invite = await connect(), owner.view.you.invite
    await client.take_seat(Sit(table=owner.view.table.id, chair=chair, key=invite and invite.key))
    return client


async def started(connect, others, **options):
    """The people of a game that has begun, in the order of their seats."""
    first = await host(connect, others, **options)
    people = [first, *[await guest(connect, first, n) for n, kind in enumerate(others, 1) if kind == "H"]]
    await everyone_sees(people, lambda view: view.table.game)
    return people


async def everyone_sees(people, condition):
    return await asyncio.gather(*(client.until(condition) for client in people))


async def play_deal(people):
    return await asyncio.gather(*(client.play_deal() for client in people))


async def in_turn(people):
    """The person whose turn it is once the computers have played, and the others."""
    seats = [client.view.you.seat for client in people]
    await everyone_sees(people, lambda view: view.table.game.deal.turn in seats)
    version = max(client.view.table.version for client in people)
    await everyone_sees(people, lambda view: view.table.version >= version)
    (player,) = (client for client in people if my_turn(client.view))
    return player, [client for client in people if client is not player]


def deal_of(client):
    return client.view.table.game.deal


def play_of(client, **changes):
    deal = deal_of(client)
    named = {"table": client.view.table.id, "deal": deal.id, "ply": len(deal.plays)}
    return Play(**named | {"card": client.view.you.hand[0] if client.view.you else "AS"} | changes)


async def refusal(work):
    with pytest.raises(Refusal) as refused:
        async with asyncio.timeout(15):
            await work
    return refused.value.code


async def refused(client, message):
    """The code of the error that `message` gets."""
    await client.send(message)
    return await refusal(client.until(lambda _: False))


def leave(client):
    return Leave(table=client.view.table.id, occupancy=client.view.you.occupancy)


async def history_of(client, games=1):
    """The player's history, once it lists so many games."""

    async def listed():
        history = await client.account.history()
        return len(history.games) == games and history

    return await eventually(listed)


PASSWORD = "üç martı vapurda çay içti"


async def signed_up(account):
    """Its username, which no other test has."""
    username = f"Üye {new_code(12)}"
    await account.sign_up(username, PASSWORD)
    return username


async def judged(client):
    """The player's progress, once none of their deals waits."""

    async def caught_up():
        progress = await client.account.progress()
        return not progress.pending and progress

    return await eventually(caught_up)
