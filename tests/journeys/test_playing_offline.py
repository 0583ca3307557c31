"""Playing without a connection, in the browser's own Python."""

import json
import re
import signal
from contextlib import AsyncExitStack
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from pisti_client import Account
from tests.firefox_and_webkit.front import Front
from tests.journeys.test_offline import KEPT, PAGE, next_build
from tests.journeys.tunnel import HURRY, SHOWN, SWITCH, await_turn, play_cards, play_game, turn_on
from tests.journeys.visitor import PHONE
from tests.services.games import signed_up
from tests.sites import eventually, running_site
from tests.table.offline import Device, against
from tests.table.served import Served, frames_in

pytestmark = [pytest.mark.long, pytest.mark.timeout(300)]

IN_THE_WORKER = """async ([address, seed, orders]) => {
    const worker = new Worker(address, { type: 'module' });
    const replies = [];
    for (const order of orders)
        replies.push(await new Promise((resolve, reject) => {
            worker.onmessage = ({ data }) =>
                (data.failure ? reject(data.failure) : data.reply && resolve(data.reply));
            worker.postMessage({ seed, order });
        }));
    worker.terminate();
    return replies;
}"""
UNSENT = """() => new Promise((resolve) => {
    indexedDB.open('pisti-offline').onsuccess = ({ target: { result } }) => {
        const count = result.transaction('unsent').objectStore('unsent').count();
        count.onsuccess = () => resolve(count.result);
    };
})"""


@pytest.fixture
async def front():
    async with Front() as proxy:
        proxy.url = f"http://{await proxy.listen([1])}"
        yield proxy


async def arrive(visit, front, site):
    front.lead_to([urlsplit(site.url).port])
    me = await visit(None, url=front.url, size=PHONE, service_workers="allow")
    await me.page.context.add_init_script(HURRY)
    me.foresee("Failed to load resource")
    me.foresee("WebSocket connection")
    return await me.go()


async def test_a_match_is_played_while_the_site_is_stopped_and_reaches_my_games_once(visit, front, tmp_path):
    async with AsyncExitStack() as running:
        site = await running.enter_async_context(running_site(tmp_path / "data"))
        me = await arrive(visit, front, site)
        await turn_on(me)
        front.go_down()
    await (await me.page.context.new_cdp_session(me.page)).send("Network.clearBrowserCache")
    await me.page.reload()
    await puzzles_and_the_drill_work(me)
    await a_match_of_the_menus_choice_begins(me)
    me = await a_second_tab_takes_the_game_and_a_closed_one_loses_nothing(me)
    await play_game(me)
    await expect(me.result).to_contain_text("goes to My games")

    async with running_site(tmp_path / "data", page_dir=next_build(tmp_path / "page")) as site:
        await an_upgraded_site_disturbs_no_game_and_gets_the_finished_ones(me, front, site)
        await the_switch_frees_the_space_after_a_warning(me)


async def puzzles_and_the_drill_work(me):
    await expect(me.page.get_by_role("heading", name="No connection")).to_be_visible()
    assert await me.serious_axe_findings() == []
    await me.press("Puzzles")
    await me.page.locator("main button[data-card]").first.click(position={"x": 20, "y": 30})
    await me.press("Next")
    await expect(me.page.locator(".question")).to_be_visible()
    await me.press("Lobby")
    await me.press("Count the cards")
    await expect(me.page.get_by_role("heading", name="Count the cards")).to_be_visible()
    await me.press("Lobby")


async def a_match_of_the_menus_choice_begins(me):
    await me.page.get_by_role("button", name="Play the computer").click()
    await await_turn(me)
    await me.page.get_by_role("button", name="Hint").click()
    await expect(me.page.locator(".hand .advised")).to_be_visible()
    await play_game(me)
    await me.press("Change table")
    await expect(me.page.get_by_role("radio", name="3 people")).to_have_count(0)
    await me.choose("Hard", "51", "2")
    await me.page.locator("dialog footer button").click()
    await expect(me.page.get_by_text("Hard plays without searching").first).to_be_visible()
    await play_cards(me, 5)
    await await_turn(me)


async def a_second_tab_takes_the_game_and_a_closed_one_loses_nothing(me):
    shown = await me.page.evaluate(SHOWN)
    other = await me.open_tab("/")
    await other.page.get_by_role("button", name="Play the computer").click()
    await other.press("Back to that game")
    await expect(me.page.get_by_role("status").filter(has_text="goes on in another tab")).to_be_visible()
    await await_turn(other)
    assert await other.page.evaluate(SHOWN) == shown

    await play_cards(other, 2)
    await await_turn(other)
    shown = await other.page.evaluate(SHOWN)
    await other.page.close()
    await me.press("Play it here")
    await await_turn(me)
    assert await me.page.evaluate(SHOWN) == shown
    return me


async def an_upgraded_site_disturbs_no_game_and_gets_the_finished_ones(me, front, site):
    await me.press("Play again")
    await play_cards(me, 1)
    await me.page.evaluate("window.notReloaded = true")
    me.frames.clear()
    front.lead_to([urlsplit(site.url).port])
    front.down = False
    await me.welcomed()
    await play_cards(me, 2)
    await await_turn(me)
    shown = await me.page.evaluate(SHOWN)
    assert await me.page.evaluate("window.notReloaded")

    await me.follow("/games")
    await expect(me.page.locator("script[src*='/next-index']")).to_be_attached()
    await expect(me.page.locator("li[data-outcome]").first).to_contain_text("Played on the device")
    await expect(me.page.locator("li[data-outcome]")).to_have_count(2)
    await me.page.reload()
    await expect(me.page.locator("li[data-outcome]")).to_have_count(2)
    assert await me.page.evaluate(UNSENT) == 0

    async def only_the_new_build_is_kept():
        paths = await me.page.evaluate(KEPT_FOR_PLAYING)
        return all("/next-" in path for path in paths if path.endswith(".js") and "python" not in path)

    await eventually(only_the_new_build_is_kept)
    front.go_down()
    await me.go()
    await me.press("Go on with the game here")
    await await_turn(me)
    assert await me.page.evaluate(SHOWN) == shown
    front.down = False


KEPT_FOR_PLAYING = KEPT.replace("await caches.keys()", "['pisti-offline']")


async def the_switch_frees_the_space_after_a_warning(me):
    await me.follow("/")
    await expect(me.page.get_by_text("A game is waiting on this device")).to_be_visible()
    await me.menu("Options")
    await me.flip(SWITCH)
    await expect(me.page.get_by_text("The unfinished game on this device will be lost")).to_be_visible()
    await me.press("Turn it off")
    await me.page.wait_for_function("async () => !(await caches.has('pisti-offline'))")
    await expect(me.page.get_by_text("A game is waiting on this device")).to_be_hidden()


async def test_a_game_on_the_site_waits_and_signing_out_clears_the_device(visit, front, site):
    me = await arrive(visit, front, site)
    await me.welcomed()
    await signed_up(account := Account(site.url, await me.cookie()))
    await me.take_cookie(account.cookie)
    await me.page.reload()
    await turn_on(me)
    await me.page.get_by_role("button", name="Play the computer").click()
    await me.await_turn()
    on_the_site, hand = me.page.url, (await me.page.evaluate(SHOWN))["hand"]

    front.go_down()
    await me.press("Play on this device")
    await me.page.get_by_role("button", name="Play the computer").click()
    await play_game(me)
    await me.page.context.route("**/api/me/games", lambda route: route.abort())
    front.down = False
    await me.follow(on_the_site)
    await expect(me.page.locator(".hand.turn")).to_be_attached()
    assert (await me.page.evaluate(SHOWN))["hand"] == hand

    await me.follow("/account")
    await me.press("Sign out")
    await expect(
        me.page.get_by_text("One game that was played on this device has not reached")
    ).to_be_visible()
    await me.page.locator("dialog footer button").last.click()

    async def cleared():
        return await me.page.evaluate(UNSENT) == 0

    await eventually(cleared)


async def test_one_tap_on_a_link_that_hangs_gives_one_game_and_a_sheet_outlasts_the_link(
    visit, front, start_site
):
    site = await start_site(copies={"chat": 0})
    me = await arrive(visit, front, site)
    await me.welcomed()
    front.go_down()
    await me.page.wait_for_function("() => performance.now() > 3000")
    front.down = False
    await turn_on(me)

    (gateway,) = site.processes("gateway")
    gateway.send_signal(signal.SIGSTOP)
    try:
        await me.page.get_by_role("button", name="Play the computer").click()
        await await_turn(me)
        await me.follow("/")
        await me.press("Set your table")
    finally:
        me.frames.clear()
        gateway.send_signal(signal.SIGCONT)
    await me.welcomed()
    await me.choose("Hard")
    await me.page.keyboard.press("Escape")
    await expect(me.page.get_by_text("A game is waiting on this device")).to_be_visible()
    await me.hears(lambda frame: frame["type"] == "whereabouts" and frame["left"])
    await me.page.get_by_role("button", name="Play the computer").click()
    await me.page.wait_for_url(re.compile("/t/[0-9a-f]{16}"))


async def test_seeded_games_give_the_sites_own_frames_and_only_that_worker_may_compile(visit):
    me = await visit()
    (worker,) = (f"/assets/{file.name}" for file in PAGE.glob("assets/python-worker-*.js"))
    openings = [against(2, bluff=True, target=51), against(level="hard"), {"type": "play_ladder", "step": 2}]
    for seed, opening in enumerate(openings):
        orders = Device(opening, seed).play_game().orders
        replies = await me.page.evaluate(IN_THE_WORKER, [worker, seed, list(map(json.dumps, orders))])
        assert frames_in(map(json.loads, replies)) == Served(orders, seed).frames

    listed = await (await me.page.request.get(f"{me.url}/offline.json")).json()
    loosened, wire = [], 0
    for address in ("/", "/worker.js", "/api/privacy", *listed["files"]):
        headers = (
            await me.page.request.head(me.url + address, headers={"accept-encoding": "br, gzip"})
        ).headers
        loosened += [address] * ("unsafe" in headers["content-security-policy"])
        wire += int(headers["content-length"])
    assert loosened == [worker]
    await me.menu("Options")
    await expect(me.page.get_by_text(f"A download of {-(-wire // 10**6)} MB")).to_be_visible()
    assert wire <= 14_000_000
