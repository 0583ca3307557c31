"""Playing without a connection."""

from tests.journeys.screenshots.tourist import Tourist
from tests.journeys.tunnel import HURRY, await_turn, play_cards

INSTALLED = """{
    const { matchMedia } = window;
    window.matchMedia = (query) => (query.includes('standalone') ? { matches: true } : matchMedia(query));
}"""


async def in_a_tunnel(home: Tourist) -> None:
    me = await home.companion(service_workers="allow")
    page, context = me.page, me.page.context
    await context.add_init_script(HURRY + INSTALLED)
    me.foresee("Failed to load resource")
    me.foresee("WebSocket connection")
    await home.page.goto("about:blank")
    await me.go()
    await me.shoot("offline-offer", "aside button")
    await me.press("Download")
    await page.locator("aside progress").wait_for()
    await page.locator("aside progress").wait_for(state="detached", timeout=90_000)
    await me.menu("Options")
    await page.locator("dialog [role=switch]").last.scroll_into_view_if_needed()
    await me.shoot_sheet("offline-switch")

    await page.locator(".computer button").first.click()
    await me.await_turn()
    await home.site.processes("gateway")[0].stop()
    await me.look(page, await _shown(me, "dialog footer button", "offline-meanwhile"))
    await me.press("Play on this device")
    await page.locator(".computer button").first.click()
    await await_turn(me)
    await me.look(page, "offline-table")
    await me.follow("/")
    await me.look(page, await _shown(me, ".computer", "offline-home"))
    other = await me.open_tab("/t/offline")
    await await_turn(other)
    await me.follow("/ladder")
    await me.look(page, await _shown(me, "footer p", "offline-ladder"))
    await me.follow("/t/offline")
    await me.look(other.page, await _shown(other, ".message button", "offline-other-tab"))
    await other.page.close()
    await play_cards(me)
    await me.look(page, await _shown(me, ".proof p", "offline-result"))
    await me.press("Change table")
    await me.look(page, await _shown(me, "dialog details", "offline-menu"))


async def _shown(me: Tourist, selector: str, name: str) -> str:
    """Unlike `shoot`, it does not wait for the requests to end, since the page keeps trying the site."""
    await me.page.locator(selector).first.wait_for()
    return name
