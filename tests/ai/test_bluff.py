"""Claims and answers, by each level."""

from dataclasses import replace

import pytest

from pisti_ai import advise, advise_answer, choose, hard, judge
from pisti_ai.bluff.answering import weigh_answers
from pisti_ai.coach import judge_answer
from pisti_ai.position import Position
from pisti_bot.player import wait_after
from pisti_rules import BELIEVE, CHALLENGE, Claim, MalformedError, Reputation, is_claim
from tests.ai.deals import BLUFF, BLUFF_TABLES, in_turn, position, turns


def bluff(plays, hand, closed=""):
    return position("5C", plays, hand, closed, rules=BLUFF)


CAN_MATCH, CANNOT_MATCH = bluff("5D 9H", "JS 9S KS 4S"), bluff("5D 9H", "QS 8S KS 4S")
ASKED = bluff("5D 9H ?", "QS 8S KS 4S")
HOLDS_THE_REST = bluff("5D 9H ?", "9C 9D 9S 4S")
SAW_THE_REST = position("9C", "9D 9S 3C JD 9H ?", "QS 8S KS", rules=BLUFF)


def share(view, level, test, tries=200):
    return sum(test(choose(view, level, seed=seed, effort=0.01)) for seed in range(tries)) / tries


def challenges(view, level):
    return share(view, level, CHALLENGE.__eq__)


def known(view, seat, **counts):
    return replace(view, reputations=tuple(Reputation(**counts if n == seat else {}) for n in range(4)))


def challenge_chance(view):
    return weigh_answers(Position.of(view)).challenge_chance


def lie_chance(view):
    return hard.weigh_options(Position.of(view), 0).claim_chance


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_move_is_legal_under_every_option(level):
    deals = list(turns(16, tables=BLUFF_TABLES))
    assert sum(deal.asked for deal in deals) > 30
    for seed, deal in enumerate(deals):
        assert choose(in_turn(deal), level, seed=seed, effort=0.01) in deal.legal_moves


def test_easy_is_honest_and_doubts_only_what_it_can_see_is_impossible():
    assert share(CAN_MATCH, "easy", "9S".__eq__) == 1
    assert share(CANNOT_MATCH, "easy", is_claim) == 0
    assert [challenges(view, "easy") for view in (ASKED, SAW_THE_REST, HOLDS_THE_REST)] == [0, 0, 1]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_other_levels_sometimes_lie_and_doubt(level):
    assert 0.02 < share(CANNOT_MATCH, level, is_claim) < 0.3
    assert 0.2 < challenges(ASKED, level) < 0.7
    assert challenges(HOLDS_THE_REST, level) == 1


def test_hard_counts():
    assert challenge_chance(SAW_THE_REST) == 1
    assert lie_chance(position("9C", "9D 9S 3C JD 9H", "QS 8S KS", rules=BLUFF)) < 0.001
    under_the_stock = replace(
        bluff("5D 9H ?", "9C 9D KS 4S"), rules=replace(BLUFF, open_bottom=True), bottom="9S"
    )
    assert challenge_chance(under_the_stock) == 1


def test_hard_lays_a_true_pisti_face_down():
    assert share(CAN_MATCH, "hard", "9S?".__eq__, 10) == 1


def test_hard_doubts_a_liar_and_trusts_an_honest_player():
    assert challenge_chance(known(ASKED, 2, lied=8)) > 0.8
    assert challenge_chance(known(ASKED, 2, passed=40, hid=5)) < 0.15
    caught_twice = bluff("5D 9H 3C! 3D 8C 8D 7H 6C! 6D 4H 2H! JS 3H QH ?", "KS")
    assert challenge_chance(caught_twice) > 0.8


def test_hard_lies_to_a_believer_and_not_to_a_doubter():
    assert lie_chance(known(CANNOT_MATCH, 3, believed=8)) > 0.7
    assert lie_chance(known(CANNOT_MATCH, 3, challenged=8)) < 0.001


@pytest.mark.parametrize("delay", [0, 0.1, 0.9])
def test_a_claim_comes_at_the_same_time_after_a_short_or_a_long_thought(delay):
    short, long = (thought + wait_after(thought, delay, "9S?") for thought in (0.001, 0.2))
    assert short == pytest.approx(long)
    assert short >= delay


def test_a_hint_offers_the_best_claim_beside_the_cards():
    best, *rest = advise(CAN_MATCH, seed=0)
    assert (best.move, best.reason.kind, best.reason.count) == ("9S?", "true_claim", 20)
    assert sorted(each.move for each in rest) == sorted(CAN_MATCH.hand)
    cards = advise(CANNOT_MATCH, seed=0)
    assert not cards[0].claim
    assert [each.reason.kind for each in cards if each.claim] == ["bluff"]


def test_the_review_faults_what_no_sound_mix_holds():
    assert judge(CAN_MATCH, "9S", seed=0).mistake.better.move == "9S?"
    lie = next(each.move for each in advise(CANNOT_MATCH, seed=0) if each.claim)
    assert judge(CANNOT_MATCH, lie, seed=0).play.lost == 0
    assert judge(position("9C", "9D 9S 3C JD 9H", "QS 8S KS", rules=BLUFF), "8S?", seed=0).mistake.cost > 15
    assert [judge_answer(ASKED, answer).lost for answer in (BELIEVE, CHALLENGE)] == [0, 0]
    assert [judge_answer(SAW_THE_REST, answer).lost for answer in (BELIEVE, CHALLENGE)] == [31, 0]
    advice = advise_answer(SAW_THE_REST)
    assert (advice.challenge, advice.unseen, advice.lie_chance) == (True, 0, 1)


def test_a_worse_lie_loses_points_though_lies_are_shown_no_higher_than_an_open_card():
    with_an_ace = bluff("5D 9H", "QS 8S AS 4S")
    options = hard.weigh_options(Position.of(with_an_ace), 0)
    best, *_, worst = options.face_down
    assert worst.points > options.face_up[0].points
    play = judge(with_an_ace, worst.move, seed=0).play
    shown = {each.move: each.points for each in play.cards}
    assert not play.cards[0].claim
    assert play.lost == play.losses[worst.move] == pytest.approx(best.points - worst.points, abs=0.011)
    assert play.lost == pytest.approx(shown[best.move] - shown[worst.move], abs=0.011)
    assert play.lost > 0


@pytest.mark.parametrize(
    ("view", "cause"),
    [
        (replace(ASKED, rules=replace(BLUFF, bluff=False)), "none unless rules.bluff"),
        (replace(ASKED, plays=("5D", "9H", "3C")), "has not seen the card at ply 2"),
        (replace(ASKED, claims=(Claim(2, True),)), "plays has null at ply 2"),
        (replace(ASKED, claims=(Claim(7, None),)), "ply 7 is not one of the 3 plays"),
        (bluff("6D 9H ?", "QS 8S KS 4S"), "no card would have scored a pişti at ply 2"),
        (replace(ASKED, bottom="3C"), "bottom must be given with rules.open_bottom"),
        (known(ASKED, 0, lied=float("nan")), "counts in reputations"),
    ],
)
def test_an_impossible_claim_is_refused_with_its_cause(view, cause):
    with pytest.raises(MalformedError, match=cause):
        choose(view, "hard", seed=0)
