import pytest

from pisti_rules import DealRecord, Rules, replay, score
from tests.rules.cases import CASES


@pytest.mark.parametrize("case", CASES, ids=lambda case: "; ".join(case["covers"]))
def test_a_deal_scores_as_the_referee_scored_it(case):
    sides = score(replay(DealRecord(Rules(**case["rules"]), case["dealer"], case["deck"], case["plays"])))
    assert {key: [getattr(side, key) for side in sides] for key in case["expect"]} == case["expect"]
