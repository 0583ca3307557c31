"""What must stay readable where room is short."""

import asyncio

import pytest
from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from pisti_protocol.options import Options, Setup
from tests.browser.visitor import LAPTOP, PHONE, PHONE_SIDEWAYS, playing

LONG_NAMES = ["Abdurrahman Kaya", "Gülümser Öztürk", "Muhammed Mustafa", "Şemsettin Yılmaz"]

CLIPPED = """elements => elements
    .filter(each => each.checkVisibility({opacityProperty: true}))
    .filter(each => Math.max(each.scrollWidth, each.offsetWidth) > each.parentElement.clientWidth)
    .map(each => each.textContent)"""


async def edges(locator):
    """Of every match, once nothing is on its way in."""
    await expect(locator.first).to_be_visible()
    return await locator.evaluate_all(
        """async elements => {
            const brief = each => each.effect.getComputedTiming().endTime < 2000;
            const moving = document.getAnimations().filter(brief);
            await Promise.allSettled(moving.map(each => each.finished));
            return elements.map(each => each.getBoundingClientRect().toJSON());
        }"""
    )


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 0 and down > 0


async def test_the_closed_cards_are_held_clear_of_the_pile(visit):
    me = await visit(size=PHONE)
    await me.press("Teach me")
    await me.until(playing)
    pile = await edges(me.page.locator(".pile svg, .pile img"))
    await me.play("7S")
    [tray] = await edges(me.page.locator(".tray"))
    assert min(card["top"] for card in pile) - tray["bottom"] >= 8


@pytest.mark.parametrize("size", [PHONE, PHONE_SIDEWAYS, LAPTOP], ids=["upright", "sideways", "laptop"])
async def test_the_news_of_a_takeover_covers_no_name_and_no_card(visit, connect, size):
    me, friend = await visit(size=size), await connect()
    await friend.account.rename(LONG_NAMES[0])
    await me.host("1 person, 2 computers")
    table = me.view["table"]["id"]
    view = await friend.take_seat(asked.Sit(table=table, chair=(me.view["you"]["seat"] + 2) % 4))
    await me.until(playing)
    await friend.send(asked.Leave(table=table, occupancy=view.you.occupancy))
    [news] = await edges(me.page.locator(".toast", has_text="A computer now plays for"))
    needed = await edges(me.page.locator(".seat .name, .pile [data-card], .hand button"))
    assert [each for each in needed if overlap(news, each)] == []


@pytest.mark.parametrize(("partners", "target"), [(True, 151), (False, 151), (True, None)])
async def test_long_names_fit_the_scoreboard_and_the_result(visit, connect, partners, target):
    host, *guests = players = [await connect() for _ in LONG_NAMES]
    for player, name in zip(players, LONG_NAMES, strict=True):
        await player.account.rename(name)
    setup = Setup(others=["human"] * 3, options=Options(partners=partners, target=target))
    table = (await host.take_seat(asked.Open(setup=setup))).table
    for step, guest in enumerate(guests, start=1):
        await guest.take_seat(asked.Sit(table=table.id, chair=(table.host + step) % 4))
    watcher = await visit(f"/t/{table.id}", size=PHONE)
    await expect(watcher.page.locator(".seat")).to_have_count(4)
    assert await watcher.page.locator(".scoreboard bdi, .heap bdi").evaluate_all(CLIPPED) == []
    await asyncio.gather(*(player.play_deal() for player in players))
    await expect(watcher.result).to_be_visible()
    names = watcher.page.locator(".result bdi")
    assert await names.evaluate_all(CLIPPED) == []
    await expect(watcher.result.locator("thead")).to_contain_text("AK & MM" if partners else "AK")
