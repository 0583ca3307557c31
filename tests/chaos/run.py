"""One run: a site, a crowd, the faults, and the evidence."""

import asyncio
import re
import time
from contextlib import suppress
from random import Random
from typing import NamedTuple
from urllib.parse import urlsplit

from pisti_cli.local_site import LocalSite
from tests.chaos.audit import auditor_of, logged_errors
from tests.chaos.bus_proxy import BusProxy
from tests.chaos.crowd import Crowd, Evening
from tests.chaos.evidence import Evidence
from tests.chaos.faults import Faults
from tests.chaos.proxy import Proxy
from tests.chaos.schedule import SERVICES, schedule
from tests.chaos.time_rules import RESUME_SECONDS
from tests.sites import variables

AWAY_SECONDS = 8
LAST_GAMES_SECONDS = 150
DEAL_ID = re.compile(r'"deal":\{"id":"(\w+)"')


class Size(NamedTuple):
    tables: int
    rounds: int
    episodes_per_round: int
    turn_seconds: int
    turn_choices: tuple[int | None, ...]
    """What hosts choose from; None is `turn_seconds`."""
    pace_seconds: float
    """A computer's delay; people take twice as long on average."""
    matches_for_seconds: float


FULL = Size(100, 3, 4, 10, (None, None, None, 15), 0.3, 60)
SHORT = Size(8, 1, 2, 7, (None,), 0.05, 5)


def _environment(size):
    settings = {
        "turn_seconds": size.turn_seconds,
        "bot_delay_seconds": size.pace_seconds,
        "away_seconds": AWAY_SECONDS,
        "score_sheet_seconds": 5,
        # The whole crowd has one address.
        "sockets_per_address": 10_000,
        "new_players_per_hour": 100_000,
        "requests_per_minute": 100_000,
    }
    return variables(settings)


async def run(folder, seed, size):
    evidence, copies = Evidence(), dict.fromkeys(SERVICES, 2)
    async with (
        BusProxy() as bus,
        Proxy() as front,
        LocalSite(
            folder, copies=copies, env=_environment(size), restart=False, nats_via=bus.in_front_of
        ) as site,
    ):
        url = f"http://{await front.listen(urlsplit(url).port for url in site.urls)}"
        evening = Evening(
            2 * size.pace_seconds, size.turn_choices, time.monotonic() + size.matches_for_seconds
        )
        crowd = Crowd(url, Random(f"{seed} crowd"), evening)
        longest_turn = max(choice or size.turn_seconds for choice in size.turn_choices)
        faults = Faults(site, bus, front, Random(f"{seed} faults"), longest_turn)
        playing = asyncio.create_task(crowd.play(size.tables))
        try:
            await asyncio.sleep(4)
            began = time.monotonic()
            for episode in schedule(Random(seed), size.rounds, size.episodes_per_round):
                print(f"{time.monotonic() - began:4.0f} s  {', '.join(map(str, episode))}", flush=True)
                evidence.faults += await asyncio.gather(*map(faults.strike, episode))
                # A process that died of anything but a fault stays down, and fails the run here.
                await asyncio.gather(
                    asyncio.sleep(RESUME_SECONDS + 0.5), *(p.ready() for p in site.processes())
                )
            print(f"{time.monotonic() - began:4.0f} s  the last games end", flush=True)
            evening.closing = True
            try:
                await asyncio.wait_for(playing, LAST_GAMES_SECONDS)
            except TimeoutError:
                evidence.errors.append(f"people still wait {LAST_GAMES_SECONDS} s after the last fault")
            await _audit(site, crowd, evidence)
        finally:
            playing.cancel()
            await asyncio.gather(*(person.close_tab() for person in crowd.people))
        evidence.errors += logged_errors(site)
        evidence.errors += (f"{process.name} crashed" for process in site.processes() if not process.running)
    return evidence


async def _audit(site, crowd, evidence):
    evidence.diaries = [person.diary for person in crowd.people if person.diary]
    async with auditor_of(site, evidence) as auditor:
        await auditor.read_tables()
        # Whoever cannot leave is left behind in Redis.
        with suppress(TimeoutError):
            await asyncio.wait_for(crowd.go_home(), 20)
        await auditor.read_keys(AWAY_SECONDS)
        frames = (frame for diary in evidence.diaries for _, frame in diary.frames)
        await auditor.read_archive({deal for frame in frames for deal in DEAL_ID.findall(frame)})
