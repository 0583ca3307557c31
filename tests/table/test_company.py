"""What changes when the others have left, and when nobody is there at all."""

from functools import partial

import pytest

from pisti_protocol.errors import Refusal
from pisti_protocol.from_browser import Pace, Pause, Reclaim
from pisti_table.domain import clocks, moves
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, TIMING, Room


def hint(room, person):
    dealing = room.table.game.dealing
    room.step(partial(moves.position_for_hint, player=person.id, deal=dealing.id, ply=len(dealing.moves)))


def at_turn_of(room, seat):
    while room.table.game.deal.turn != seat:
        room.play(1)
    return room


def with_baran():
    room = Room(setup("H"))
    room.sit(BARAN)
    return at_turn_of(room, 0)


@pytest.mark.parametrize("how", ["leave", "sit_elsewhere"])
def test_once_the_only_other_person_has_left_hints_and_pauses_work(how):
    room = with_baran()
    getattr(room, how)(BARAN)
    hint(room, AYŞE)
    room.act(AYŞE, Pause, paused=True)
    assert room.view().table.paused


def test_someone_who_left_cannot_pause_and_their_return_ends_a_pause_and_the_hints():
    room = with_baran()
    room.leave(BARAN)
    with pytest.raises(Refusal, match="no other person"):
        room.act(BARAN, Pause, paused=True)
    room.act(AYŞE, Pause, paused=True)
    room.act(BARAN, Reclaim)
    assert not room.view().table.paused
    with pytest.raises(Refusal, match="no other person"):
        hint(room, AYŞE)


@pytest.mark.parametrize("seat", [0, 1])
def test_no_computer_thinks_for_an_empty_room_and_its_game_is_abandoned_once(seat):
    room = at_turn_of(Room(setup("CCC", level="hard", target=151)), seat)
    room.drop(AYŞE)
    while not room.closed:
        room.wait()
        assert room.change.computer_delay_ms is None
    assert [result.ending for result in room.results] == ["abandoned"]


def test_the_computers_go_on_when_someone_returns():
    room = at_turn_of(Room(setup("CCC")), 1)
    room.drop(AYŞE)
    room.now += 200_000
    room.present.add(AYŞE.id)
    room.notice()
    assert room.change.computer_delay_ms is not None
    result = room.play_game()
    assert (result.ending, result.stints[0].stood_in) == ("finished", [])


def test_a_lone_players_game_stands_for_a_day_and_resumes_from_the_same_hand_with_a_full_clock():
    room = at_turn_of(Room(setup("CCC")), 0)
    hand = room.view(AYŞE).you.hand
    room.now += 20_000
    room.drop(AYŞE)
    assert room.view().table.clock is None
    assert clocks.next_deadline(room.table, TIMING) == room.now + 86_400_000
    room.now += 86_000_000
    room.present.add(AYŞE.id)
    room.notice()
    view = room.view(AYŞE)
    assert (view.you.hand, view.table.chairs[0].held, view.table.clock.remaining_ms) == (hand, False, 30_000)


def test_no_computer_plays_for_an_absent_lone_player_though_one_was_asked_and_a_leaver_looks_on():
    room = with_baran()
    room.leave(BARAN)
    room.wait()
    turns = room.table.game.turns
    assert room.table.chair_in_turn.computer_plays
    room.drop(AYŞE)
    room.move(by_computer=True)
    assert (room.table.game.turns, room.table.clock.ask_computer_at) == (turns, None)


def test_a_game_stops_waiting_once_that_keeps_someone_else_waiting():
    room = with_baran()
    room.leave(BARAN)
    room.drop(AYŞE)
    room.now += 100_000
    room.act(BARAN, Reclaim)
    assert room.view().table.clock.remaining_ms == 30_000
    room.wait()
    assert room.table.chairs[0].occupant.held


@pytest.mark.parametrize(("others", "quickest"), [("CCC", 320), ("CCH", 800)])
def test_a_quick_pace_holds_only_for_a_tables_only_person(others, quickest):
    room, delays = Room(setup(others)), set()
    if "H" in others:
        room.sit(BARAN)
    room.act(AYŞE, Pace, quick=True)
    for _ in range(47):
        room.play(1)
        delays.add(room.change.computer_delay_ms)
    assert min(delays - {None}) == quickest
