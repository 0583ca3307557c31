"""Playing without a connection. Chromium's throttling leaves workers alone, so their process is slowed."""

import itertools
import threading
import time
from contextlib import contextmanager, suppress
from statistics import median

import psutil

from pisti_protocol import pauses
from tests.bench.phone.phone import CPU_SLOWED, FULL_HAND, TURNS, phone, shipped_site
from tests.journeys.tunnel import await_turn, play_cards, turn_on

RUNS_SECONDS = 0.004
# From the page's order to wake until the worker's answer, which is how late a computer is.
TIME_THE_WORKER = """{
    window.late = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
        const began = performance.now();
        if (message.order?.includes('"wake"'))
            this.addEventListener('message', () => late.push(performance.now() - began), { once: true });
        postMessage.call(this, message);
    };
}"""
HARD = """localStorage['pisti.againstComputers'] =
    '{"others": ["computer", "computer", "computer"], "options": {"level": "hard"}}'"""


@contextmanager
def slowed():
    """Every thread of this bench's own renderers stands still for three quarters of the time."""
    over = threading.Event()

    def renderers():
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                yield from [child] * ("--type=renderer" in " ".join(child.cmdline()))

    def stop_and_go():
        for beat in itertools.takewhile(lambda _: not over.is_set(), itertools.count()):
            if not beat % 25:
                found = list(renderers())
            for step, seconds in (("suspend", RUNS_SECONDS * (CPU_SLOWED - 1)), ("resume", RUNS_SECONDS)):
                for each in found:
                    with suppress(psutil.Error):
                        getattr(each, step)()
                time.sleep(seconds)

    (thread := threading.Thread(target=stop_and_go)).start()
    try:
        yield
    finally:
        over.set()
        thread.join()


async def to_cards(me):
    await me.page.goto(me.url, wait_until="commit")
    await me.tap("button", "Play the computer")
    return (await me.probe("shown", FULL_HAND, seconds=60))["at"] / 1000


async def leave(me):
    await me.menu("Leave the table")
    await me.press("Leave")
    await me.page.get_by_role("heading", name="No connection").wait_for()


async def measure(browser):
    async with shipped_site() as site, phone(browser, site, service_workers="allow") as me:
        me.foresee("Failed to load resource")
        me.foresee("WebSocket connection")
        await me.open_lobby()
        await turn_on(me)
        listed = await (await me.page.request.get(f"{me.url}/offline.json")).json()
        heads = [
            await me.page.request.head(me.url + name, headers={"accept-encoding": "br"})
            for name in listed["files"]
        ]
        await site.processes("gateway")[0].stop()
        await me.page.add_init_script(TIME_THE_WORKER + HARD)
        openings, following, late = [], [], []
        with slowed():
            for _ in range(TURNS):
                openings.append(await to_cards(me))
                await await_turn(me)
                await leave(me)
                following.append(await me.probe("open", "Play the computer", FULL_HAND))
                await play_cards(me, 6)
                late += await me.page.evaluate("late")
                await leave(me)
    usual, first = f"{pauses.USUAL_SECONDS * 1000:.0f} ms", median(openings)
    return {
        "Offline: the download": f"{sum(int(each.headers['content-length']) for each in heads) / 1e6:.1f} MB",
        "Offline: from opening to cards; a next game": f"{first:.1f} s; {median(following):.0f} ms",
        f"Offline: Hard after its pause of {usual}; worst": f"{median(late):.0f} ms; {max(late):.0f} ms",
    }
