"""The page's check that nobody changed the deck."""

import asyncio

import pytest
from playwright.async_api import expect

from pisti_rules.record import commitment
from tests.browser.past import finished_game, pasted, visit_as
from tests.browser.visitor import PHONE, PLAIN_HOST, playing
from tests.browser.wire import Wire
from tests.services.games import started


async def unfolded_check(me):
    await me.result.locator("[data-verdict] button").click()
    return me.page.get_by_role("dialog")


def swap_two_cards(record):
    deck = record["deck"]
    deck[4], deck[8] = deck[8], deck[4]


def swap_and_hash_again(record):
    swap_two_cards(record)
    record["commit"] = commitment(record["salt"], record["deck"])


@pytest.mark.parametrize("tamper", [swap_two_cards, swap_and_hash_again])
async def test_a_deck_changed_after_the_deal_fails_even_across_a_reload(visit, connect, tamper):
    (player,) = await started(connect, "CCC")
    me = await visit_as(player, visit, None, size=PHONE)

    def dishonest(message):
        if message["type"] == "table" and (deal := message["table"]["game"]["deal"])["result"]:
            tamper(deal["result"]["record"])
            deal["commit"] = deal["result"]["record"]["commit"]
        return message

    (await Wire.lay(me.page)).downward = dishonest
    await me.go(f"/t/{player.view.table.id}")
    await expect(me.hand).to_have_count(4)
    await player.play_deal()
    await me.page.reload()
    check = await unfolded_check(me)
    await expect(check).to_contain_text("Deck check failed")
    await expect(check).to_contain_text("does not have the fingerprint it published")
    assert await me.serious_axe_findings() == []


async def test_a_card_that_was_not_dealt_from_the_deck_fails(visit, connect):
    (player,) = await started(connect, "CCC")
    me = await visit_as(player, visit, None, size=PHONE)

    def slip_in_a_card(message):
        if message["type"] == "table" and message["you"]["hand"]:
            message["you"]["hand"][0] = message["table"]["game"]["deal"]["open"]
        return message

    wire = await Wire.lay(me.page)
    wire.downward = slip_in_a_card
    await me.go(f"/t/{player.view.table.id}")
    await expect(me.hand).to_have_count(4)
    wire.mend()
    await player.play_deal()
    await expect(await unfolded_check(me)).to_contain_text("the cards you saw were not dealt from that deck")


async def test_someone_who_arrives_after_the_deal_is_promised_nothing(visit, connect):
    player = await connect()
    await finished_game(player)
    me = await visit(f"/t/{player.view.table.id}", size=PHONE, locale="tr-TR")
    await expect(await unfolded_check(me)).to_contain_text("Deste kontrol edilmedi")


async def test_a_game_over_plain_http_has_a_copied_link_music_and_the_deck_check(visit, site):
    url = site.url.replace("127.0.0.1", PLAIN_HOST)
    host = await visit(None, url=url, size=PHONE)
    # An analyser hears what reaches the speakers.
    await host.page.add_init_script("""
        const { connect } = AudioNode.prototype;
        window.ears = [];
        AudioNode.prototype.connect = function (to) {
          if (to instanceof AudioDestinationNode) ears.push(connect.call(this, new AnalyserNode(to.context)));
          return connect.call(this, to);
        };
        window.audible = () => ears.some((ear) => {
          const samples = new Float32Array(ear.fftSize);
          ear.getFloatTimeDomainData(samples);
          return samples.some((sample) => sample > 0.02);
        });""")
    await host.go()
    assert await host.page.evaluate("[isSecureContext, !!crypto.subtle, audible()]") == [False] * 3
    await host.menu("Options")
    await host.press("Play music")
    await host.page.wait_for_function("() => audible()")
    await host.page.reload()
    await host.press("Menu")
    await host.page.wait_for_function("() => audible()")
    await host.press("Options")
    await host.press("Stop music")
    await host.page.wait_for_function("() => !audible()")
    await host.page.keyboard.press("Escape")

    await host.host("1 person, 2 computers", "Easy", options=["Only by link or code"])
    await host.press("Copy link")
    friend = await visit(await pasted(host), url=url, size=PHONE)
    await friend.sit()
    await host.until(playing)
    await asyncio.gather(host.play_deal(), friend.play_deal())
    for player in (host, friend):
        check = await unfolded_check(player)
        await expect(check).to_contain_text("Deck unchanged")
        await expect(check).to_contain_text("It does not prove that the shuffle was random")
