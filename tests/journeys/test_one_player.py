"""One player on every tab and device."""

import asyncio

from playwright.async_api import expect

from tests.journeys.browsers import plain_http
from tests.journeys.past import twin_of, visit_as
from tests.services import games
from tests.sites import eventually

NOTE_NOTICES = """() => {
    window.notices = [];
    const note = () => notices.push(...[...document.querySelectorAll('.notice')].map(n => n.textContent));
    new MutationObserver(note).observe(document.body, {childList: true, subtree: true});
}"""


async def test_one_player(visit, connect, site):
    first = await visit(url=plain_http(site))
    second = await deleting_makes_every_tab_the_same_new_player_and_another_device_a_stranger(
        first, visit, connect
    )
    await first.follow("/games")
    await tabs_that_each_get_a_new_player_settle_on_one(first, second, connect)
    await a_code_whose_answer_was_lost_works_again_and_moves_every_tab(first, second, connect)
    await second.page.close()
    await a_rename_reaches_another_device_and_its_reload(first, await twin_of(first, connect))
    await deleting_shows_progress_and_owns_up_to_an_unknown_outcome(first)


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


async def deleting_makes_every_tab_the_same_new_player_and_another_device_a_stranger(
    at_table, visit, connect
):
    await at_table.rename("Nurhayat")
    old = (await one_player_in(at_table))["id"]
    host = await games.host(connect, "H", turn_seconds=60)
    await at_table.follow(f"/t/{host.view.table.id}")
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
    await expect(at_table.page.get_by_text("Watching", exact=True)).to_be_visible()
    await expect(at_table.page.locator(".seat[data-seat='1']")).to_contain_text("Former player")
    for tab in (at_table, deleting, device):
        assert await tab.page.evaluate("notices") == []
    stored = await deleting.page.evaluate("JSON.stringify(localStorage)")
    assert old not in stored
    assert "ply" not in stored, "the old player's hands are still noted"
    await device.close()
    return deleting


async def tabs_that_each_get_a_new_player_settle_on_one(first, second, connect):
    tabs, player = [first, second], await twin_of(first, connect)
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
    await first.page.context.unroute_all()
    kept = await first.page.evaluate("fetch('/api/session', {method: 'POST'}).then(answer => answer.json())")
    assert await one_player_in(*tabs) == kept


async def a_code_whose_answer_was_lost_works_again_and_moves_every_tab(me, sibling, connect):
    player = await connect()
    await player.account.rename("Nurhayat")
    before = await one_player_in(me)
    code = (await player.account.transfer_code()).code

    async def lose_the_answer(route):
        await (await twin_of(me, connect)).account.adopt(code)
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


async def a_rename_reaches_another_device_and_its_reload(me, player):
    await player.account.rename("Gülşen")
    await expect(heading(me)).to_have_text("Gülşen")
    await me.history_settled()
    await me.page.reload()
    await expect(heading(me)).to_have_text("Gülşen")


async def deleting_shows_progress_and_owns_up_to_an_unknown_outcome(me):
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
