"""A short run must break no rule; the same run, falsified in each way, must break the right one."""

import pytest

from tests.chaos.census import census
from tests.chaos.checker import RULES, report, violations
from tests.chaos.forgeries import (
    claims,
    events,
    games,
    histories,
    links,
    play_now,
    results,
    site,
    times,
    waiting,
)
from tests.chaos.forgeries.case import Case
from tests.chaos.run import SHORT, run
from tests.chaos.seen import Seen

pytestmark = pytest.mark.timeout(400)
# Gathered in one module, which one worker runs, so that the short run happens once.
FORGERIES = [
    pytest.param(forge, *forge.breaks, id=forge.__name__)
    for module in (games, claims, times, waiting, play_now, links, results, histories, events, site)
    for forge in vars(module).values()
    if hasattr(forge, "breaks") and forge.__module__ == module.__name__
]


@pytest.fixture(scope="module")
async def seen(tmp_path_factory):
    return Seen(await run(tmp_path_factory.mktemp("chaos"), 1, SHORT))


def test_a_short_run_breaks_no_rule(seen, capsys):
    assert violations(seen) == []
    assert report(seen) == 0
    assert capsys.readouterr().out.endswith(f"\n18 faults, {len(seen.by_game)} games, 0 violations\n")
    assert len(seen.by_game) >= SHORT.tables - 1
    # The rest of the census hangs on when the faults strike.
    counts = census(seen)
    assert counts["People's outcomes"]["abandoned"]
    assert counts["Events"]["absentees ranked"] == 1
    for case in ("after a lone lapse", "in a tea break", "with no clock"):
        assert counts["Games that waited"][case], case


@pytest.mark.parametrize(("forge", "rule", "words"), FORGERIES)
def test_the_checker_finds(seen, forge, rule, words):
    case = Case(seen)
    forge(case)
    assert any(words in found for found in RULES[rule](Seen(case.evidence)))


def test_a_violation_is_printed_and_fails_the_run(seen, capsys):
    case = Case(seen)
    site.a_service_logs_an_error(case)
    assert report(Seen(case.evidence)) == 1
    assert "VIOLATION error: table.log: handler failed" in capsys.readouterr().out


def test_every_rule_has_a_forgery():
    assert {forgery.values[1] for forgery in FORGERIES} == RULES.keys()
