"""A game that waits for its only person, and one that takes a latecomer in."""

import asyncio

import pytest
from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from tests.chaos.proxy import Proxy
from tests.journeys.visitor import PHONE, SMALL_PHONE, my_turn
from tests.services.games import setup
from tests.sites import running_site

# Longer than the gateway takes to notice a silent link.
TURN_SECONDS = 14
CUT_OFF = """heads => heads.filter(head => {
  const [name, room] = [head.querySelector('.short') ?? head.querySelector('.whole'), head.firstChild];
  return name.getBoundingClientRect().right > room.getBoundingClientRect().right + 1;
}).length"""


@pytest.fixture(scope="module")
async def own_site(tmp_path_factory):
    settings = {"turn_seconds": TURN_SECONDS, "abandon_seconds": 2, "play_now_seconds": 0.2}
    async with running_site(tmp_path_factory.mktemp("site"), **settings) as site:
        yield site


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


async def test_a_solo_game_resumes_from_the_same_hand_after_a_long_cut(own_site, visit, connect):
    port = int(own_site.url.rpartition(":")[2])
    async with Tunnel() as closing, Tunnel() as silent:
        commuters = [
            await visit(url=f"http://{await way.listen([port])}", size=PHONE) for way in (closing, silent)
        ]
        before = []
        for me, tunnel in zip(commuters, (closing, silent), strict=True):
            await me.host("3 computers", "Easy")
            await me.await_turn()
            await me.play(aim=False)
            before.append(await me.until(my_turn))
            tunnel.clear.clear()
            if tunnel is closing:
                for link in tunnel.links:
                    link.cut()

        # A connected player's clock still runs, and shows that a whole turn has gone by.
        idler = await connect(url=own_site.url)
        await idler.take_seat(asked.Open(setup=setup("C")))
        for me in commuters:
            await expect(me.page.locator(".notice")).to_have_text("Connection lost. Your game waits for you.")
        async with asyncio.timeout(3 * TURN_SECONDS):
            await idler.until(lambda view: view.table.chairs[view.you.seat].held)

        for me, tunnel, then in zip(commuters, (closing, silent), before, strict=True):
            me.view = None
            tunnel.clear.set()
            now = await me.until(lambda view: view["table"]["clock"])
            assert (now["you"], now["table"]["game"]) == (then["you"], then["table"]["game"])
            assert not now["table"]["chairs"][now["you"]["seat"]]["held"]
            assert now["table"]["clock"]["remaining_ms"] > TURN_SECONDS * 1000 / 2
            await expect(me.page.locator(".notice")).to_be_hidden()
            await me.play()
        for me in commuters:
            await me.page.close()
            me.excuse("net::ERR_")


async def test_a_spectator_takes_a_computers_chair_too_late_for_the_game_to_count(own_site, visit):
    host, late, watcher = [await visit(url=own_site.url, size=SMALL_PHONE) for _ in range(3)]
    await host.press("Play now")
    await host.await_turn()
    await host.press("Quick pace")
    await expect(host.button("Quick pace")).to_have_attribute("aria-pressed", "true")
    for count, spectator in (("1 spectator", late), ("2 spectators", watcher)):
        await host.play(aim=False)
        await spectator.go(f"/t/{host.view['table']['id']}")
        await expect(host.page.get_by_role("img", name=count)).to_be_visible()
        await host.await_turn()
    for _ in range(6):
        await host.play(aim=False)
        await host.await_turn()

    chair = late.page.get_by_role("button", name="Sit in place of").first
    computer = (await chair.get_attribute("aria-label")).split()[-1]
    await chair.click()
    await expect(host.page.locator(".toast")).to_contain_text(f"takes over from {computer}.")
    await expect(late.page.locator(".toast")).to_have_text(
        f"You have {computer}’s hand. Too late for this game to count."
    )
    await expect(host.button("Quick pace")).to_be_hidden()
    await asyncio.gather(host.play_deal(), late.play_deal())

    await expect(late.result).to_contain_text("so it does not count for you")
    await expect(late.result).to_contain_text("Deck unchanged")
    await expect(host.result).to_contain_text("who came late")
    await expect(watcher.result).to_be_visible()
    await expect(host.page.get_by_role("img", name="1 spectator")).to_be_visible()
    assert await watcher.page.locator(".count thead th").evaluate_all(CUT_OFF) == 0
    await host.press("Play again")
    await expect(host.result).to_contain_text("Next game in")
    await expect(late.result).to_contain_text("The others play on in")
    await late.press("Change partners")
    await expect(host.result).to_contain_text("Unless a game starts here, you move to one in")

    await late.go("/games")
    await expect(late.page.locator("[data-outcome=uncounted]")).to_contain_text("You came late")
    await late.page.get_by_role("link", name="Review").click()
    await expect(late.page.get_by_role("slider")).to_be_visible()
