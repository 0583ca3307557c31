from collections import Counter
from itertools import product
from random import Random

import pytest

from pisti_club.tournaments.model.pairing import draw


def evening(people, rounds, pairs=None):
    """Each round's tables, with scores that move as they do in play."""
    random, scores, drawn = Random(people), dict.fromkeys(range(1, people + 1), 0.0), []
    for _ in range(rounds):
        drawn.append(draw(scores, pairs, [table for tables in drawn for table in tables], random))
        assert sorted(filter(None, (seat for table in drawn[-1] for seat in table))) == list(scores)
        assert len(drawn[-1]) == -(-people // 4)
        scores = {person: score + random.gauss(0, 20) for person, score in scores.items()}
    return [table for tables in drawn for table in tables]


def partners(tables):
    return Counter(frozenset(side) for table in tables for side in (table[::2], table[1::2]) if any(side))


def opponents(tables):
    return Counter(frozenset(two) for table in tables for two in product(table[::2], table[1::2]) if all(two))


@pytest.mark.parametrize(
    ("people", "rounds"), [(1, 1), (4, 3), (5, 3), (6, 3), (7, 4), (16, 6), (17, 6), (1000, 3)]
)
def test_everyone_has_one_seat_and_never_the_same_partner_or_a_computer_twice(people, rounds):
    assert set(partners(evening(people, rounds)).values()) == {1}


def test_five_people_sit_as_three_and_two():
    assert sorted(4 - table.count(None) for table in evening(5, 1)) == [2, 3]


def test_opponents_do_not_meet_again_where_there_are_enough():
    assert set(opponents(evening(60, 4)).values()) == {1}
    pairs = [(n, n + 1) for n in range(1, 16, 2)]
    tables = evening(16, 4, pairs)
    assert (set(opponents(tables).values()), partners(tables)) == (
        {1},
        dict.fromkeys(map(frozenset, pairs), 4),
    )


def test_leaders_are_brought_together():
    tables = draw({person: -person for person in range(1, 41)}, None, [], Random(1))
    assert [sorted(table) for table in tables] == [list(range(first, first + 4)) for first in range(1, 41, 4)]
