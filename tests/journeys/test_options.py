"""The options, and what the device remembers of them."""

import asyncio
import json
import re

import httpx
import pytest
from playwright.async_api import expect

from pisti_protocol.options import Options
from pisti_rules import Rules
from tests.journeys.visitor import LAPTOP, PHONE, SMALL_PHONE

FELT = "getComputedStyle(document.documentElement).getPropertyValue('--felt')"
BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"


def save(text):
    return f"localStorage.setItem('pisti.preferences', {text!r})"


def radio(me, name):
    return me.page.get_by_role("radio", name=name, exact=True)


async def test_options_apply_in_mid_game_and_are_remembered(visit):
    me = await visit(size=PHONE)
    await me.host("3 computers", "Easy")
    await me.await_turn()
    face, teal = me.hand.first.locator("img"), await me.page.evaluate(FELT)
    await expect(me.hand.first.locator("svg text")).to_be_visible()
    await me.menu("Options")

    pictures = [""]
    for deck in ("Classic", "French", "Jumbo"):
        await me.choose(deck)
        await expect(face).not_to_have_attribute("src", pictures[-1])
        pictures.append(await face.get_attribute("src"))
    assert len(set(pictures)) == 4

    await me.choose("Seljuk", "Claret")
    await me.page.get_by_label("Effects volume").fill("0.25")
    back = await me.page.locator("label:has-text('Seljuk') img").get_attribute("src")
    claret = await me.page.evaluate(FELT)
    assert claret != teal

    await me.page.reload()
    await expect(face).to_have_attribute("src", pictures[-1])
    assert back in await me.page.locator(".paper img").evaluate_all("all => all.map(each => each.src)")
    assert await me.page.evaluate(FELT) == claret
    await me.menu("Options")
    await expect(me.page.get_by_label("Effects volume")).to_have_value("0.25")
    assert await me.serious_axe_findings() == []
    await me.choose("Türkçe")
    await expect(radio(me, "Selçuklu")).to_be_checked()


async def test_a_setup_remembered_before_the_house_rules_opens_and_takes_them_one_by_one(visit):
    host = await visit("/robots.txt", size=SMALL_PHONE)
    old = {"level": "hard", "rules": "coffeehouse", "seats": 4, "partners": True, "target": 151}
    setup = {"others": ["human"] * 3, "options": old | {"turn_seconds": None, "private": False}}
    await host.page.evaluate("text => localStorage.setItem('pisti.setup', text)", json.dumps(setup))
    await host.go()
    await host.take_empty_table()
    await expect(host.page.get_by_role("switch", name="Bluff pişti")).not_to_be_checked()
    await host.flip("Bluff pişti")
    await host.page.locator("dialog summary").click()
    await expect(radio(host, "Coffeehouse")).to_be_checked()
    await host.flip("Jack on jack scores 20", "Last card can make a pişti")
    await expect(radio(host, "Standard")).to_be_checked()
    await host.flip("Bottom card face up")
    await host.choose("Coffeehouse", "201")
    await host.flip("Last card can make a pişti")
    await expect(host.page.get_by_role("group", name="Rules").locator(":checked")).to_have_count(0)
    assert await host.serious_axe_findings() == []
    await host.press("Open the table")

    terms = "First to 201 · Bluff · Jack pişti · Open bottom card"
    await expect(host.page.get_by_role("dialog")).to_be_hidden()
    await expect(host.page.locator(".gathering header")).to_contain_text(terms)
    options = Options(**host.view["table"]["options"])
    assert options.deal_rules() == Rules(jack_pisti=20, open_bottom=True, bluff=True)
    guest = await visit()
    await expect(guest.page.locator("li:has(.mask) .caption")).to_have_text(terms)


async def test_a_deck_that_was_once_the_default_is_kept_only_where_it_was_chosen(visit):
    for size, deck in [(PHONE, "French"), (LAPTOP, "Ottoman")]:
        me = await visit("/robots.txt", size=size)
        await me.page.evaluate(save('{"deck": "french", "felt": "claret"}'))
        await me.go()
        await me.menu("Options")
        await expect(radio(me, deck)).to_be_checked()
        await expect(radio(me, "Claret")).to_be_checked()
    await me.choose("French")
    await me.page.reload()
    await me.menu("Options")
    await expect(radio(me, "French")).to_be_checked()


@pytest.mark.parametrize(
    "trouble",
    [BLOCK_STORAGE, save("{oops"), save('{"deck": "tarot", "felt": "toString", "soundVolume": 9}')],
    ids=["blocked", "unreadable", "wrong values"],
)
async def test_options_work_without_usable_storage(visit, trouble):
    me = await visit(None, size=LAPTOP)
    await me.page.add_init_script(trouble)
    await me.go()
    await me.menu("Options")
    await expect(radio(me, "Ottoman")).to_be_checked()
    await expect(radio(me, "Teal")).to_be_checked()
    await expect(me.page.get_by_label("Effects volume")).to_have_value("0.7")
    teal = await me.page.evaluate(FELT)
    await me.choose("Cobalt")
    assert await me.page.evaluate(FELT) != teal


async def test_cards_are_never_blank_while_their_art_is_missing(visit):
    me = await visit(None, size=LAPTOP)
    await me.page.add_init_script(save('{"deck": "french", "quick": false}'))
    held = asyncio.Queue()
    await me.page.route("**/assets/french-*.js", lambda route: held.put(route))
    await me.go("/help")
    hand = me.page.get_by_role("img", name="nine of diamonds, seven of clubs")
    await expect(hand.locator("svg text")).to_have_text(["9", "7", "J", "Q"])
    await (await held.get()).continue_()
    await expect(hand.locator("img")).to_have_count(4)


async def test_heavy_parts_load_on_demand_compressed_and_for_good(visit):
    me = await visit(None, size=LAPTOP)
    await me.page.add_init_script(save('{"deck": "french", "quick": false}'))
    fetched = []
    me.page.on("request", lambda request: fetched.append(request.url))
    heavy = re.compile(r"/assets/(classic|french|jumbo|jukebox|hicaz|nihavend|karsilama|Help)-")

    def heavy_parts():
        return {found[1]: url for url in fetched if (found := heavy.search(url))}

    await me.go()
    await me.menu("Options")
    await expect(radio(me, "French")).to_be_checked()
    assert heavy_parts() == {}
    async with me.page.expect_response("**/hicaz-*.mid"):
        await me.press("Play music")
    await me.go("/help")
    await expect(me.page.locator("figure").last.locator("img")).to_have_count(3)
    assert heavy_parts().keys() == {"jukebox", "hicaz", "Help", "french"}

    async with httpx.AsyncClient(headers={"accept-encoding": "gzip"}) as http:
        for url in heavy_parts().values():
            response = await http.get(url)
            assert response.headers["cache-control"] == "public, max-age=31536000, immutable"
            assert response.num_bytes_downloaded < len(response.content) / 2, url
        assert (await http.get(me.url)).headers["cache-control"] == "no-cache"

        icons = (await http.get(f"{me.url}/manifest.webmanifest")).json()["icons"]
        served = [(await http.get(me.url + icon["src"])).headers["content-type"] for icon in icons]
        assert served == [icon["type"] for icon in icons] != []
