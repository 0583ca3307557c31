"""The options, and what the device remembers of them."""

import asyncio
import re

import httpx
from playwright.async_api import expect

from tests.journeys.past import open_table, visit_as
from tests.journeys.visitor import PHONE

FELT = "getComputedStyle(document.documentElement).getPropertyValue('--felt')"
BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"


async def test_options(visit, connect):
    player = await connect()
    me = await visit_as(player, visit, None, size=PHONE)
    await open_table(me, player, "CCC")
    await options_apply_in_mid_game_and_are_remembered(me)
    await me.close()
    await options_work_without_storage(await visit(None))

    me = await visit(None)
    await me.page.add_init_script(save('{"deck": "french", "quick": false}'))
    parts = await heavy_parts_load_on_demand(me)
    await they_come_compressed_and_for_good(me, parts)


def save(text):
    return f"localStorage.setItem('pisti.preferences', {text!r})"


def radio(me, name):
    return me.page.get_by_role("radio", name=name, exact=True)


async def options_apply_in_mid_game_and_are_remembered(me):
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


async def options_work_without_storage(me):
    await me.page.add_init_script(BLOCK_STORAGE)
    await me.go()
    await me.menu("Options")
    await expect(radio(me, "Ottoman")).to_be_checked()
    await expect(radio(me, "Teal")).to_be_checked()
    await expect(me.page.get_by_label("Effects volume")).to_have_value("0.7")
    teal = await me.page.evaluate(FELT)
    await me.choose("Cobalt")
    assert await me.page.evaluate(FELT) != teal


async def heavy_parts_load_on_demand(me):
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
    await cards_are_never_blank_while_their_art_is_missing(me)
    await expect(me.page.locator("figure").last.locator("img")).to_have_count(3)
    assert heavy_parts().keys() == {"jukebox", "hicaz", "Help", "french"}

    return heavy_parts()


async def cards_are_never_blank_while_their_art_is_missing(me):
    held = asyncio.Queue()
    await me.page.route("**/assets/french-*.js", lambda route: held.put(route))
    await me.follow("/help")
    hand = me.page.get_by_role("img", name="nine of diamonds, seven of clubs")
    await expect(hand.locator("svg text")).to_have_text(["9", "7", "J", "Q"])
    await (await held.get()).continue_()
    await expect(hand.locator("img")).to_have_count(4)


async def they_come_compressed_and_for_good(me, parts):
    async with httpx.AsyncClient(headers={"accept-encoding": "gzip"}) as http:
        for url in parts.values():
            response = await http.get(url)
            assert response.headers["cache-control"] == "public, max-age=31536000, immutable"
            assert response.num_bytes_downloaded < len(response.content) / 2, url
        assert (await http.get(me.url)).headers["cache-control"] == "no-cache"

        icons = (await http.get(f"{me.url}/manifest.webmanifest")).json()["icons"]
        served = [(await http.get(me.url + icon["src"])).headers["content-type"] for icon in icons]
        assert served == [icon["type"] for icon in icons] != []
