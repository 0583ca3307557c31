"""A game waits for its only person, and a computer plays for someone whom others wait for."""

import asyncio
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from pisti_client import my_turn
from pisti_protocol import from_browser as asked
from tests.chaos.proxy import Proxy
from tests.journeys.past import address, visit_as
from tests.journeys.visitor import PHONE
from tests.services import games
from tests.services.games import setup

pytestmark = pytest.mark.long
# Longer than the gateway takes to notice a silent link.
TURN_SECONDS = 14


class Tunnel(Proxy):
    """While `clear` is not set nothing passes, on new connections either."""

    def __init__(self):
        super().__init__()
        self.clear = asyncio.Event()
        self.clear.set()

    async def carry(self, reader, writer, link):
        while chunk := await reader.read(1 << 16):
            await self.clear.wait()
            writer.write(chunk)
        await self.clear.wait()


async def test_absence(start_site, visit, connect):
    site = await start_site(turn_seconds=TURN_SECONDS, abandon_seconds=2)
    port = urlsplit(site.url).port
    async with Tunnel() as closing, Tunnel() as silent:
        tunnels = (closing, silent)
        commuters = [
            await visit(None, url=f"http://{await way.listen([port])}", size=PHONE) for way in tunnels
        ]
        before = []
        for me, tunnel in zip(commuters, tunnels, strict=True):
            before.append(await play_a_card_alone(me, await connect(url=site.url)))
            tunnel.clear.clear()
            if tunnel is closing:
                for link in tunnel.links:
                    link.cut()

        # This player's clock runs, and so shows that a whole turn has gone by for the others too.
        await a_silent_player_is_taken_over_and_comes_back(site, visit, connect)
        for me in commuters:
            await expect(me.page.locator(".notice")).to_have_text("Connection lost. Your game waits for you.")
        for me, tunnel, then in zip(commuters, tunnels, before, strict=True):
            await a_solo_game_resumes_from_the_same_hand_after_a_long_cut(me, tunnel, then)


async def play_a_card_alone(me, player):
    """Returns the view of the turn after it."""
    await me.take_cookie(player.account.cookie)
    await player.take_seat(asked.Open(setup=setup("CCC")))
    await me.go(address(player))
    await me.await_turn()
    await player.close()
    await me.play(aim=False)
    return await me.until(lambda view: view["table"]["game"]["deal"]["turn"] == view["you"]["seat"])


async def a_silent_player_is_taken_over_and_comes_back(site, visit, connect):
    player, friend = await games.started(lambda: connect(url=site.url), "CHC")
    me, seat = await visit_as(player, visit, address(player), url=site.url), player.view.you.seat
    figure = me.page.locator(f".seat[data-seat='{seat}'] [data-figure]")

    async def friend_plays_until(condition):
        while not condition(view := await friend.until(lambda view: condition(view) or my_turn(view))):
            await friend.play(view.you.hand[0])

    await friend_plays_until(lambda view: view.table.chairs[seat].held)
    await expect(figure).to_have_attribute("data-figure", "computer")
    await me.press("Take my seat back")
    await friend.until(lambda view: not view.table.chairs[seat].held)
    await friend_plays_until(lambda view: view.table.game.deal.turn == seat)
    await expect(figure).to_have_attribute("data-figure", "person")
    await me.await_turn()
    await me.play(card := me.view["you"]["hand"][-1])
    await friend.until(lambda view: card in view.table.game.deal.plays)
    await me.close()


async def a_solo_game_resumes_from_the_same_hand_after_a_long_cut(me, tunnel, then):
    me.view = None
    tunnel.clear.set()
    now = await me.until(lambda view: view["table"]["clock"])
    assert (now["you"], now["table"]["game"]) == (then["you"], then["table"]["game"])
    assert not now["table"]["chairs"][now["you"]["seat"]]["held"]
    assert now["table"]["clock"]["remaining_ms"] > TURN_SECONDS * 1000 / 2
    await expect(me.page.locator(".notice")).to_be_hidden()
    await me.play()
    await me.close()
    me.excuse("net::ERR_")
