"""The help."""

import json
from pathlib import Path

from playwright.async_api import expect

from tests.journeys.browsers import plain_http
from tests.journeys.visitor import PHONE

WORTH = Path(__file__).parents[2] / "libs/pisti_ai/advice_worth.json"


async def test_the_help(visit, site):
    me = await visit("/help?lang=tr", url=plain_http(site), size=PHONE, service_workers="allow")
    await a_links_language_leaves_the_visitors_own_even_on_plain_http(me)
    english = [texts async for texts in chapters(me)]
    await the_credits_carry_each_licence_and_source(me)
    await the_strategy_gives_each_piece_of_advice_its_measured_worth(me)
    await the_help_changes_language_and_stays_at_its_chapter(me)
    await every_chapter_is_translated_and_has_no_serious_axe_finding(me, english)


async def chapters(me):
    """Walks through them by keyboard and yields the texts of each, which must fit the phone."""
    tabs = me.page.get_by_role("tab")
    await tabs.first.click()
    for index in range(8):
        await expect(tabs.nth(index)).to_have_attribute("aria-selected", "true")
        assert await me.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        yield await me.page.locator("[role=tabpanel] :is(p, h4)").all_inner_texts()
        await me.page.keyboard.press("ArrowRight")


async def a_links_language_leaves_the_visitors_own_even_on_plain_http(me):
    await expect(me.page.get_by_role("heading", name="A jack takes everything")).to_be_visible()
    await expect(me.page.locator("html")).to_have_attribute("lang", "en")
    await expect(me.page.get_by_text("Vale hepsini alır")).to_have_count(0)


async def the_credits_carry_each_licence_and_source(me):
    await me.follow("/help#credits")
    for work, words in [
        ("Classic deck", "GNU GENERAL PUBLIC LICENSE"),
        ("French deck", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("Typeface of the headings", "SIL OPEN FONT LICENSE"),
    ]:
        credit = me.page.get_by_role("group").filter(has_text=work)
        await credit.locator("summary").click()
        await expect(credit.locator("pre")).to_contain_text(words)
        link = credit.get_by_role("link")
        await expect(link).to_have_attribute("href", f"https://{await link.inner_text()}")


async def the_strategy_gives_each_piece_of_advice_its_measured_worth(me):
    await me.follow("/help#strategy")
    worths = [f"+{each['points']:.2f}" for each in json.loads(WORTH.read_text()).values()]
    await expect(me.page.locator("[data-habit] b")).to_have_text(worths)


async def the_help_changes_language_and_stays_at_its_chapter(me):
    await me.follow("/help#questions")
    await me.choose("Türkçe")
    await expect(me.page.get_by_role("tab", selected=True)).to_have_text("Sorular")


async def every_chapter_is_translated_and_has_no_serious_axe_finding(me, english):
    async for turkish in chapters(me):
        original = english.pop(0)
        assert len(turkish) == len(original) > 0
        assert set(turkish).isdisjoint(original)
        assert await me.serious_axe_findings() == []
