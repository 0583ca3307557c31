"""A slow phone with an empty cache, and a site for it to visit."""

import asyncio
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

from pisti_cli.load.run import LIFTED
from pisti_cli.local_site import LocalSite
from tests.bench.phone.network import SlowNetwork
from tests.journeys.visitor import PATIENCE_SECONDS, PHONE, Visitor

TURNS = 3
CPU_SLOWED = 4
LOBBY = "li[data-phase]"
FULL_HAND = ".hand > :nth-child(4)"


class Phone(Visitor):
    async def slow_down(self):
        self.network.slow = True
        await self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWED})

    async def probe(self, function, *arguments, seconds=PATIENCE_SECONDS):
        """Calls a function of probe.js."""
        call = self.page.evaluate(f"(all) => probe.{function}(...all)", list(arguments))
        return await asyncio.wait_for(call, seconds)

    async def open_lobby(self):
        """Returns the milliseconds until its tables are painted."""
        await self.page.goto(self.url, wait_until="commit")
        return (await self.probe("shown", LOBBY))["at"]

    async def tap(self, selector, text=""):
        spot = await self.probe("shown", selector, text)
        await self.page.touchscreen.tap(spot["x"], spot["y"])


@asynccontextmanager
async def phone(browser, site, **context):
    """It is fast until `slow_down`."""
    async with SlowNetwork() as network:
        network.slow = False
        url = f"http://{await network.listen([urlsplit(site.url).port])}"
        mobile = {"device_scale_factor": 2, "is_mobile": True, "has_touch": True}
        me = await Phone.arrive(browser, url, size=PHONE, motion=True, **mobile, **context)
        me.network, me.devtools = network, await me.page.context.new_cdp_session(me.page)
        await me.page.add_init_script(path=Path(__file__).with_name("probe.js"))
        try:
            yield me
            assert not me.problems, me.problems
        finally:
            await me.page.context.close()


@asynccontextmanager
async def shipped_site(**settings):
    """Only its rate limits are lifted, since every visit comes from one address."""
    env = LIFTED | {"PISTI_REVIEWS_PER_MINUTE": "1000000"} | settings
    with tempfile.TemporaryDirectory(prefix="pisti-bench-") as folder:
        async with LocalSite(Path(folder), env=env) as site:
            yield site
