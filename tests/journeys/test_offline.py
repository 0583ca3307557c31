"""The page without the site, and without JavaScript."""

import hashlib
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

import pisti_gateway
from tests.firefox_and_webkit.front import Front
from tests.journeys.past import start_afresh
from tests.journeys.visitor import PHONE, SMALL_PHONE
from tests.sites import eventually

PAGE = Path(pisti_gateway.__file__).with_name("page")
KEPT = """async () => {
    const caches_ = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(caches_.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
}"""
NEXT_WORKER_WAITS = "async () => !!(await navigator.serviceWorker.getRegistration()).waiting"


@pytest.fixture
async def front(site):
    async with Front() as proxy:
        proxy.url = f"http://{await proxy.listen([urlsplit(site.url).port])}"
        yield proxy


@pytest.fixture
async def me(visit, front):
    """Someone who has been to the lobby once, and whose browser holds nothing but what the worker keeps."""
    me = await visit(url=front.url, size=PHONE, service_workers="allow")
    await me.page.wait_for_function("() => navigator.serviceWorker.controller")
    me.devtools = await me.page.context.new_cdp_session(me.page)
    await me.devtools.send("Network.clearBrowserCache")
    me.foresee("Failed to load resource")
    me.foresee("WebSocket connection")
    return me


async def test_the_page_without_the_site(me, front, site, start_site, tmp_path):
    await opened_offline_it_shows_the_help_and_returns_to_the_game_by_itself(me, front)
    await start_afresh(me, site)
    await me.devtools.send("Network.clearBrowserCache")
    upgraded = await start_site(copies={"bot": 0, "chat": 0}, page_dir=next_build(tmp_path / "page"))
    await after_an_upgrade_no_old_page_is_served_or_kept(me, front, site, upgraded)


async def test_the_page_without_its_script(visit):
    await a_lost_script_leaves_a_word_and_a_loaded_one_leaves_none(await visit(None))
    me = await visit(None, size=SMALL_PHONE, java_script_enabled=False)
    await the_rules_are_readable_without_javascript_in_both_languages(me)


async def until_the_next_worker_keeps(me, is_wanted):
    """A request that meets the handover restarts the old worker, and the next then waits for it to idle out.

    Chromium never stops an idle worker that Playwright is attached to, so this does.
    """
    await me.devtools.send("ServiceWorker.enable")

    async def taken_over():
        if await me.page.evaluate(NEXT_WORKER_WAITS):
            await me.devtools.send("ServiceWorker.stopAllWorkers")
        return is_wanted(set(await me.page.evaluate(KEPT)))

    await eventually(taken_over)


def next_build(folder):
    """The built page as another release would have it: each script and the kept page have new names."""
    shutil.copytree(PAGE, folder, ignore=shutil.ignore_patterns("*.br", "*.gz"))
    shutil.copytree(PAGE / "assets/python", folder / "assets/python", dirs_exist_ok=True)
    renamed = [*folder.glob("assets/*.js"), *folder.glob("assets/*.html")]
    # The gateway knows this one by its name.
    renamed = [file for file in renamed if not file.name.startswith("python-worker")]
    names = {file.name.encode(): f"next-{file.name}".encode() for file in renamed}
    for file in [*renamed, *folder.glob("*.html"), folder / "worker.js", folder / "offline.json"]:
        text = file.read_bytes()
        for old, new in names.items():
            text = text.replace(old, new)
        file.write_bytes(text)
    old, new = (
        hashlib.sha256((each / "index.html").read_bytes()).hexdigest()[:16] for each in (PAGE, folder)
    )
    [kept] = folder.glob("assets/*.html")
    kept.write_bytes(kept.read_bytes().replace(old.encode(), new.encode()))
    for file in renamed:
        file.rename(file.with_name(f"next-{file.name}"))
    return folder


async def opened_offline_it_shows_the_help_and_returns_to_the_game_by_itself(me, front):
    assert (await me.devtools.send("Page.getAppManifest"))["errors"] == []
    kept = await me.page.evaluate(KEPT)
    assert sum((PAGE / path[1:]).stat().st_size for path in kept) < 600_000, kept
    await me.press("Teach me")
    await expect(me.hand).to_have_count(4)
    table = me.page.url
    await me.devtools.send("Network.clearBrowserCache")

    front.go_down()
    for address in ("/", "/games", table):
        await me.go(address)
        await expect(me.page.get_by_text("No connection. Play resumes")).to_be_visible()
    reader = await me.open_tab("/help")
    await expect(reader.page.get_by_text("A jack takes everything")).to_be_visible()
    await reader.page.get_by_role("radio", name="Türkçe").click()
    await expect(reader.page.get_by_text("That language could not be downloaded").first).to_be_visible()
    await expect(reader.page.get_by_role("radio", name="English")).to_be_checked()
    await expect(reader.page.locator(".notice")).to_contain_text("No connection")
    await reader.page.evaluate("window.notReloaded = true")

    front.down = False
    await expect(me.hand).to_have_count(4)
    await expect(reader.page.locator(".notice")).to_be_hidden()
    assert await reader.page.evaluate("window.notReloaded")
    assert await me.page.evaluate(KEPT) == kept

    await reader.choose("Türkçe")
    in_turkish = {path.replace(".en.json", ".tr.json") for path in kept}
    await until_the_next_worker_keeps(me, lambda paths: paths == in_turkish)
    await me.devtools.send("Network.clearBrowserCache")
    front.go_down()
    await reader.go("/help")
    await expect(reader.page.get_by_text("Vale hepsini alır")).to_be_visible()

    front.down = False
    await reader.choose("English")
    await until_the_next_worker_keeps(me, lambda paths: paths == set(kept))
    await reader.page.close()


async def after_an_upgrade_no_old_page_is_served_or_kept(me, front, site, upgraded):
    front.go_down()
    await me.go()
    await me.press("How to play")
    await expect(me.page.get_by_text("A jack takes everything")).to_be_visible()
    loads = []
    me.page.on("request", lambda request: request.is_navigation_request() and loads.append(request))

    front.lead_to([urlsplit(upgraded.url).port])
    front.down = False
    new_script = me.page.locator("script[src*='/next-index']")
    await expect(new_script).to_be_attached()
    await expect(me.page.locator("li[data-phase]").first).to_be_visible()

    await until_the_next_worker_keeps(
        me, lambda paths: all("/next-" in path for path in paths if path.endswith((".js", ".html")))
    )
    assert len(loads) == 1
    front.go_down()
    await me.go("/help")
    await expect(me.page.get_by_text("A jack takes everything")).to_be_visible()
    await expect(new_script).to_be_attached()

    # Whichever build the worker keeps, a page that opens is the site's from its first byte.
    await me.page.goto("about:blank")
    front.lead_to([urlsplit(site.url).port])
    front.down = False
    assert "/next-" not in await (await me.page.goto(front.url)).text()


async def a_lost_script_leaves_a_word_and_a_loaded_one_leaves_none(me):
    note = me.page.get_by_text("Still loading")
    await me.page.route("**/assets/index-*.js", lambda route: route.abort(), times=1)
    await me.go()
    await expect(note).to_be_visible()
    me.excuse("ERR_FAILED")
    await me.page.reload()
    await expect(me.page.locator("li[data-phase]").first).to_be_visible()
    await expect(note).to_have_count(0)


async def the_rules_are_readable_without_javascript_in_both_languages(me):
    assert "jack" not in await (await me.page.goto(me.url)).text()
    await expect(me.page.locator("#late")).to_have_css("display", "none")
    await me.page.get_by_role("link", name="Read the rules").click()
    await expect(me.page.get_by_role("heading", name="A jack takes everything")).to_be_visible()
    await expect(me.page.locator("dd")).to_have_text(["1", "1", "2", "3", "3", "10"])
    await me.page.get_by_role("link", name="Türkçe").click()
    await expect(me.page.get_by_role("heading", name="Vale hepsini alır")).to_be_visible()
