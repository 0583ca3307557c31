"""A player's history and identity."""

from playwright.async_api import expect

from tests.browser.past import finished_game, visit_as
from tests.browser.visitor import PHONE


async def test_my_games_are_listed_carried_to_another_device_and_deleted(visit, connect):
    player = await connect()
    await player.account.rename("Nurhayat")
    await finished_game(player, level="easy")
    deal = await finished_game(player, "C", level="medium")
    newest = (await player.account.history()).games[0]
    me = await visit_as(player, visit, "/games", size=PHONE)

    games = me.page.locator("[data-outcome]")
    await expect(games).to_contain_text(["Against Medium", "Against Easy"])
    await expect(games.first).to_contain_text(
        f"{newest.totals[newest.seat]} – {newest.totals[1 - newest.seat]}"
    )
    await expect(games.first.get_by_role("link")).to_have_attribute("href", f"/deal/{deal.id}")
    medium = me.page.locator("li:has(h3:text-is('Medium')) dd")
    await expect(medium).to_have_text(["1", str(int(newest.outcome == "won")), str(newest.pistis)])
    await expect(me.page.get_by_text("kept for 90 days")).to_be_visible()
    assert await me.serious_axe_findings() == []

    await me.press("Move to another device")
    code = await me.page.locator("code").inner_text()
    assert await me.serious_axe_findings() == []

    other = await visit("/games", size=PHONE, locale="tr-TR")
    await expect(other.page.get_by_text("Henüz oyunun yok")).to_be_visible()

    async def enter_the_code():
        await other.press("Kod gir")
        await other.page.get_by_role("textbox").fill(f" {code.lower()} ")
        await other.press("Buradan devam et")

    await enter_the_code()
    await expect(other.page.locator("main header:has(h1)")).to_contain_text("Nurhayat")
    await expect(other.page.locator("[data-outcome]")).to_have_count(2)
    await enter_the_code()
    await expect(other.page.locator("dialog p[role=alert]")).to_have_text(
        "Bu kod yanlış ya da artık geçersiz."
    )
    other.excuse("Failed to load resource")
    await other.page.keyboard.press("Escape")

    await other.press("Adımı ve geçmişimi sil")
    assert await other.serious_axe_findings() == []
    await other.press("Kalıcı olarak sil")
    await expect(other.page.get_by_text("Henüz oyunun yok")).to_be_visible()
    await expect(other.page.locator("main header:has(h1)")).not_to_contain_text("Nurhayat")
    await other.go(f"/deal/{deal.id}")
    await expect(other.page.get_by_role("button", pressed=True)).to_contain_text("Bir oyuncu")
