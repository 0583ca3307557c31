"""Finding one's way in the lobby."""

import asyncio

import pytest
from playwright.async_api import expect

from pisti_protocol.text import NAME_LENGTH
from tests.journeys.visitor import SMALL_PHONE
from tests.services.games import host

TABLES_ON_A_PAGE = 9


async def test_the_lobby(visit, connect):
    me = await visit(None)
    await play_now_stays_in_its_place_as_the_lobby_loads(me)
    await the_first_tables_come_with_the_socket_and_are_asked_for_only_on_a_return(me)
    await back_and_a_reload_return_to_the_same_place_among_the_tables(me, connect)
    await a_long_name_is_told_the_limit_and_a_link_serves_as_a_code(me, connect)


async def play_now_stays_in_its_place_as_the_lobby_loads(me):
    asked = asyncio.Queue()
    await me.page.route("**/api/session", lambda route: asked.put_nowait(route))
    await me.go()
    button = me.page.get_by_role("button", name="Play now")
    loading = await button.bounding_box()
    await (await asked.get()).continue_()
    await expect(me.page.locator("li[data-phase]").first).to_be_visible()
    assert await button.bounding_box() == pytest.approx(loading, abs=2)
    await me.page.unroute_all()


async def the_first_tables_come_with_the_socket_and_are_asked_for_only_on_a_return(me):
    tables = me.page.locator("li[data-phase]")

    def asked():
        return [message for message in me.sent if message["type"] == "watch_lobby"]

    await expect(tables).to_have_count(3)
    assert asked() == []
    await me.follow("/privacy")
    await expect(tables).to_have_count(0)
    await me.page.go_back()
    await expect(tables).to_have_count(3)
    assert asked() == [{"type": "watch_lobby", "page": 0}]


async def back_and_a_reload_return_to_the_same_place_among_the_tables(me, connect):
    for _ in range(TABLES_ON_A_PAGE + 1):
        await host(connect, "HHH")
    pager = me.page.get_by_role("navigation")
    await expect(me.page.locator("li[data-phase=waiting]")).to_have_count(TABLES_ON_A_PAGE)
    await expect(me.page.locator("li[data-phase=empty]")).to_have_count(2)
    await me.press("More tables")
    await expect(pager).to_contain_text("2 / 2")
    await me.resize(SMALL_PHONE)
    table = me.page.locator("li[data-phase=waiting] a")
    await pager.scroll_into_view_if_needed()
    top = await me.page.evaluate("scrollY")
    assert top > 0
    await table.dispatch_event("click")
    await expect(me.page.locator("button.take").first).to_be_visible()
    await me.page.go_back()
    await expect(pager).to_contain_text("2 / 2")
    await me.page.wait_for_function("top => scrollY === top", arg=top)
    await me.page.reload()
    await expect(pager).to_contain_text("2 / 2")
    await me.press("No, thanks")
    await me.press("Previous tables")
    await expect(pager).to_contain_text("1 / 2")
    await expect(me.page.locator(".greeting")).to_be_hidden()


async def a_long_name_is_told_the_limit_and_a_link_serves_as_a_code(me, connect):
    owner = await host(connect, "HHH", private=True)
    await me.page.get_by_role("button", name="Change your name").click()
    dialog = me.page.get_by_role("dialog")
    await dialog.get_by_role("textbox").fill("n" * (NAME_LENGTH + 1))
    await me.press("Save")
    await expect(dialog).to_contain_text(f"{NAME_LENGTH} characters at most")
    me.excuse("status of 4")
    await me.page.keyboard.press("Escape")

    await me.press("Join by code")
    link = f"{me.url}/t/{owner.view.table.id}?lang=tr#{owner.view.you.invite.key}"
    await dialog.get_by_role("textbox").fill(f"Come and play: {link} ")
    await me.press("Join")
    await me.sit()
    assert me.view["table"]["id"] == owner.view.table.id
