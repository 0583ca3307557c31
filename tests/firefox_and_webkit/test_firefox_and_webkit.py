"""What must work in every browser. The screens are written to build/browsers."""

import pytest

from tests.firefox_and_webkit.player import element
from tests.sites import delivered, eventually, redis_of

EMPTY_CHAIR = "li[data-phase=empty] button"


async def start_against_computers(me):
    """Ends in the second turn, by when the page has loaded all that a game needs."""
    await me.click("dialog label", "3 computers")
    await me.click("dialog label", "Easy")
    await me.click("dialog footer button")
    await me.await_turn()
    await me.play()
    await me.await_turn()


async def test_a_whole_game_with_a_reload_passes_the_deck_check_and_is_kept(me, site):
    await me.sees(EMPTY_CHAIR)
    await me.look("lobby")
    await me.click(EMPTY_CHAIR)
    await me.sees("dialog[open]")
    await me.look("host-menu")
    await start_against_computers(me)

    hand = await me.hand()
    await me.reload()
    await me.await_turn()
    assert await me.hand() == hand
    await me.look("table")
    while await me.await_turn():
        await me.play(aim=False)
    await me.look("result")

    await me.click("[data-verdict] button")
    await me.sees("dialog[open]", "Deck unchanged")
    await me.look("deck-check")

    async with redis_of(site) as redis:
        await eventually(lambda: delivered(redis))
    await me.go("/games")
    await me.sees("a[href^='/deal/']")
    await me.look("games")
    await me.click("a[href^='/deal/']")
    await me.sees(".seat")
    await me.look("review")
    await me.go("/help")
    await me.sees("h2")
    await me.look("help")


@pytest.mark.parametrize("motion", [True], ids=["motion"])
async def test_a_game_goes_on_after_an_outage_in_which_no_socket_is_dialled(me, front):
    await me.click(EMPTY_CHAIR)
    await start_against_computers(me)
    hand = await me.hand()
    await me.evaluate("window.notReloaded = true")

    front.go_down()
    await me.sees(".notice", "Connection lost")

    async def tried_again_and_again():
        return len(front.refused) >= 4

    await eventually(tried_again_and_again)
    # Firefox would hold the next socket back, for up to a minute after a long outage.
    assert "/ws" not in front.refused
    front.down = False

    await me.until(f"!{element('.notice')}")
    assert await me.hand() == hand
    await me.play()
    assert await me.evaluate("window.notReloaded")


async def test_an_error_on_the_page_is_noticed(me):
    await me.evaluate("void (document.body.appendChild(new Image()).src = '/assets/missing.png')")
    await me.until("sessionStorage.problems")
    assert "missing.png" in await me.problems()
