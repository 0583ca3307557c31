"""The browser's own Python must run in every browser."""

from tests.journeys.tunnel import HURRY


async def test_a_game_is_played_without_the_site_through_a_reload_and_is_uploaded(me, front):
    await me.click("button[aria-label=Menu]")
    await me.click("dialog button", "Options")
    await me.click("[role=switch]", "Play without a connection")
    await me.sees("[role=switch]", "Downloading")
    await me.until("!document.querySelector('progress')", seconds=120)
    await me.sees("[role=switch]", "Ready")
    assert await me.problems() == ""

    front.go_down()
    await me.go("/")
    await me.click(".computer button", "Play the computer")
    await me.await_turn()
    await me.play()
    await me.await_turn()
    hand = await me.hand()
    await me.reload()
    await me.await_turn()
    assert await me.hand() == hand
    await me.click("button[aria-label=Hint]")
    await me.sees(".hand .advised")
    await me.look("offline")
    await me.evaluate(f"void (() => {HURRY})()")
    while await me.await_turn():
        await me.play(aim=False)

    front.down = False
    await me.click("section.result a", "Review it in My games")
    await me.sees("li[data-outcome]", "Played on the device")
