"""Someone whom a host has blocked gets no chair at that host's table, and is not told why."""

import pytest

from pisti_protocol.errors import Refusal
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, CEM, ECE, Room, refusal


@pytest.mark.parametrize(("private", "by_play_now"), [(False, False), (False, True), (True, False)])
def test_they_are_answered_as_if_the_chair_were_taken(private, by_play_now):
    room = Room(setup("HHH", private=private))
    room.sit(BARAN, 1)
    with pytest.raises(Refusal) as blocked:
        room.sit(ECE, 2, by_play_now=by_play_now, blocked_by=[AYŞE])
    with pytest.raises(Refusal) as taken:
        room.sit(CEM, 1, by_play_now=by_play_now)
    assert vars(blocked.value) == vars(taken.value)
    room.sit(ECE, 2, blocked_by=[BARAN])


def test_they_take_over_no_seat_in_a_match():
    room = Room(setup("HCC", target=151))
    room.sit(BARAN)
    room.leave(BARAN)
    room.play()
    assert refusal(room.sit, ECE, 1, blocked_by=[AYŞE]) == "chair_taken"
    room.sit(ECE, 1)


def test_an_inviters_block_holds_while_a_guest_hosts_and_no_guest_keeps_the_inviter_out():
    room = Room(setup("HHH", private=True))
    room.leave(AYŞE)
    room.reopen(BARAN, 1)
    assert refusal(room.sit, ECE, blocked_by=[AYŞE]) == "chair_taken"
    room.sit(AYŞE, blocked_by=[BARAN])


def test_one_of_play_nows_tables_is_that_of_all_who_sit_there():
    room = Room(setup("HHH"), by_play_now=True)
    room.sit(BARAN, by_play_now=True)
    assert refusal(room.sit, ECE, blocked_by=[BARAN]) == "chair_taken"
