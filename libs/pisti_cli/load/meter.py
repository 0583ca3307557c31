"""What a site's processes cost, NATS and Redis included."""

from collections import Counter, defaultdict

import httpx
import psutil
from prometheus_client.parser import text_string_to_metric_families

from pisti_cli.local_site import LocalSite


class Meter:
    def __init__(self, site: LocalSite) -> None:
        self._processes = [(process.name, psutil.Process(process.pid)) for process in site.processes()]
        self._bots = [process.ops_url for process in site.processes("bot")]

    def cpu_microseconds(self) -> Counter[str]:
        """By program. Children count too: Redis forks one to rewrite its log."""
        spent: Counter[str] = Counter()
        for name, process in self._processes:
            times = process.cpu_times()
            spent[name] += round(
                (times.user + times.system + times.children_user + times.children_system) * 1e6
            )
        return spent

    def resident_kilobytes(self) -> Counter[str]:
        held: Counter[str] = Counter()
        for name, process in self._processes:
            held[name] += process.memory_info().rss // 1024
        return held

    async def hard_effort(self) -> tuple[float, float]:
        """How many turns Hard has taken, and the sum of their efforts."""
        sums = defaultdict[str, float](float)
        # Loading certificates, which plain HTTP has no use for, would hold up the players.
        async with httpx.AsyncClient(verify=False, trust_env=False, timeout=None) as web:
            for bot in self._bots:
                for family in text_string_to_metric_families((await web.get(f"{bot}/metrics")).text):
                    for sample in family.samples:
                        sums[sample.name] += sample.value
        return sums["pisti_bot_hard_effort_count"], sums["pisti_bot_hard_effort_sum"]
