"""Near the target, Hard takes risks when it is behind, and none when it is ahead."""

from dataclasses import replace

import pytest

from pisti_ai import choose, hard
from pisti_ai.bluff.answering import weigh_answers
from pisti_ai.position import Position
from pisti_rules import MatchView
from tests.ai.deals import BLUFF, position

# Each seat must lead to an empty table. A jack gives no pişti away, but neither can it set one up.
LEADS = {
    "a nine or the jack": position(
        "3D",
        "4C AH 7D 3C 7S AD 7H QH 4S AC TS KH 5H 5S 2D 6S 6H TC TD 4D QC 5D 8D 4H QS KS TH JS 3H AS 9S 6D "
        "9H JC 3S 8H 5C 8C JH",
        "9D 2S JD",
    ),
    "a king or the jack": position(
        "2H",
        "JH 3D QS QD KS 6D 6C 7C 5D 5C 5S 2S AS 8H QH AH AD 7H 4C 4H 8D 5H 4S 3S JC 6H 2D 2C QC 3C 9D TD "
        "TH 6S 8C KC JD",
        "JS KH 9H",
    ),
}


def leading_by(lead, view):
    """With this deal's points so far, the other side is one short of the target."""
    points, own = Position.of(view).points, view.seat % 2
    totals = [150 + lead * (side == own) - points[side] for side in range(2)]
    return replace(view, match=MatchView(151, tuple(totals)))


@pytest.mark.parametrize("view", LEADS.values(), ids=LEADS)
def test_it_risks_a_pisti_only_when_behind(view):
    for seed in range(3):
        assert Position.of(view).unseen(choose(leading_by(-14, view), "hard", seed=seed)) > 0
        assert Position.of(view).unseen(choose(leading_by(8, view), "hard", seed=seed)) == 0


def test_in_the_last_packet_of_a_level_match_it_plays_to_win_and_not_for_points():
    level = position(
        "2S",
        "2C 2D 9D KC 4D 6C 9H 6S 7H AS 7D 8H AD JH 4S 3D 3H 3S 7S TH 9S 4H 4C TD 9C AH 8S 5C QH KH 5S QS "
        "QC 3C JC 7C AC JD",
        "JS TS 5H",
    )
    view = replace(level, match=MatchView(151, (150, 150)))
    assert {choose(view, "hard", seed=seed) for seed in range(3)} == {"JS"}


def test_it_lies_only_when_behind():
    late = replace(LEADS["a king or the jack"], rules=BLUFF)
    late = replace(late, plays=(*late.plays, "KH"), seat=2, hand=("9C", "7S", "TS"))
    behind, ahead = (hard.weigh_options(Position.of(leading_by(n, late)), 0).claim_chance for n in (-14, 8))
    assert behind > 0.2
    assert ahead < 0.01


def test_it_challenges_when_behind_and_believes_when_ahead():
    late = replace(LEADS["a king or the jack"], rules=BLUFF)
    asked = position("2H", " ".join(late.plays) + " KH ?", "9C 7S TS", "9S 4D TC", rules=BLUFF)
    behind, ahead = (weigh_answers(Position.of(leading_by(n, asked))).challenge_chance for n in (-14, 15))
    assert behind > 0.5
    assert ahead < 0.01
