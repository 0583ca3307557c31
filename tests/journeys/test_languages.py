"""The visitor's language."""

from playwright.async_api import expect


async def test_the_languages(visit):
    me = await visit(locale="tr-TR")
    await the_turkish_title_is_upper_cased_with_its_dots(me)
    await the_language_follows_the_browser_until_it_is_switched(me)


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
