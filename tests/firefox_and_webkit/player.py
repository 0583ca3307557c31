"""One person at the site, in Firefox or WebKit. Elements are named by CSS and, if need be, their text."""

import asyncio
import json
from pathlib import Path

from tests.journeys.visitor import LAPTOP, PHONE
from tests.sites import eventually

FOLDER = Path(__file__).parents[2] / "build/browsers"
PATIENCE_SECONDS = 40

STILL = """document.fonts.status === 'loaded' && !document.getAnimations().some((each) =>
    each.playState === 'running' && each.effect.getComputedTiming().endTime < Infinity)"""

# The middle of an element, once nothing covers it there.
AIM = """((element) => {
    if (!element) return null;
    element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2].map(Math.round);
    return element.contains(document.elementFromPoint(...point)) && point;
})"""


def element(css, text=""):
    return (
        f"[...document.querySelectorAll({json.dumps(css)})]"
        f".find((each) => each.textContent.includes({json.dumps(text)}))"
    )


class Player:
    """The drivers block, so they run in a thread: the site's proxy needs the event loop."""

    def __init__(self, name, driver, url):
        self.name, self.driver, self.url = name, driver, url

    async def go(self, path):
        await asyncio.to_thread(self.driver.go, self.url + path)

    async def reload(self):
        await asyncio.to_thread(self.driver.reload)

    async def evaluate(self, expression):
        return await asyncio.to_thread(self.driver.evaluate, expression)

    async def until(self, expression, seconds=PATIENCE_SECONDS):
        try:
            return await eventually(lambda: self.evaluate(expression), seconds)
        except TimeoutError:
            await self.shoot("failure")
            raise AssertionError(f"never true: {expression}; see {FOLDER}") from None

    async def sees(self, css, text=""):
        await self.until(f"!!{element(css, text)}")

    async def click(self, css, text=""):
        point = await self.until(f"{STILL} && {AIM}({element(css, text)})")
        await asyncio.to_thread(self.driver.click, *point)

    async def resize(self, size):
        await asyncio.to_thread(self.driver.resize, **size)
        await self.until(f"innerWidth === {size['width']} && innerHeight === {size['height']}")

    async def shoot(self, name):
        FOLDER.mkdir(parents=True, exist_ok=True)
        (FOLDER / f"{name}-{self.name}.png").write_bytes(await asyncio.to_thread(self.driver.screenshot))

    async def look(self, screen):
        """Takes screenshots, and checks that the screen is no wider than the window. Ends on a phone."""
        for name, size in {"laptop": LAPTOP, "phone": PHONE}.items():
            await self.resize(size)
            await self.evaluate(
                "void (window.drawn = false, requestAnimationFrame(() => setTimeout(() => (drawn = true))))"
            )
            await self.until(f"drawn && {STILL} && [...document.images].every((image) => image.complete)")
            await self.shoot(f"{screen}-{name}")
            width = await self.evaluate("document.documentElement.scrollWidth")
            assert width <= size["width"], f"{screen} is {width} px wide on a {name}"

    async def problems(self):
        """What watch.js has noted since this was last asked."""
        return await self.evaluate("[sessionStorage.problems ?? '', (sessionStorage.problems = '')][0]")

    async def hand(self):
        return await self.evaluate(
            "[...document.querySelectorAll('.hand button')].map((card) => card.dataset.card)"
        )

    async def await_turn(self):
        """False if the deal ended instead."""
        found = await self.until("document.querySelector('.hand.turn button, section.result')?.localName")
        return found == "button"

    async def play(self, *, aim=True):
        """Plays the last card, and waits for the site to confirm it. Aiming waits for the cards to rest."""
        ply = "document.querySelector('.board').dataset.ply"
        before, card = await self.evaluate(ply), f".hand [data-card='{(await self.hand())[-1]}']"
        await (self.click(card) if aim else self.evaluate(f"{element(card)}.click()"))
        await self.until(f"{ply} !== '{before}'")
