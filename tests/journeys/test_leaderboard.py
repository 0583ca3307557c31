"""The leaderboard."""

from playwright.async_api import expect

from tests.journeys.past import rated_duels, tell_the_club, visit_as
from tests.journeys.visitor import SMALL_PHONE
from tests.services.games import signed_up


def own_place(visitor):
    return visitor.page.locator(".chalkboard li[aria-current=true]")


async def test_a_rating_is_provisional_and_then_has_a_place_on_the_leaderboard(visit, connect, site):
    player, rival = await connect(), await connect()
    await signed_up(player.account)
    rivals_name = await signed_up(rival.account)
    await tell_the_club(site, rated_duels((await rival.account.me()).player, "won", 20))

    async def lose(games):
        await tell_the_club(site, rated_duels((await player.account.me()).player, "lost", games))
        return await player.account.leaderboard()

    first = await lose(1)
    to_go = first.provisional_games - 1
    me = await visit_as(player, visit, "/games", size=SMALL_PHONE)
    await me.page.get_by_role("link", name=f"Rating {first.you.rating} provisional").click()
    await expect(me.page.get_by_text(f"{to_go} rated games to go")).to_be_visible()
    await expect(own_place(me)).to_have_count(0)

    you = (await lose(to_go)).you
    await me.switch_to_turkish()
    await me.page.reload()
    await expect(own_place(me).locator("b")).to_have_text(str(you.rating))
    await expect(me.page.get_by_text(f"{you.rank}. sıra")).to_be_visible()
    assert await me.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    assert await me.serious_axe_findings() == []

    await me.page.locator(".chalkboard li").filter(has_text=rivals_name).get_by_role("button").click()
    await me.page.get_by_role("dialog").get_by_text("Profil").click()
    rating = (await rival.account.history()).rating.rating
    await expect(me.page.get_by_role("link", name=f"Reyting {rating}", exact=True)).to_be_visible()
