from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from pisti_ai import choose
from pisti_rules import MalformedError
from tests.ai.deals import in_turn, position, turns

LEVELS = ["easy", "medium", "hard"]


def test_easy_matches_then_jacks_and_keeps_its_jack_off_an_empty_table():
    for seed, deal in enumerate(turns(40)):
        view = in_turn(deal)
        ranks, rank = {card[0] for card in view.hand}, choose(view, "easy", seed=seed)[0]
        if deal.pile and deal.pile[-1][0] in ranks:
            assert rank == deal.pile[-1][0]
        elif deal.pile and "J" in ranks:
            assert rank == "J"
        else:
            assert rank != "J" or ranks == {"J"}


def test_medium_remembers_no_card_that_has_left_the_table():
    sevens_gone = position("7C", "7D 7H JC", "7S 9S KS 4S")
    nines_gone = position("9C", "9D 9H JC", "7S 9S KS 4S")
    for seed in range(20):
        assert choose(sevens_gone, "medium", seed=seed) == choose(nines_gone, "medium", seed=seed)
    assert choose(sevens_gone, "hard", seed=0) == "7S"
    assert choose(nines_gone, "hard", seed=0) == "9S"


def test_medium_spends_its_jack_by_the_value_of_the_pile():
    assert choose(position("5C", "5D 8H", "JS 9S KS 4S"), "medium", seed=0) != "JS"
    assert choose(position("5C", "5D TD", "JS 9S KS 4S"), "medium", seed=0) == "JS"


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_passes_up_a_pisti(level):
    def is_pisti(deal, card):
        after = deal.play(card)
        return not after.pile and after.captures[-1].bonus > 0

    chances = [deal for deal in turns(120) if any(is_pisti(deal, card) for card in in_turn(deal).hand)]
    assert len(chances) > 100
    for deal in chances:
        assert is_pisti(deal, choose(in_turn(deal), level, seed=0, effort=0.05))


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_fixes_the_card_even_across_threads(level):
    views = [in_turn(deal) for deal in turns(8)]

    def play(view):
        return choose(view, level, seed=7, effort=0.05)

    alone = list(map(play, views))
    assert all(card in view.hand for card, view in zip(alone, views, strict=True))
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(play, views)) == alone


SOUND = position("5C", "5D", "JS 9S KS 4S")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("view", "cause"),
    [
        (replace(SOUND, hand=("10D", "9S", "KS", "4S")), "'10D' is not a card"),
        (replace(SOUND, hand=("5D", "9S", "KS", "4S")), "5D appears more than once"),
        (replace(SOUND, hand=()), "must hold 4 cards, not 0"),
        (replace(SOUND, seat=2), "turn of seat 1"),
        (replace(SOUND, dealer=-1), "dealer must be from 0 to 3"),
        (replace(SOUND, open="JC"), "open card cannot be JC"),
        (replace(SOUND, buried=("QC",)), "only jacks are buried"),
        (replace(SOUND, buried=("JS",)), "buried JS must be in the dealer's last hand"),
        (replace(SOUND, closed=("2C", "2D", "2H")), "did not make the first capture"),
        (position("5C", "5D 6C 7C 8C", "JS 9S KS"), "closed must hold 3 cards, not 0"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(level, view, cause):
    with pytest.raises(MalformedError, match=cause):
        choose(view, level, seed=0)


def test_a_finished_deal_is_refused():
    *_, last = turns(1)
    with pytest.raises(MalformedError, match="the deal is over"):
        choose(in_turn(last.play(in_turn(last).hand[0])), "hard", seed=0)
