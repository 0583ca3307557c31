"""What a first visit downloads."""

from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from tests.journeys.visitor import PHONE
from tests.services.games import setup


async def test_the_lobbys_first_load_is_at_most_100_kb(start_site, visit, connect):
    # A site of its own, since a name in another script, left by another test, fetches the look-alikes.
    site = await start_site()
    host = await connect(url=site.url)
    await host.account.rename(name := "Çağrı İŞÖÜ’ün ❤️👍🏽🇹🇷")
    await host.take_seat(asked.Open(setup=setup("HHH")))
    me = await visit(url=site.url, size=PHONE, locale="tr-TR")
    await expect(me.page.get_by_text(name)).to_be_visible()
    needed, ahead = await me.downloads()
    assert sum(name.endswith(".woff2") for name in needed) == 4
    assert sum(needed.values()) <= 100_000, needed
    assert sum(ahead.values()) <= 110_000, ahead
    assert not [name for name in needed | ahead if "offline-" in name or "python" in name]
