"""What the recorders share. It runs on each release's own client and test helpers."""

import json
import tarfile

import httpx

from pisti_client import Account, Client, my_turn
from pisti_protocol.from_browser import Leave, Open, Ready, Sit
from tests.services.games import deal_of, everyone_sees, in_turn, setup
from tests.sites import eventually

DAY_LONG_CLOCKS = {
    f"{clock}_seconds": 86_400 for clock in ("turn", "menu", "score_sheet", "away", "abandon", "pause")
}


async def get(site, path, cookie=None):
    """The body as it was sent, which the client's models would tidy."""
    account = Account(site.url, cookie)
    async with httpx.AsyncClient(headers=account.headers, verify=account.tls, timeout=30) as web:
        return (await web.get(f"{site.url}/api/{path}")).raise_for_status().json()


async def letters_in(redis):
    outboxes = [await redis.hgetall(key) for key in await redis.keys("table:*:outbox*") if "due" not in key]
    return {name: json.loads(body) for outbox in outboxes for name, body in outbox.items()}


async def all_delivered(redis):
    async def empty():
        return not await letters_in(redis)

    await eventually(empty)


async def seat(people, others, **options):
    """The first of `people` hosts, and the rest take the chairs for people in order."""
    host, *guests = people
    view = await host.take_seat(Open(setup=setup(others, **options)))
    chairs = [chair for chair, kind in enumerate(others, 1) if kind == "H"]
    for guest, chair in zip(guests, chairs, strict=False):
        await guest.take_seat(
            Sit(table=view.table.id, chair=chair, key=view.you.invite and view.you.invite.key)
        )
    if len(guests) == len(chairs):
        await everyone_sees(people, lambda view: view.table.game)
    return people


async def go_on(people):
    """To the next deal of a match, or to a rematch."""
    ended = deal_of(people[0]).id
    for client in people:
        await client.send(Ready(table=client.view.table.id, deal=ended))
    await everyone_sees(people, lambda view: view.table.game.deal.id != ended)


async def play_until(people, plies):
    """Stops at a person's turn, so the table stays as it is."""
    while True:
        player, _ = await in_turn(people)
        if len(deal_of(player).plays) >= plies:
            return
        view = await player.play(player.view.you.hand[0])
        await everyone_sees(people, lambda seen, view=view: seen.table.version >= view.table.version)


async def leave(client):
    await client.send(Leave(table=client.view.table.id, occupancy=client.view.you.occupancy))


def last_frame(client):
    return next(frame for frame in map(json.loads, reversed(client.frames)) if frame["type"] == "table")


def pack(folder, file, *names):
    def ownerless(member):
        return member.replace(uid=0, gid=0, uname="", gname="", deep=False)

    with tarfile.open(file, "w:gz") as archive:
        for name in names:
            archive.add(folder / name, name, filter=ownerless)


def unpack(file, folder):
    with tarfile.open(file) as archive:
        archive.extractall(folder, filter="data")


class Recorder:
    """A subclass gives its release's `partition_of`."""

    def __init__(self, site, redis, stack):
        self.site, self.redis, self.stack = site, redis, stack
        self.players, self.tables = {}, {}

    def table_key(self, table):
        return f"table:{{{self.partition_of(table)}}}:table:{table}"

    async def player(self, label, cookie=None):
        frames = []
        client = Client(self.site.url, cookie, on_frame=frames.append)
        client.label, client.frames = label, frames
        self.players[label] = await self.stack.enter_async_context(client)
        return client

    async def people(self, *labels):
        return [await self.player(label) for label in labels]

    async def disperse(self, people):
        """Close their table, so that the only live tables are the labelled ones."""
        key = self.table_key(people[0].view.table.id)
        for client in people:
            await leave(client)
        await eventually(lambda: self.redis.hexists(key, "closed"))
        await all_delivered(self.redis)

    async def shorten_log(self):
        await self.redis.bgrewriteaof()

        async def rewritten():
            info = await self.redis.info("persistence")
            return info["aof_rewrites"] and not info["aof_rewrite_in_progress"]

        await eventually(rewritten)

    async def describe(self, label, people):
        view = people[0].view
        stored = int(await self.redis.hget(self.table_key(view.table.id), "version"))
        frames = {client.label: last_frame(client) for client in people}
        assert {frame["table"]["version"] for frame in frames.values()} == {stored}, label
        assert view.table.phase != "playing" or any(my_turn(client.view) for client in people), label
        invite = view.you.invite
        return {
            "label": label,
            "id": view.table.id,
            "key": invite and invite.key,
            "code": invite and invite.code,
            "frames": frames,
        }
