"""Games played without a browser, and ways for a browser to come to them."""

import asyncio
import time

from playwright.async_api import expect

from pisti_protocol.base import new_id
from pisti_protocol.from_browser import Open
from pisti_protocol.internal import to_club
from pisti_protocol.options import Options
from pisti_protocol.players import Player
from pisti_protocol.results import GameResult, SheetLine, Stint
from tests.services.games import setup
from tests.sites import close_every_table, eventually, nats_of


async def finished_game(client, others="CCC", **options):
    """Plays one deal to its end, waits until it is in the history, and returns the deal's view."""
    await client.take_seat(Open(setup=setup(others, **options)))
    deal = (await client.play_deal()).table.game.deal

    async def recorded():
        return any(deal.id in game.deals for game in (await client.account.history()).games)

    await eventually(recorded)
    return deal


def made_up_result(stints, *, at, ending="finished", totals=(21, 15), rated=False, **options):
    """`totals` is None for a game that ended in its first deal."""
    return GameResult(
        id=new_id(),
        at=at,
        ending=ending,
        options=Options(seats=len({stint.seat for stint in stints}), **options),
        sheet=[SheetLine(deal=new_id(), points=totals)] if totals else [],
        totals=totals or [0, 0],
        winner=totals.index(max(totals)) if ending == "finished" else None,
        rated=rated,
        stints=stints,
    )


def rated_duels(player, outcome, count):
    """Each against someone new, so that all of them count towards a place."""
    rivals = (Player(id=new_id(), name="Rakip") for _ in range(count))
    totals, theirs = ((21, 15), "lost") if outcome == "won" else ((15, 21), "won")
    return [
        made_up_result(
            [Stint(seat=0, player=player, outcome=outcome), Stint(seat=1, player=rival, outcome=theirs)],
            at=time.time_ns() // 1_000_000,
            totals=totals,
            rated=True,
        )
        for rival in rivals
    ]


async def tell_the_club(site, results):
    """As tables would, for a history too long to play."""
    async with nats_of(site) as bus:
        for result in results:
            await bus.request(to_club.LETTER.subject, to_club.ClubLetter(game=result).to_bytes(), 10)


async def visit_as(client, visit, path, **context):
    """A browser that holds the client's cookie."""
    me = await visit(None, **context)
    await me.take_cookie(client.account.cookie)
    return me if path is None else await me.go(path)


async def twin_of(me, connect):
    """A client that holds the browser's cookie."""
    await me.welcomed()
    return await connect(await me.cookie())


def address(client):
    return f"/t/{client.view.table.id}"


async def open_table(me, twin, others, **options):
    """The browser's twin opens it, without the host's menu, and the browser follows. Returns its id."""
    await twin.unwatch()
    request = Open(setup=setup(others, turn_seconds=60, **options), leave_game=True)
    table = (await twin.take_seat(request)).table.id
    await me.follow(f"/t/{table}")
    await me.until(lambda view: view["table"]["id"] == table)
    return table


async def play_deal_unwatched(visitors, clients):
    """The browsers come back for the result, which costs a fraction of watching.

    It takes two people, since a lone player's table would wait for them.
    """
    for visitor in visitors:
        await visitor.follow("/privacy")
    await asyncio.gather(*(client.play_deal() for client in clients))
    for visitor in visitors:
        await visitor.history_settled()
        await visitor.page.go_back()
        await expect(visitor.result).to_be_visible()


async def start_afresh(me, site):
    """In a lobby whose tables are all empty."""
    await close_every_table(site)
    await me.follow("/")
    await expect(me.page.locator("li[data-phase=empty]").first).to_be_visible()
    await expect(me.page.locator("li[data-phase]:not([data-phase=empty]), .seat-reminder")).to_have_count(0)
    me.view = None


async def pasted(me):
    """What the clipboard holds, as pasting it would give."""
    await me.page.evaluate(
        "addEventListener('paste', (e) => (window.pasted = e.clipboardData.getData('text')))"
    )
    await me.page.keyboard.press("ControlOrMeta+v")
    return await me.page.evaluate("pasted")
