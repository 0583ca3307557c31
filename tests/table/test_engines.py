"""An engine is a guest at a person's table, and never what keeps it open."""

import pytest

from pisti_protocol.errors import Refusal
from pisti_protocol.players import Player
from pisti_table.domain.seating import EXPECTED_MS, wants
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, TIMING, Room

ÇIRAK = Player(id="a" * 16, name="Çırak", engine=True)
KALFA = Player(id="b" * 16, name="Kalfa", engine=True)


def refused(room, engine, chair=None):
    with pytest.raises(Refusal) as refusal:
        room.sit(engine, chair)
    return refusal.value.code


def test_play_now_and_engines_never_meet():
    room = Room(setup("HHH"))
    assert wants(room.table) == 3
    room.sit(ÇIRAK)
    assert wants(room.table) == 0
    room.leave(ÇIRAK)
    assert wants(room.table) == 3
    assert refused(Room(setup("HHH"), by_play_now=True), ÇIRAK) == "people_only"


def test_an_engine_takes_no_seat_in_a_running_match():
    room = Room(setup("HCC", target=151))
    room.sit(BARAN)
    room.leave(BARAN)
    room.play()
    assert room.table.replaceable(1)
    assert refused(room, ÇIRAK, 1) == "people_only"


def test_a_person_hosts_and_the_table_closes_with_the_last_one():
    room = Room(setup("HHH", private=True))
    room.sit(ÇIRAK, 1)
    room.sit(BARAN, 3)
    room.leave(AYŞE)
    assert room.table.host == 3
    room.leave(BARAN)
    assert room.closed
    with pytest.raises(Refusal, match="an engine sits only"):
        room.reopen(ÇIRAK, 1)


@pytest.mark.parametrize("pressed_leave", [False, True])
def test_two_engines_do_not_keep_a_game_going(pressed_leave):
    room = Room(setup("HHC", target=151))
    room.sit(ÇIRAK)
    room.sit(KALFA)
    if pressed_leave:
        room.leave(AYŞE)
    room.drop(AYŞE)
    gone = room.now
    room.play()
    assert (room.closed, room.results[-1].ending, room.kept) == (True, "abandoned", [])
    assert room.now - gone == TIMING.abandon_seconds * 1000


def test_a_game_does_not_wait_a_day_for_an_engine():
    room = Room(setup("H"))
    room.sit(ÇIRAK)
    room.leave(AYŞE)
    room.drop(ÇIRAK)
    assert not room.table.stands


def test_a_stand_in_does_not_play_on_for_an_engines_sake():
    room = Room(setup("H"))
    room.sit(ÇIRAK)
    while room.table.in_game and not room.table.stands:
        dozing = room.table.game.deal.turn == 0 and not room.table.clock.ask_computer_at
        room.wait() if dozing else room.play(1)
    assert len(room.table.game.stints[0].stood_in) == 4


def test_at_a_table_with_no_clock_an_engine_keeps_its_clocks():
    room = Room(setup("H", private=True, clock=False, target=201))
    room.sit(ÇIRAK)
    room.play(room.table.game.deal.turn == 0)
    room.drop(ÇIRAK)
    assert room.view().table.clock.remaining_ms == TIMING.turn_seconds * 1000 - EXPECTED_MS
    room.present.add(ÇIRAK.id)
    room.play()
    assert (room.table.phase, room.view().table.clock) == ("between", None)
    room.ready(AYŞE)
    assert room.view().table.clock
    room.wait()
    assert room.table.phase == "playing"
