"""Play without a mouse, and what axe finds. test_screen_reader.py plays by ear."""

import re

from playwright.async_api import expect

from tests.journeys.past import start_afresh
from tests.journeys.visitor import LAPTOP, PHONE


async def test_accessibility(visit, site):
    me = await visit(size=PHONE)
    await a_whole_game_by_keyboard_alone(me)
    await start_afresh(me, site)
    await me.resize(LAPTOP)
    await no_screen_of_play_has_a_serious_axe_finding(me)


async def tab_to(me, target):
    for _ in range(80):
        if await target.evaluate("element => element === document.activeElement"):
            return
        await me.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {target}")


async def a_whole_game_by_keyboard_alone(me):
    keys = me.page.keyboard
    await tab_to(me, me.page.locator("li[data-phase=empty] button").first)
    await keys.press("Enter")
    await tab_to(me, me.page.get_by_role("radio", name="Medium"))
    await keys.press("ArrowLeft")
    await tab_to(me, me.button("Deal the cards"))
    await keys.press("Enter")
    await me.await_turn()
    assert me.view["table"]["options"]["level"] == "easy"
    await tab_to(me, me.hand.first)
    announced = me.page.locator(".announcements")

    while await me.await_turn():
        ply, hand = len(me.deal["plays"]), me.view["you"]["hand"]
        await expect(me.page.locator(".hand.turn button:focus")).to_have_count(1)
        if len(hand) == 3:
            await keys.press("2")
        else:
            await keys.press("ArrowRight")
            await keys.press("Enter")
        await me.until(lambda _, ply=ply: len(me.deal["plays"]) > ply)
        assert me.deal["plays"][ply] in hand

    await expect(announced).to_contain_text(re.compile(r"Us: \d+, Them: \d+"))
    await tab_to(me, me.button("Play again"))
    await keys.press("Enter")
    await expect(me.hand).to_have_count(4)
    await me.page.go_back()
    await expect(me.button("Play now")).to_be_visible()
    await expect(announced).not_to_contain_text(re.compile("Us: |You: "))


async def no_screen_of_play_has_a_serious_axe_finding(me):
    findings = {}

    async def check(screen, landmark):
        await expect(me.page.locator(landmark).first).to_be_visible()
        findings[screen] = await me.serious_axe_findings()

    await check("lobby", "li[data-phase]")
    await me.press("Menu")
    await check("menu", "dialog")
    await me.page.keyboard.press("Escape")
    await me.take_empty_table()
    await me.page.locator("dialog summary").click()
    await me.choose("1 person, 2 computers", "Easy", "51", "Only by link or code")
    await check("host's menu", "dialog")
    await me.press("Open the table")
    await check("waiting", ".code")
    await me.press("Fill with computers")
    await me.await_turn()
    await me.press("Hint")
    await me.press("Chat")
    await me.press("Hello!")
    await check("table", ".voice .note")
    assert {screen: found for screen, found in findings.items() if found} == {}
