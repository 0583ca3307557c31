"""A first visit: the lobby, and on to cards against computers as soon as that can be pressed."""

from statistics import median

from tests.bench.phone.phone import FULL_HAND, TURNS, phone, shipped_site

LANDED = """async () => {
    const flights = document.querySelector('.hand').getAnimations({ subtree: true });
    await Promise.allSettled(flights.map((flight) => flight.finished));
    return performance.now();
}"""


async def to_cards(browser, site):
    async with phone(browser, site, service_workers="allow") as me:
        await me.slow_down()
        lobby = await me.open_lobby()
        await me.tap("button", "Play the computer")
        dealt = (await me.probe("shown", FULL_HAND))["at"]
        return lobby, dealt, await me.page.evaluate(LANDED)


async def kilobytes(browser, site):
    async with phone(browser, site) as me:
        await me.open_lobby()
        return [sum(sizes.values()) / 1000 for sizes in await me.downloads()]


async def measure(browser):
    async with shipped_site() as site:
        needed, ahead = await kilobytes(browser, site)
        turns = [await to_cards(browser, site) for _ in range(TURNS)]
    lobby, dealt, landed = (median(each) / 1000 for each in zip(*turns, strict=True))
    return {
        "Lobby usable": f"{lobby:.2f} s",
        "Its first load; fetched ahead afterwards": f"{needed:.0f} KB; {ahead:.0f} KB",
        "From opening the site to cards in hand; at rest": f"{dealt:.2f} s; {landed:.2f} s",
    }
