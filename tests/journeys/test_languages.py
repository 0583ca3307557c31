"""The visitor's language."""

import asyncio
import re

from playwright.async_api import expect


async def test_the_languages(visit):
    me = await visit(None, locale="tr-TR")
    await one_language_is_downloaded_beside_the_main_script(me)
    await the_turkish_title_is_upper_cased_with_its_dots(me)
    await the_language_follows_the_browser_until_it_is_switched(me)
    await a_screen_waits_for_its_texts_and_follows_a_change_made_meanwhile(me)
    await a_language_that_fails_to_download_changes_nothing(me)
    await the_language_changes_in_mid_game(me)


async def held(me, pattern):
    """The next such request waits in the queue, for the test to let it go on."""
    routes = asyncio.Queue()
    await me.page.route(pattern, lambda route: routes.put(route), times=1)
    return routes


async def one_language_is_downloaded_beside_the_main_script(me):
    main = await held(me, "**/assets/index-*.js")
    async with me.page.expect_response("**/assets/shell-*.tr.json") as shell:
        await me.page.goto(me.url, wait_until="commit")
    texts = await (await shell.value).text()
    assert "Hemen oyna" in texts
    assert "Vale hepsini alır" not in texts
    await (await main.get()).continue_()
    await expect(me.button("Hemen oyna")).to_be_visible()
    needed, ahead = await me.downloads()
    assert {tag for name in needed | ahead for tag in re.findall(r"\.(\w+)\.json$", name)} == {"tr"}


async def the_turkish_title_is_upper_cased_with_its_dots(me):
    await expect(me.page.get_by_role("heading", level=1)).to_have_text("PİŞTİ", use_inner_text=True)
    await expect(me.page.locator("html")).to_have_attribute("lang", "tr")


async def the_language_follows_the_browser_until_it_is_switched(me):
    await me.press("Kodla katıl")
    await me.page.get_by_role("dialog").get_by_role("textbox").fill("ZZZZ ZZZZ")
    await me.press("Katıl")
    await expect(me.page.get_by_text("Bu kod yanlış ya da artık geçersiz.")).to_be_visible()
    me.excuse("Failed to load resource")
    await me.page.keyboard.press("Escape")

    await me.press("Menü")
    await me.choose("English")
    await expect(me.page.get_by_role("dialog")).to_contain_text("How to play")
    await me.page.reload()
    await expect(me.button("Play now")).to_be_visible()


async def a_screen_waits_for_its_texts_and_follows_a_change_made_meanwhile(me):
    english = await held(me, "**/assets/PracticePage-*.en.json")
    async with me.page.expect_response("**/assets/PracticePage-*.js"):
        await me.follow("/practice")
    await expect(me.page.get_by_text("Loading…")).to_be_visible()
    await me.switch_to_turkish()
    await (await english.get()).continue_()
    await expect(me.page.get_by_role("heading", name="Antrenman")).to_be_visible()


async def a_language_that_fails_to_download_changes_nothing(me):
    await me.press(re.compile("Rehberli oyun"))
    await expect(me.hand.first).to_have_accessible_name("maça yedili")
    await me.page.route("**/assets/TablePage-*.en.json", lambda route: route.abort(), times=1)
    await me.press("Menü")
    await me.page.get_by_role("radio", name="English").click()
    await expect(me.page.get_by_role("dialog")).to_contain_text("Dil yüklenemedi")
    await expect(me.page.get_by_role("radio", name="Türkçe")).to_be_checked()
    assert await me.page.evaluate("localStorage['pisti.language']") == '"tr"'
    me.excuse("ERR_FAILED")


async def the_language_changes_in_mid_game(me):
    card = await me.hand.first.element_handle()
    await me.choose("English")
    await expect(me.page.get_by_role("dialog")).to_contain_text("How to play")
    await me.close_sheet()
    await expect(me.hand.first).to_have_accessible_name("seven of spades")
    assert await card.evaluate("card => card.isConnected")
