from functools import reduce

import pytest

from pisti_rules import Match, next_dealer


@pytest.mark.parametrize(
    ("target", "deals", "over", "leader"),
    [
        pytest.param(None, [(10, 6)], True, 0, id="one deal"),
        pytest.param(None, [(8, 8)], True, None, id="one deal can be drawn"),
        pytest.param(51, [(30, 6), (20, 6)], False, 0, id="one short of the target"),
        pytest.param(51, [(6, 30), (5, 21)], True, 1, id="exactly the target"),
        pytest.param(51, [(50, 46), (3, 13)], True, 1, id="the higher of two past the target"),
        pytest.param(51, [(50, 46), (6, 10)], False, None, id="a tie for the lead plays on"),
        pytest.param(51, [(55, 55, 40), (0, 0, 16)], True, 2, id="a third side overtakes a tie"),
        pytest.param(101, [(101, 20, 20)], True, 0, id="a tie for second place does not matter"),
    ],
)
def test_the_end_of_a_game(target, deals, over, leader):
    match = reduce(Match.after, deals, Match.start(len(deals[0]), target))
    assert (match.over, match.leader, match.deals) == (over, leader, len(deals))


@pytest.mark.parametrize("target", [None, 51])
def test_a_game_is_not_over_before_its_first_deal(target):
    assert not Match.start(2, target).over


def test_the_deal_passes_round_the_table():
    assert [next_dealer(dealer, 3) for dealer in range(3)] == [1, 2, 0]
