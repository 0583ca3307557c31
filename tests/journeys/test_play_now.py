"""Strangers find each other, though they come at different times."""

import asyncio
import re

from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from tests.journeys.past import start_afresh
from tests.journeys.visitor import SMALL_PHONE
from tests.services import games

# For words that are on show only for a moment.
NOTE_TEXTS = """() => {
    window.shown = '';
    new MutationObserver(() => (shown += document.body.textContent))
        .observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
CUT_OFF = """heads => heads.filter(head => {
  const [name, room] = [head.querySelector('.short') ?? head.querySelector('.whole'), head.firstChild];
  return name.getBoundingClientRect().right > room.getBoundingClientRect().right + 1;
}).length"""


async def test_play_now(start_site, visit, connect):
    site = await start_site(play_now_seconds=3, turn_seconds=120)
    host, second = await visit(url=site.url), await visit(url=site.url, size=SMALL_PHONE)
    await host.host("3 people")
    first = await visit(host.page.url, url=site.url, size=SMALL_PHONE)
    await two_strangers_who_come_apart_end_in_one_game(host, first, second)

    await host.resize(SMALL_PHONE)
    for visitor in (host, first, second):
        await start_afresh(visitor, site)
    await play_now_leads_to_a_game_whatever_the_host_does(
        await games.host(lambda: connect(url=site.url), "HHH"), first
    )
    await a_spectator_takes_a_computers_chair_too_late_for_the_game_to_count(first, host, second)


async def two_strangers_who_come_apart_end_in_one_game(host, first, second):
    await first.press("Lobby")
    await expect(first.page.get_by_text("3 people here")).to_be_visible()

    # A host who waits for people does not keep the first from their cards.
    for visitor in (host, first):
        await visitor.page.evaluate(NOTE_TEXTS)
    await first.press("Play now")
    await expect(first.hand).to_have_count(4)
    for visitor, words in [(host, "moves on in"), (first, "Cards in"), (first, "moved to another table")]:
        assert words in await visitor.page.evaluate("shown")
    assert first.page.url != host.page.url
    await host.press("Leave")
    # Two plays leave a card in every hand, whoever dealt.
    for _ in range(2):
        await first.await_turn()
        await first.play(aim=False)
    await first.await_turn()

    await expect(host.button(re.compile("in place of"))).to_have_count(3)
    await second.press("Play now")
    await expect(second.hand.first).to_be_visible()
    await first.until(lambda view: sum(bool(chair["player"]) for chair in view["table"]["chairs"]) == 2)
    assert second.deal["id"] == first.deal["id"]
    await first.page.go_back()
    await expect(first.button("Play now")).to_be_visible()


async def play_now_leads_to_a_game_whatever_the_host_does(host, me):
    await me.press("Play now")
    await expect(me.page.get_by_text("you move to one that does")).to_be_visible()
    await expect(me.button("Fill with computers")).to_have_count(0)
    view = await host.until(lambda view: view.table.chairs[1].player)
    await host.send(asked.Remove(table=view.table.id, player=view.table.chairs[1].player.id))
    await me.until(lambda view: view["you"] and view["table"]["drop_in"])


async def a_spectator_takes_a_computers_chair_too_late_for_the_game_to_count(host, late, watcher):
    await host.await_turn()
    await host.press("Quick pace")
    await expect(host.button("Quick pace")).to_have_attribute("aria-pressed", "true")
    for count, spectator in (("1 spectator", late), ("2 spectators", watcher)):
        await host.play(aim=False)
        await spectator.follow(f"/t/{host.view['table']['id']}")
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

    await late.follow("/games")
    await expect(late.page.locator("[data-outcome=uncounted]")).to_contain_text("You came late")
    await late.page.get_by_role("link", name="Review").click()
    await expect(late.page.get_by_role("slider")).to_be_visible()
