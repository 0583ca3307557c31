"""What a site's processes cost, NATS and Redis included."""

from collections import Counter

import psutil

from pisti_cli.local_site import LocalSite


class Meter:
    def __init__(self, site: LocalSite) -> None:
        self._processes = [(process.name, psutil.Process(process.pid)) for process in site.processes()]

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
