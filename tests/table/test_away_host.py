"""A host who has gone to send the link keeps the chair, and hears who sits down."""

import pytest

from pisti_protocol.from_browser import Fill, Move
from pisti_table.domain.change import ms
from pisti_table.transport.announcer import sat_down
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, CEM, TIMING, Room, stored_and_loaded

KEPT, ASKED = ms(TIMING.host_away_seconds), ms(TIMING.away_seconds)


def left_alone(others, private=True):
    room = Room(setup(others, private=private))
    room.drop(AYŞE)
    return room


def until_the_host_is_gone(room):
    since = room.now
    while not room.closed and room.table.find(AYŞE.id):
        room.wait()
    return room.now - since


@pytest.mark.parametrize(("private", "kept"), [(True, KEPT), (False, ASKED)])
def test_only_a_private_table_waits_long_for_its_host(private, kept):
    room = left_alone("HHH", private)
    assert bool(room.view().table.hosts_chair) == private
    assert (until_the_host_is_gone(room), room.closed) == (kept, True)


def test_a_friend_who_comes_sees_how_long_the_chair_is_kept():
    room = left_alone("HHH")
    room.now += 600_000
    room.sit(BARAN)
    assert room.view(BARAN).table.hosts_chair.remaining_ms == KEPT - 600_000
    assert (until_the_host_is_gone(room), room.view(BARAN).you.new_host) == (KEPT - 600_000, True)


def test_a_full_table_waits_for_its_host_and_starts_when_they_are_back():
    room = left_alone("H")
    room.sit(BARAN)
    room.table = stored_and_loaded(room.table)
    assert (room.table.phase, room.view().table.hosts_chair.remaining_ms) == ("waiting", ASKED)
    room.present.add(AYŞE.id)
    room.notice()
    assert (room.table.phase, room.view().table.hosts_chair) == ("playing", None)


def test_a_host_who_says_ready_without_watching_is_believed():
    room = left_alone("H")
    room.sit(BARAN)
    room.ready(AYŞE)
    assert room.table.phase == "playing"


@pytest.mark.parametrize("gone", [0, KEPT - 1000])
def test_once_all_have_come_the_host_has_the_usual_time_to_answer(gone):
    room = left_alone("H")
    room.now += gone
    room.sit(BARAN)
    assert until_the_host_is_gone(room) == ASKED


def test_a_friend_who_changes_chairs_does_not_cost_the_host_theirs_but_the_host_is_asked():
    room = left_alone("HCH")
    room.sit(BARAN, 1)
    room.act(BARAN, Move, chair=3)
    room.sit(CEM)
    assert room.view().table.hosts_chair.remaining_ms == ASKED
    room.present.add(AYŞE.id)
    room.notice()
    assert (room.table.phase, room.view(AYŞE).you.changed) == ("waiting", ["places"])


def test_friends_can_still_go_on_without_the_host():
    room = left_alone("HHH")
    room.now += 60_000
    room.sit(BARAN)
    room.wait()
    room.act(BARAN, Fill)
    assert (room.view().table.hosts_chair, until_the_host_is_gone(room)) == (None, 20_000)


def test_those_who_wait_hear_of_each_newcomer_once():
    room = Room(setup("HHC", private=True))
    assert sat_down(room.change) is None
    room.sit(BARAN)
    assert (sat_down(room.change).waiting, sat_down(room.change).started) == ([AYŞE.id], False)
    room.sit(BARAN)
    assert sat_down(room.change) is None
    room.sit(CEM)
    assert (sat_down(room.change).waiting, sat_down(room.change).started) == ([AYŞE.id, BARAN.id], True)


def test_play_now_notifies_nobody():
    room = Room(setup("HHH"), by_play_now=True)
    room.sit(BARAN, by_play_now=True)
    assert sat_down(room.change) is None
