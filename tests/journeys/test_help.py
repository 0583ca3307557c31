"""The help."""

import json
from pathlib import Path

from playwright.async_api import expect

from tests.journeys.visitor import PHONE

WORTH = Path(__file__).parents[2] / "libs/pisti_ai/advice_worth.json"


async def test_every_chapter_fits_a_phone_in_both_languages_with_no_serious_axe_finding(visit):
    chapters = {}
    for locale in ("en-GB", "tr-TR"):
        me = await visit("/help", size=PHONE, locale=locale)
        tabs = me.page.get_by_role("tab")
        await tabs.first.focus()
        for index in range(8):
            await expect(tabs.nth(index)).to_have_attribute("aria-selected", "true")
            chapters[locale, index] = await me.page.locator("[role=tabpanel] :is(p, h4)").all_inner_texts()
            assert await me.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
            if locale == "tr-TR":
                assert await me.serious_axe_findings() == []
                assert len(chapters[locale, index]) == len(chapters["en-GB", index]) > 0
                assert set(chapters[locale, index]).isdisjoint(chapters["en-GB", index])
            await me.page.keyboard.press("ArrowRight")


async def test_the_credits_carry_each_licence_and_source(visit):
    me = await visit("/help#credits", size=PHONE)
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


async def test_the_strategy_gives_each_piece_of_advice_its_measured_worth(visit):
    me = await visit("/help#strategy", size=PHONE)
    worths = [f"+{each['points']:.2f}" for each in json.loads(WORTH.read_text()).values()]
    await expect(me.page.locator("[data-habit] b")).to_have_text(worths)


async def test_the_help_changes_language_and_stays_at_its_chapter(visit):
    me = await visit("/help#questions", size=PHONE)
    await me.choose("Türkçe")
    await expect(me.page.get_by_role("tab", selected=True)).to_have_text("Sorular")
