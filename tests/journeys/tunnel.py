"""Steps of someone who plays without a connection. No socket tells the test what their table shows."""

from playwright.async_api import expect

SWITCH = "Play without a connection"
# A computer's pause is what is left of a time on the page's own clock, and so no whole number.
HURRY = """{
    const { setTimeout } = window;
    const isPause = (ms) => ms % 1 && ms < 2500 && location.pathname === '/t/offline';
    window.setTimeout = (work, ms, ...rest) => setTimeout(work, isPause(ms) ? 0 : ms, ...rest);
}"""
SHOWN = """() => ({
    ply: document.querySelector('.board').dataset.ply,
    hand: [...document.querySelectorAll('.hand button')].map((card) => card.dataset.card).sort(),
})"""


async def turn_on(me):
    await me.menu("Options")
    await me.flip(SWITCH)
    await expect(me.page.get_by_role("progressbar", name=SWITCH)).to_be_visible()
    await expect(me.page.get_by_text("Ready. When the site is out of reach")).to_be_visible(timeout=90_000)
    await me.close_sheet()


async def await_turn(me):
    """False if the deal has ended."""
    due = me.page.locator(".hand.turn button, section.result").first
    await due.wait_for(state="attached", timeout=60_000)
    return await due.evaluate("element => element.localName") == "button"


async def play_cards(me, most=48):
    """To the end of the deal at most."""
    for _ in range(most):
        if not await await_turn(me):
            return
        card = me.page.locator(".hand.turn button").last
        played = me.page.locator(f".hand button[data-card='{await card.get_attribute('data-card')}']")
        await card.dispatch_event("click")
        await played.wait_for(state="detached")


async def play_game(me):
    await play_cards(me)
    while await me.button("Next deal").count():
        await me.press("Next deal")
        await expect(me.result).to_be_hidden()
        await play_cards(me)
