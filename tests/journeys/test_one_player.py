"""One player on every tab and device."""

import asyncio
import signal

import pytest
from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from pisti_protocol.to_browser import Chat
from tests.journeys.past import visit_as
from tests.journeys.visitor import PLAIN_HOST
from tests.journeys.wire import Wire
from tests.services import games
from tests.sites import eventually, running_site

NOTE_NOTICES = """() => {
    window.notices = [];
    const note = () => notices.push(...[...document.querySelectorAll('.notice')].map(n => n.textContent));
    new MutationObserver(note).observe(document.body, {childList: true, subtree: true});
}"""


@pytest.fixture(scope="module")
async def other_site(tmp_path_factory):
    """On the same host as `site`. Its services may be stopped, for the length of a test."""
    async with running_site(tmp_path_factory.mktemp("site"), {"bot": 0}) as other:
        yield other


def player_of(tab):
    welcomes = [frame["player"] for frame in tab.frames if frame["type"] == "welcome"]
    return welcomes[-1] if welcomes else None


async def one_player_in(*tabs, other_than=None):
    async def agreed():
        first, *rest = map(player_of, tabs)
        return first and first["id"] != other_than and all(each == first for each in rest) and first

    return await eventually(agreed)


def heading(tab):
    return tab.page.locator("main header:has(h1) bdi")


async def ask_to_delete(tab):
    await tab.press("Delete name and history")
    await tab.press("Delete for good")


async def test_deleting_makes_every_tab_the_same_new_player_and_another_device_a_stranger(
    visit, connect, site
):
    at_table = await visit(url=site.url.replace("127.0.0.1", PLAIN_HOST))
    await at_table.rename("Nurhayat")
    old = (await one_player_in(at_table))["id"]
    host = await games.host(connect, "H", turn_seconds=60)
    await at_table.go(f"/t/{host.view.table.id}")
    await at_table.sit()
    await expect(at_table.hand).to_have_count(4)
    deleting = await at_table.open_tab("/games")
    await deleting.press("Move to another device")
    twin = await connect()
    await twin.account.adopt(await deleting.page.inner_text("code"))
    await deleting.page.keyboard.press("Escape")
    device = await visit_as(twin, visit, "/games")
    await expect(heading(device)).to_have_text("Nurhayat")
    for tab in (at_table, deleting, device):
        await tab.page.evaluate(NOTE_NOTICES)
        tab.foresee("status of 401")
    asked_anew = []
    deleting.page.context.on("request", lambda each: "/api/session" in each.url and asked_anew.append(each))

    await ask_to_delete(deleting)
    await asyncio.gather(
        expect(at_table.page.locator(".toast")).to_have_text("Your name and history are deleted."),
        expect(device.page.locator(".toast")).to_contain_text("were deleted on another device"),
    )
    new = await one_player_in(at_table, deleting, other_than=old)
    stranger = await one_player_in(device, other_than=old)
    assert stranger["id"] != new["id"]
    assert asked_anew == []
    await expect(heading(deleting)).to_have_text(new["name"])
    await expect(heading(device)).to_have_text(stranger["name"])
    await expect(at_table.page.get_by_text("Watching")).to_be_visible()
    await expect(at_table.page.locator(".seat[data-seat='1']")).to_contain_text("Former player")
    for tab in (at_table, deleting, device):
        assert await tab.page.evaluate("notices") == []
    stored = await deleting.page.evaluate("JSON.stringify(localStorage)")
    assert old not in stored
    assert "ply" not in stored, "the old player's hands are still noted"


async def test_tabs_that_each_get_a_new_player_settle_on_one(visit, connect):
    player = await connect()
    tabs = [first := await visit_as(player, visit, "/games"), await first.open_tab()]
    await one_player_in(*tabs)
    waiting, both = [], asyncio.Event()

    async def together(route):
        waiting.append(route)
        if len(waiting) == len(tabs):
            both.set()
        await both.wait()
        await route.continue_()

    await first.page.context.route("**/api/session", together)
    first.foresee("status of 401")
    await player.account.delete()
    await one_player_in(*tabs, other_than=player.player.id)
    kept = await (await first.page.request.post(f"{first.url}/api/session")).json()
    assert await one_player_in(*tabs) == kept


async def test_a_deleted_name_goes_from_a_game_that_was_left_and_from_open_chats(visit, connect):
    stayer, leaver = await games.started(connect, "H", turn_seconds=60)
    table = stayer.view.table.id
    await leaver.account.rename("Nurhayat")
    me, offline = await visit_as(stayer, visit, f"/t/{table}"), await visit(None)
    wire = await Wire.lay(offline.page)
    await offline.go(f"/t/{table}")
    for person, text in ((stayer, "Welcome"), (leaver, "Forget this")):
        await person.send(asked.Say(room=table, id=new_id(), text=text))
    await stayer.expect(Chat, lambda chat: any(line.text == "Forget this" for line in chat.lines))
    await leaver.send(games.leave(leaver))
    await leaver.until(lambda view: view.table.chairs[1].left)
    await leaver.take_seat(asked.Open(setup=games.setup("H")))
    for reader in (me, offline):
        await reader.page.locator("#chat-button").click()
        await expect(reader.page.get_by_role("log")).to_contain_text("Nurhayat")

    wire.go_silent()
    await leaver.account.delete()
    await expect(me.page.locator(".said")).to_have_text(["Welcome"])
    wire.mend()
    await wire.sockets[-1].close()
    for reader in (me, offline):
        await expect(reader.page.locator(".said")).to_have_text(["Welcome"])
        await expect(reader.page.locator(".room")).not_to_contain_text("Nurhayat")


async def test_a_code_whose_answer_was_lost_works_again_and_moves_every_tab(visit, connect):
    player = await connect()
    await player.account.rename("Nurhayat")
    me = await visit("/games")
    before = await one_player_in(me)
    sibling, code = await me.open_tab("/games"), (await player.account.transfer_code()).code

    async def lose_the_answer(route):
        cookies = {cookie["name"]: cookie["value"] for cookie in await me.page.context.cookies()}
        await (await connect(cookies["pisti"])).account.adopt(code)
        await route.abort()

    await me.page.route("**/api/me/adopt", lose_the_answer, times=1)
    await me.press("Enter a code")
    await me.page.get_by_role("textbox").fill(code)
    await me.press("Continue here")
    await expect(me.page.locator("dialog p[role=alert]")).to_contain_text("not answering")
    me.excuse("Failed to load resource")
    await me.press("Continue here")
    assert (await one_player_in(me, sibling, other_than=before["id"]))["id"] == player.player.id
    for tab in (me, sibling):
        await expect(heading(tab)).to_have_text("Nurhayat")


async def test_deleting_shows_progress_and_owns_up_to_an_unknown_outcome(visit):
    me = await visit("/games")
    old, held = await one_player_in(me), asyncio.Queue()

    async def hold_deletion(route):
        await (held.put(route) if route.request.method == "DELETE" else route.continue_())

    await me.page.route("**/api/me", hold_deletion)
    await ask_to_delete(me)
    await expect(me.page.get_by_text("Deleting…")).to_be_visible()
    await expect(me.button("Delete for good")).to_be_disabled()
    await (await held.get()).fulfill(status=503, json={"code": "unavailable"})
    await expect(me.page.get_by_text("either everything is deleted or nothing is")).to_be_visible()
    me.excuse("503")
    await me.press("Try again")
    await (await held.get()).continue_()
    await expect(heading(me)).to_have_text((await one_player_in(me, other_than=old["id"]))["name"])
    await expect(me.page.get_by_role("dialog")).to_have_count(0)


async def test_two_sites_on_one_host_each_keep_their_player(visit, site, other_site):
    me, players = await visit(None), []
    for url in (site.url, other_site.url) * 2:
        me.frames.clear()
        players.append(await one_player_in(await me.go(url)))
    assert players[:2] == players[2:]
    assert players[0] != players[1]


async def test_with_the_lobby_hung_a_rename_reaches_another_device_and_deleting_works(
    visit, connect, other_site
):
    player, [lobby] = await connect(url=other_site.url), other_site.processes("lobby")
    me = await visit_as(player, visit, "/games", url=other_site.url)
    await one_player_in(me)
    lobby.send_signal(signal.SIGSTOP)
    try:
        await player.account.rename("Nurhayat")
        await expect(heading(me)).to_have_text("Nurhayat")
        await me.page.reload()
        await expect(heading(me)).to_have_text("Nurhayat")
        await ask_to_delete(me)
        await expect(heading(me)).to_have_text((await one_player_in(me, other_than=player.player.id))["name"])
    finally:
        lobby.send_signal(signal.SIGCONT)


async def test_my_games_waits_for_a_club_that_is_down_and_then_loads_by_itself(visit):
    me = await visit(None)
    wire = await Wire.lay(me.page)
    await me.page.route("**/api/me/games", lambda route: route.abort(), times=1)
    await one_player_in(await me.go("/games"))
    await expect(me.button("Try again")).to_be_visible()
    wire.tell({"type": "status", "down": ["club"]})
    await expect(me.page.locator(".notice")).to_contain_text("Games are saved")
    wire.tell({"type": "status", "down": []})
    await expect(me.page.get_by_text("No games yet")).to_be_visible()
    me.excuse("Failed to load resource")
