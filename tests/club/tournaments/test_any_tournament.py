from hypothesis import seed, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.club.tournaments.machine import Tournaments


def test_whatever_happens_a_tournament_keeps_its_rules_and_comes_to_an_end():
    often = settings(max_examples=120, stateful_step_count=30, deadline=None, database=None)
    run_state_machine_as_test(seed(1)(Tournaments), settings=often)
    assert {"a merge of 1 with seats", "a merge of 2 with seats", "3 rounds", "nobody"} <= set(
        Tournaments.seen
    )
