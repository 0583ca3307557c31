"""What must stay readable where room is short."""

import asyncio
import itertools
import re

import pytest
from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from pisti_protocol.options import Options, Setup
from tests.journeys.past import visit_as
from tests.journeys.visitor import LAPTOP, PHONE, PHONE_SIDEWAYS, SMALL_PHONE, playing
from tests.journeys.wire import Wire
from tests.services.games import started
from tests.sites import eventually

LONG_NAMES = ["Abdurrahman Kaya", "Gülümser Öztürk", "Muhammed Mustafa", "Şemsettin Yılmaz"]

CLIPPED = """async elements => (await document.fonts.ready, elements)
    .filter(each => each.checkVisibility({opacityProperty: true}))
    .filter(each => Math.max(each.scrollWidth, each.offsetWidth) > each.parentElement.clientWidth)
    .map(each => each.textContent)"""
SPARE_WIDTH = """async element => {
    await document.fonts.ready;
    const range = new Range();
    range.selectNodeContents(element);
    const [own, last] = [element.getBoundingClientRect(), [...range.getClientRects()].at(-1)];
    return 2 * (own.right - last.right);
}"""
KEEP_THE_STAMP = """() => new MutationObserver(() => {
    const name = document.querySelector('.stamp bdi')?.textContent;
    const moods = [...document.querySelectorAll('[data-seat] [data-computer] :is(.glad, .sorry)')]
        .filter(face => getComputedStyle(face).opacity === '1').map(face => face.classList[0]);
    if (name) window.stamp ??= {name, moods, sparks: document.querySelectorAll('.burst i').length};
}).observe(document.body, {childList: true, subtree: true})"""
LAST_LINES = ("pisti_points", "points")


async def edges(locator):
    """Of every match, once nothing is on its way in."""
    await expect(locator.first).to_be_visible()
    return await locator.evaluate_all(
        """async elements => {
            await document.fonts.ready;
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


async def test_no_plate_of_a_waiting_room_covers_its_words(visit):
    me = await visit(size=SMALL_PHONE)

    async def covered():
        plates = await edges(me.page.locator(".take .plate"))
        words = await edges(me.page.locator(".gathering .top p, .gathering .panel"))
        return [(plate, each) for plate in plates for each in words if overlap(plate, each)]

    async def invitation_is_kept():
        return await me.page.evaluate(
            "fetch('/api/me/invitations').then(async answer => (await answer.json()).invitations.length)"
        )

    await me.press("Invite friends")
    await expect(me.page.get_by_text("Waiting for 3")).to_be_visible()
    assert await covered() == []
    await eventually(invitation_is_kept)
    await me.press("Leave")
    await expect(me.button("Play now")).to_be_visible()
    await me.menu("My invitations")
    await me.press("Open")
    await expect(me.page.get_by_text("Nobody is here yet")).to_be_visible()
    assert await covered() == []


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


async def test_the_smallest_phone_shows_the_whole_lobby_result_and_review_in_turkish(visit, connect):
    host, friend = await started(connect, "HCC", private=True)
    await friend.account.rename(LONG_NAMES[0])
    await asyncio.gather(host.play_deal(), friend.play_deal())
    table, code = host.view.table, host.view.you.invite.code
    me = await visit_as(host, visit, None, size=SMALL_PHONE, locale="tr-TR")
    wire = await Wire.lay(me.page)

    await me.go()
    await expect(me.button("Masana dön")).to_be_visible()
    assert await me.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    assert await me.button("Hemen oyna").evaluate(SPARE_WIDTH) >= 16

    await me.press("Masana dön")
    await expect(me.result).to_contain_text(f"Kod: {code[:4]} {code[4:]}")
    [pistis], [total] = [await edges(me.page.locator(f"[data-line={line}] th")) for line in LAST_LINES]
    assert pistis["bottom"] <= total["top"] + 1
    await expect(me.button("Diğer satırlar")).to_be_hidden()

    await friend.send(asked.Say(room=table.id, id=new_id(), phrase="well_played"))
    [bubble] = await edges(me.result.locator(".speech", has_text="Eline sağlık"))
    assert 0 <= bubble["left"] < bubble["right"] <= SMALL_PHONE["width"]

    wire.tell({"type": "status", "down": ["table"]})

    async def table_has_made_room():
        """It does so a frame after the notice shows."""
        [notice] = await edges(me.page.locator(".notice"))
        needed = await edges(me.page.locator(".verdict h2, [data-sound-button]"))
        return [overlap(notice, each) for each in needed] == [False, False]

    await eventually(table_has_made_room)

    def ten_deals(message):
        if message["type"] == "table":
            result = message["table"]["game"]["result"]
            result["options"]["target"] = 151
            result["sheet"] = [{"deal": new_id(), "points": [10, 6]} for _ in range(10)]
        return message

    wire.downward = ten_deals
    await me.page.reload()
    await me.press("Diğer satırlar")
    await me.result.locator("tr.earlier").last.evaluate("row => row.closest('.note').scrollBy(0, 1000)")
    await expect(me.button("Diğer satırlar")).to_be_hidden()

    await me.go(f"/deal/{table.game.deal.id}#0-0")
    pile = await edges(me.page.locator(".pile > span"))
    hands = await edges(me.page.locator(".open-seat .hand, .open-seat button"))
    pairs = [*itertools.product(pile, hands), *itertools.combinations(hands, 2)]
    assert [pair for pair in pairs if overlap(*pair)] == []


async def test_a_long_name_leaves_room_for_to_play_and_an_opponents_pisti_is_named_and_not_cheered(visit):
    def opponent_scores(message):
        if message["type"] == "table" and playing(message) and message["table"]["game"]["deal"]["plays"]:
            table = message["table"]
            table["chairs"][1] |= {"kind": "human", "player": {"id": "0" * 16, "name": "W" * 20}}
            table["game"]["deal"]["turn"], table["guided"] = 1, False
            for event in message["events"]:
                if event["type"] == "played" and event["card"] == "JH":
                    event["seat"] = event["capture"]["seat"] = 1
                    event["capture"]["bonus"] = 10
        return message

    me = await visit(None, size=SMALL_PHONE)
    (await Wire.lay(me.page)).downward = opponent_scores
    await me.go()
    await me.press("Teach me")
    await expect(me.hand).to_have_count(4)
    await me.page.evaluate(KEEP_THE_STAMP)
    await me.page.locator(".hand .advised").dispatch_event("click")
    stamp = await (await me.page.wait_for_function("() => window.stamp")).json_value()
    assert stamp == {"name": "W" * 20, "moods": ["sorry", "glad"], "sparks": 0}
    await expect(me.page.locator(".heap .plate.mine")).to_contain_text(re.compile(r"Us\s+\d+ cards"))
    assert await me.page.locator(".word.other", has_text="to play").evaluate(SPARE_WIDTH) > 0
