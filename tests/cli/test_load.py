import asyncio
import json
import sqlite3
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from pisti_cli.load.mix import tables_of
from pisti_cli.load.person import Waits
from pisti_cli.load.plan import Computers
from tests.chaos.faults import kill
from tests.sites import eventually, metric

pytestmark = pytest.mark.long
PISTI = Path(sys.executable).with_name("pisti")


async def load(*options):
    return await figures_of("--tables", "2", "--seconds", "1", *options)


async def figures_of(*options):
    command = [PISTI, "load", "--json", *options]
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    return json.loads((await process.communicate())[0])


async def test_its_own_site_is_played_on_and_its_cost_is_summed_over_every_program():
    figures = await load("--visitors", "3")
    assert figures["errors"] == 0
    assert figures["moves_per_s"] > 0
    assert 0 < figures["p50_ms"] <= figures["p99_ms"]
    assert figures["p99_ms_beside_visitors"] > 0
    assert figures["pages_per_visitor_second"] > 0
    parts = figures["cpu_us_per_move_by_program"]
    assert {"gateway", "table", "redis"} <= parts.keys()
    assert abs(sum(parts.values()) - figures["cpu_us_per_move"]) <= len(parts)


async def test_the_mix_plays_deal_after_deal_and_reads_each_result():
    figures = await figures_of("--mix", "12", "--think", "0.03", "--seconds", "2")
    assert (figures["errors"], figures["hard_mean_effort"]) == (0, 1)
    assert figures["reviews"] > 0
    assert figures["review_p99_ms"] > figures["review_asked_after_ms"] > 0
    assert figures["computer_late_p99_ms"] > 0
    parts = figures["cpu_ms_per_deal"]
    assert {"gateway", "table", "bot", "club", "redis"} <= parts.keys()
    assert sum(parts.values()) == pytest.approx(figures["cpu_ms_per_deal_in_all"], abs=0.5)


def test_the_mix_has_three_fifths_alone_with_medium_a_fifth_with_hard_and_a_fifth_at_tables_of_four():
    assert Counter(tables_of(1500, None)) == {"medium": 900, "hard": 300, None: 75}
    assert tables_of(2, Computers.EASY) == ["easy", "easy"]
    for people in range(1, 50):
        assert sum(1 if level else 4 for level in tables_of(people, None)) == people


def test_a_wait_that_has_not_ended_counts_too():
    waits = Waits()
    waits.begin("answered", "review")
    waits.end("answered")
    waits.begin("left waiting", "review", after=-60)
    waits.begin("another", "play")
    assert [seconds >= 60 for seconds in waits.seconds("review")] == [False, True]


async def test_a_site_that_is_given_gets_no_cost_figures_and_keeps_no_player(start_site):
    site = await start_site()
    figures = await load("--url", site.url)
    assert figures.keys() == {"moves_per_s", "p50_ms", "p99_ms", "seating_seconds", "errors"}
    assert (figures["errors"], figures["moves_per_s"] > 0) == (0, True)
    with closing(sqlite3.connect(site.data_dir / "club.sqlite")) as database:
        assert database.execute("SELECT name, deleted FROM players").fetchall() == [("", True)] * 8


async def test_an_event_ranks_everyone_and_times_the_seating_of_both_rounds(site):
    figures = await figures_of("--event", "5", "--url", site.url)
    assert (figures["ranked"], figures["errors"]) == (5, 0)
    told, seated = figures["told_seconds_by_round"], figures["seating_seconds_by_round"]
    assert all(0 <= told[number] <= seated[number] for number in "12")
    assert figures["seating_seconds"] == max(seated.values())


async def test_sockets_that_are_lost_for_good_count_as_errors(start_site):
    site = await start_site()
    loading = asyncio.create_task(load("--url", site.url, "--seconds", "8"))
    await eventually(lambda: metric(site.processes("club")[0], "pisti_results_stored_total"))
    [gateway] = site.processes("gateway")
    gateway.restart = False
    await kill([gateway])
    assert (await loading)["errors_by_cause"]["lost_socket"] == 8
