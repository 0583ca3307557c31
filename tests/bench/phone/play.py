"""Deals against computers: the frames of one, and the memory after many."""

import asyncio
from statistics import median, quantiles

from tests.bench.phone.phone import FULL_HAND, TURNS, phone, shipped_site

CARDS_A_SEAT = 12
RESULT = "section.result"
MEMORY_AFTER_DEALS = (5, 25, 50)
PLAY_AT_ONCE = """async (cards) => {
    while (cards--) {
        (await probe.present('.hand.turn button')).click();
        await new Promise(requestAnimationFrame);
    }
}"""


async def play_by_touch(me):
    for _ in range(CARDS_A_SEAT):
        await me.probe("present", ".hand.turn")
        # As a person would, who waits for the cards to land.
        await asyncio.sleep(0.6)
        plays = me.deal["plays"]
        while me.deal["plays"] == plays:
            await me.tap(".hand > :last-child button")
            await asyncio.sleep(0.6)


async def frames_of_a_deal(browser, site):
    async with phone(browser, site) as me:
        await me.open_lobby()
        await me.slow_down()
        await me.tap("button", "Play the computer")
        await me.probe("shown", FULL_HAND)
        gaps, _ = await asyncio.gather(me.probe("frames", RESULT, seconds=120), play_by_touch(me))
        return quantiles(gaps, n=20)[-1], max(gaps), sum(gap > 20 for gap in gaps) / len(gaps)


async def frames(browser):
    async with shipped_site() as site:
        turns = [await frames_of_a_deal(browser, site) for _ in range(TURNS)]
    p95, worst, late = map(median, zip(*turns, strict=True))
    return {"Frames during play": f"p95 {p95:.0f} ms, worst {worst:.0f} ms, {late:.1%} over 20 ms"}


async def held(me):
    await me.page.wait_for_function("() => !document.getAnimations().length")
    for _ in range(2):
        await me.devtools.send("HeapProfiler.collectGarbage")
    heap = (await me.devtools.send("Runtime.getHeapUsage"))["usedSize"]
    dom = await me.devtools.send("Memory.getDOMCounters")
    return f"{heap / 1e6:.1f} MB, {dom['nodes']} nodes, {dom['jsEventListeners']} listeners"


async def memory(browser):
    """Nothing is slowed here, and computers do not pause to think."""
    rows = {}
    async with shipped_site(PISTI_BOT_DELAY_SECONDS="0") as site, phone(browser, site) as me:
        await me.open_lobby()
        await me.tap("button", "Play the computer")
        for deal in range(1, max(MEMORY_AFTER_DEALS) + 1):
            await me.page.evaluate(PLAY_AT_ONCE, CARDS_A_SEAT)
            await me.probe("shown", RESULT)
            if deal in MEMORY_AFTER_DEALS:
                rows[f"Page memory after {deal} deals"] = await held(me)
            await me.probe("open", "Play again", FULL_HAND)
    return rows
