"""What must stay readable where room is short."""

import asyncio
import itertools

from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from pisti_protocol.options import Options, Setup
from tests.journeys.measures import CLIPPED, SPARE_WIDTH, edges, overlap
from tests.journeys.past import open_table, play_deal_unwatched, start_afresh, twin_of, visit_as
from tests.journeys.visitor import LAPTOP, PHONE, PHONE_SIDEWAYS, SMALL_PHONE, playing
from tests.journeys.wire import Wire
from tests.services import games
from tests.services.games import started
from tests.sites import eventually

LONG_NAMES = ["Abdurrahman Kaya", "Gülümser Öztürk", "Muhammed Mustafa", "Şemsettin Yılmaz"]
LAST_LINES = ("pisti_points", "points")


async def test_a_small_phone(visit, connect, site):
    me = await visit(size=SMALL_PHONE)
    await no_plate_of_a_waiting_room_covers_its_words(me)
    await the_news_of_a_takeover_covers_no_name_and_no_card(me, connect)
    await start_afresh(me, site)
    await me.resize(PHONE)
    for partners, target in [(True, 151), (False, 151), (True, None)]:
        await long_names_fit_the_scoreboard_and_the_result(me, connect, partners, target)
    await me.close()
    await the_smallest_phone_shows_the_whole_lobby_result_and_review_in_turkish(visit, connect)


async def no_plate_of_a_waiting_room_covers_its_words(me):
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
    await me.menu("Friends")
    await me.press("My invitations")
    await me.press("Open")
    await expect(me.page.get_by_text("Nobody is here yet")).to_be_visible()
    assert await covered() == []


async def the_news_of_a_takeover_covers_no_name_and_no_card(me, connect):
    player, toast = await twin_of(me, connect), me.page.locator(".toast", has_text="A computer now plays for")
    table = await open_table(me, player, "CHC")
    friend = await games.guest(connect, player, 2)
    await friend.account.rename(LONG_NAMES[0])
    await me.until(playing)
    for size in (PHONE, PHONE_SIDEWAYS, LAPTOP):
        await me.resize(size)
        await expect(toast).to_be_hidden()
        await friend.send(games.leave(friend))
        [news] = await edges(toast)
        needed = await edges(me.page.locator(".seat .name, .pile [data-card], .hand button"))
        assert [each for each in needed if overlap(news, each)] == []
        await friend.send(asked.Reclaim(table=table))
        await me.until(lambda view: not view["table"]["chairs"][2]["held"])


async def long_names_fit_the_scoreboard_and_the_result(watcher, connect, partners, target):
    host, *guests = players = [await connect() for _ in LONG_NAMES]
    for player, name in zip(players, LONG_NAMES, strict=True):
        await player.account.rename(name)
    setup = Setup(others=["human"] * 3, options=Options(partners=partners, target=target))
    table = (await host.take_seat(asked.Open(setup=setup))).table
    for step, guest in enumerate(guests, start=1):
        await guest.take_seat(asked.Sit(table=table.id, chair=(table.host + step) % 4))
    await watcher.follow(f"/t/{table.id}")
    await expect(watcher.page.locator(".seat")).to_have_count(4)
    assert await watcher.page.locator(".scoreboard bdi, .heap bdi").evaluate_all(CLIPPED) == []
    await play_deal_unwatched([watcher], players)
    names = watcher.page.locator(".result bdi")
    assert await names.evaluate_all(CLIPPED) == []
    await expect(watcher.result.locator("thead")).to_contain_text("AK & MM" if partners else "AK")


async def the_smallest_phone_shows_the_whole_lobby_result_and_review_in_turkish(visit, connect):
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
    await expect(me.button("Devamını gör")).to_be_hidden()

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
    await me.press("Devamını gör")
    await me.result.locator("tr.earlier").last.evaluate("row => row.closest('.note').scrollBy(0, 1000)")
    await expect(me.button("Devamını gör")).to_be_hidden()

    await me.follow(f"/deal/{table.game.deal.id}#0-0")
    pile = await edges(me.page.locator(".pile > span"))
    hands = await edges(me.page.locator(".open-seat .hand, .open-seat button"))
    pairs = [*itertools.product(pile, hands), *itertools.combinations(hands, 2)]
    assert [pair for pair in pairs if overlap(*pair)] == []
