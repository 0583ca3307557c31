from dataclasses import replace
from typing import get_args

import pytest

from pisti_ai import advise, choose, judge
from pisti_ai.position import Position
from pisti_ai.reasons import reason_for
from pisti_protocol.advice import ReasonKind
from pisti_rules import DECK, IllegalPlayError, Rules, card_points
from tests.ai.deals import EVERY_TABLE, in_turn, position, turns


def is_true(reason, card, best, history):
    """Checks a reason against the whole truth of the deal, whose states so far are `history`."""
    deal, count = history[-1], reason.count
    view, after = in_turn(deal), deal.play(card)
    kin = {other for other in DECK if other[0] == card[0] and other != card}
    gone = {view.open, *view.plays, *view.closed}
    under_stock = {*view.buried, view.bottom}
    unseen = kin - gone - set(view.hand) - under_stock
    if deal.stock:
        gone |= under_stock
    next_holds = kin & under_stock & set(deal.hands[after.turn])
    taken = 0 if after.pile else len(after.captures[-1].cards) + 3 * (not deal.captures)
    lying = len(deal.pile) + 3 * (not deal.captures)
    same_packet = [past for past in history[:-1] if past.turn == after.turn and past.stock == after.stock]
    safe_ranks = [each[0] for each in {*gone, *view.hand} if each]
    risks = {other: 4 - safe_ranks.count(other[0]) for other in view.hand}
    risk, others = risks[card], [n for other, n in risks.items() if other[0] not in ("J", card[0])]
    pile_points, has_jack = sum(map(card_points, deal.pile)), "J" in "".join(view.hand)
    return {
        "pisti": taken and after.captures[-1].bonus == count > 0,
        "capture": taken == count > 0 and card[0] == deal.pile[-1][0],
        "jack_capture": taken == count > 0 and card[0] == "J",
        "jack_takes_points": taken and card[0] == "J" and pile_points == count > 0,
        "spends_jack": taken == count > 0 and card[0] == "J",
        "keeps_jack": not taken and lying == count > 0 and has_jack,
        "pile_lacks_points": not taken
        and has_jack
        and lying == len(deal.pile) > pile_points == 0
        and risk == count,
        "keeps_safer": not taken and len(unseen) == count and risk > min(others, default=risk),
        "keeps_points": not taken
        and count > card_points(card)
        and any(card_points(other) == count and n >= risk for other, n in risks.items()),
        "safest": not taken and risk == count < min(others, default=0),
        "as_safe": not taken and risk == count == min(others, default=None),
        "riskier": not taken and risk == count > risks[best],
        "dealer_holds": not taken and risk > len(unseen) == count,
        "leaves_pile": not taken and lying == count > 0,
        "jack_on_empty": card[0] == "J" and not deal.pile,
        "rank_gone": kin <= gone,
        "rank_held": kin <= gone | set(view.hand) and not kin <= gone,
        "pair": kin & set(view.hand) and risk == count,
        "next_lacks": not next_holds
        and any(
            past.pile and past.pile[-1][0] == card[0] != deal.plays[len(past.plays)][0]
            for past in same_packet
        ),
        "risks_pisti": not deal.pile and not after.over and len(unseen) == count and (count or next_holds),
        "gives_points": not taken and card_points(card) == count > 0,
        "unseen": risk == count,
    }[reason.kind]


def test_every_reason_is_true_of_its_position():
    kinds, history = set(), []
    for deal in turns(
        60, tables=[*EVERY_TABLE, *(replace(rules, open_bottom=True) for rules in EVERY_TABLE)]
    ):
        history = [*history[: len(deal.plays)], deal]
        spot = Position.of(in_turn(deal))
        for card in spot.view.hand:
            for best in spot.view.hand:
                reason = reason_for(spot, card, best=best)
                assert is_true(reason, card, best, history), (reason, card, spot)
                kinds.add(reason.kind)
    assert kinds == set(get_args(ReasonKind)) - {"true_claim", "bluff"}


def test_buried_jacks_and_the_open_bottom_card_are_seen_also_in_the_dealers_hand():
    for deal in turns(5, tables=[Rules(open_bottom=True)]):
        spot = Position.of(view := in_turn(deal))
        hidden = {*(card for hand in deal.hands for card in hand), *deal.deck[len(DECK) - deal.stock :]}
        hidden = hidden - {*view.hand, *deal.buried, deal.bottom} | set(deal.closed) - set(view.closed)
        for card in ("JC", deal.bottom):
            assert spot.unseen(card) == sum(other[0] == card[0] for other in hidden)


def test_advice_ranks_the_whole_hand_and_review_never_faults_it():
    for deal in list(turns(8))[::5]:
        view = in_turn(deal)
        advice = advise(view, seed=3)
        assert sorted(each.card for each in advice) == sorted(view.hand)
        assert [each.points for each in advice] == sorted((each.points for each in advice), reverse=True)
        assert judge(view, view.hand[-1], seed=3).play.cards == advice
        assert judge(view, choose(view, "hard", seed=3), seed=3).mistake is None
        assert judge(view, advice[0].card, seed=4).mistake is None


def test_a_missed_pisti_is_a_mistake_of_about_its_bonus():
    _, mistake = judge(position("5C", "5D 9H", "JS 9S KS 4S"), "KS", seed=0)
    assert (mistake.ply, mistake.played.card, mistake.better.card) == (2, "KS", "9S")
    assert (mistake.better.reason.kind, mistake.better.reason.count) == ("pisti", 10)
    assert 8 < mistake.cost < 14


def test_a_hint_or_mark_that_keeps_the_jack_argues_for_keeping_it():
    advice = advise(position("5C", "5D 9H", "JS 5S 5H 4S"), seed=0)
    reasons = {each.card: each.reason.kind for each in advice}
    assert (advice[0].reason.kind, reasons["JS"]) == ("pile_lacks_points", "spends_jack")
    _, mistake = judge(position("5C", "5D 3H 4H 9H", "JS 9S KS", closed="2D 6D 8D"), "JS", seed=0)
    assert (mistake.played.reason.kind, mistake.better.reason.kind) == ("spends_jack", "capture")


def test_a_marked_card_is_given_its_drawback_and_not_its_merit():
    _, mistake = judge(position("5C", "5D TD 2C", "JS 5S 5H 4S"), "5S", seed=0)
    assert (mistake.played.reason.kind, mistake.better.reason.kind) == ("leaves_pile", "jack_takes_points")


def test_equal_cards_are_never_a_mistake():
    view = position("5C", "5D", "3S 9S KS 4S")
    assert not any(judge(view, card, seed=seed).mistake for card in view.hand for seed in range(5))


def test_the_solutions_are_the_best_card_and_its_equals_when_every_other_is_a_mistake():
    view = position("5C", "5D 9H", "9D 9S KS 4S")
    wrong = judge(view, "KS", seed=0).play
    points = {each.card: each.points for each in wrong.cards}
    assert (wrong.solutions, wrong.habit) == (["9D", "9S"], "capture_when_you_can")
    assert wrong.lost == pytest.approx(wrong.cards[0].points - points["KS"])
    for card in wrong.solutions:
        right = judge(view, card, seed=0).play
        assert (right.lost, right.habit, right.solutions) == (0, None, wrong.solutions)


@pytest.mark.parametrize(
    "view",
    [position("5C", "5D", "3S 9S KS 4S"), position("5C", "5D 3H 4H 9H 8H 7H 6H QH", "KS KD", "2D 6D 8D")],
    ids=["a close choice", "no choice"],
)
def test_a_position_without_a_wrong_card_has_no_solutions(view):
    assert judge(view, "KS", seed=0).play.solutions == []


def test_a_best_card_that_is_riskier_than_another_says_that_it_keeps_that_one():
    spot = Position.of(position("5C", "5D 5H 9H", "5S 8S KS 4S"))
    assert reason_for(spot, "KS", best="KS").kind == "keeps_safer"
    assert reason_for(spot, "KS", best="5S").kind == "riskier"


@pytest.mark.parametrize(
    ("hand", "kind", "count"), [("9S KS 8S 4S", "safest", 2), ("KS TD 8S 4S", "keeps_points", 3)]
)
def test_a_best_discard_says_what_it_has_over_the_other_cards(hand, kind, count):
    spot, best = Position.of(position("5C", "5D 5H 9H 6H 7H", hand)), hand[:2]
    reason = reason_for(spot, best, best=best)
    assert (reason.kind, reason.count) == (kind, count)


def test_a_worse_card_is_not_blamed_for_points_when_the_best_card_has_more():
    spot = Position.of(position("5C", "5D 2H 2D 2S 7H", "2C AS 8S 4S"))
    assert reason_for(spot, "AS", best="2C").kind == "riskier"
    assert reason_for(spot, "AS", best="8S").kind == "gives_points"


def test_a_card_like_the_best_shares_its_merit():
    spot = Position.of(position("5C", "5D", "9D 9S KS 4S"))
    assert reason_for(spot, "9D", best="9S").kind == "pair"


def test_a_card_from_outside_the_hand_cannot_be_judged():
    with pytest.raises(IllegalPlayError, match="does not hold QS"):
        judge(position("5C", "5D", "3S 9S KS 4S"), "QS", seed=0)
