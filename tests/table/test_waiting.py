"""Where nobody else waits, or friends agree, a game waits for its people."""

import pytest
from pydantic import ValidationError

from pisti_protocol.from_browser import Configure, Pause, Reclaim, TeaBreak
from pisti_table import views
from pisti_table.domain import clocks
from pisti_table.domain.change import ms
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, CEM, TIMING, Room, refusal, stint_of, stored_and_loaded


def at_turn(room, seat=0, own_cards=0):
    """Once the seat has played that many cards."""
    while (deal := room.table.game.deal).turn != seat or deal.movers.count(seat) < own_cards:
        room.play(1)
    return room


def doze(room):
    """Everyone looks on and does nothing, for as long as anything happens."""
    while room.table.in_game and clocks.next_deadline(room.table, TIMING):
        room.move(by_computer=True) if room.table.clock.ask_computer_at else room.wait()


def friends(others="HCC", **options):
    room = Room(setup(others, private=True, **options))
    room.sit(BARAN)
    return room


@pytest.mark.parametrize("others", ["C", "CC", "CCC"])
@pytest.mark.parametrize(("own_cards", "stood_in"), [(0, 4), (1, 3), (3, 1), (4, 4)])
def test_a_lone_players_stand_in_plays_out_the_hand_of_four_and_the_game_waits(others, own_cards, stood_in):
    room = at_turn(Room(setup(others)), own_cards=own_cards)
    doze(room)
    view = room.view(AYŞE)
    assert (view.table.stands, view.table.clock, view.table.game.deal.turn) == (True, None, 0)
    assert (len(view.you.hand), len(room.table.game.stints[0].stood_in)) == (4, stood_in)
    assert stored_and_loaded(room.table).stands

    room.now += 10 * ms(TIMING.resume_seconds)
    room.act(AYŞE, Reclaim)
    assert (room.view().table.stands, room.view().table.clock.remaining_ms) == (False, 30_000)
    assert stint_of(room.play_game(), AYŞE).outcome in ("won", "lost", "drawn")


@pytest.mark.parametrize("seed", range(8))
def test_a_lapse_never_abandons_a_lone_game_at_bluff_either(seed):
    room = Room(setup("C", bluff=True), seed)
    room.play(6 * seed)
    doze(room)
    assert len(room.table.game.stints[0].stood_in) <= 4
    assert stint_of(room.play_game(), AYŞE).outcome in ("won", "lost", "drawn")


def test_a_late_move_of_the_stand_in_is_void_and_a_card_of_ones_own_goes_on():
    room = Room(setup("CCC"))
    doze(room)
    turns = room.table.game.turns
    room.move(by_computer=True)
    assert room.table.game.turns == turns
    room.move(by_computer=False)
    assert (room.view().table.chairs[0].held, bool(room.table.clock.ask_computer_at)) == (False, True)


def test_a_lapse_in_a_deals_last_hand_waits_at_the_score_sheet():
    room = at_turn(Room(setup("CCC", target=201)), own_cards=9)
    doze(room)
    assert (room.table.phase, room.view().table.stands) == ("between", True)
    room.ready(AYŞE)
    assert (room.table.phase, room.view().table.chairs[0].held) == ("playing", False)


def test_a_stand_in_plays_on_while_a_friend_waits_and_stops_once_both_have_lapsed():
    room = friends()
    room.present.remove(BARAN.id)
    room.play(17)
    assert not room.view().table.stands
    room.present.add(BARAN.id)
    doze(room)
    assert (room.view().table.stands, room.table.game.turns // 16) == (True, 2)
    room.act(BARAN, Reclaim)
    assert not room.view().table.stands
    assert room.play_game().ending == "finished"


def test_play_now_brings_nobody_to_a_game_whose_person_has_lapsed():
    room = Room(setup("HHH"), by_play_now=True)
    while not room.table.in_game:
        room.wait()
    assert views.summary(room.table).wants == 3
    doze(room)
    assert views.summary(room.table).wants == 0
    assert refusal(room.sit, BARAN, by_play_now=True) == "chair_taken"


def test_alone_a_score_sheet_waits_for_a_press_until_someone_else_is_back():
    room = friends(target=201)
    room.leave(BARAN)
    room.play()
    assert (room.table.phase, clocks.next_deadline(room.table, TIMING)) == ("between", None)
    room.now += 100_000
    room.act(BARAN, Reclaim)
    assert room.view().table.clock.remaining_ms == ms(TIMING.score_sheet_seconds)


def test_strangers_cannot_be_given_a_table_with_no_clock():
    with pytest.raises(ValidationError, match="no clock must be private"):
        setup("CHC", clock=False)


@pytest.mark.parametrize("others", ["CCC", "HCC"])
def test_with_no_clock_turns_and_score_sheets_wait(others):
    room = Room(setup(others, private="H" in others, clock=False, target=201))
    if "H" in others:
        room.sit(BARAN)
    at_turn(room).notice()
    assert (room.view().table.clock, clocks.next_deadline(room.table, TIMING)) == (None, None)
    room.play()
    assert (room.table.phase, clocks.next_deadline(room.table, TIMING)) == ("between", None)


def test_with_no_clock_only_a_friend_whose_connection_has_gone_is_stood_in_for():
    room = at_turn(friends(clock=False), seat=1)
    for _ in range(2):
        room.now += 1_000_000
        room.present.add(BARAN.id)
        room.notice()
        assert room.view().table.clock is None
        room.drop(BARAN)
        assert room.view().table.clock.remaining_ms == ms(TIMING.away_seconds)
    room.wait()
    assert room.view().table.chairs[1].held


def test_guests_are_asked_again_when_the_clock_comes_back():
    room = friends("HHC", clock=False)
    room.act(AYŞE, Configure, setup=setup("HHC", private=True))
    assert room.view(BARAN).you.changed == ["turn_seconds"]


def test_a_tea_break_stops_the_clock_until_any_friend_ends_it():
    room = at_turn(friends())
    room.now += 10_000
    room.act(BARAN, TeaBreak, on=True)
    room.now += 60_000
    room.act(AYŞE, TeaBreak, on=True)
    room.act(AYŞE, Pause, paused=False)
    table = room.view().table
    assert (table.paused, table.tea_break.seat, table.tea_break.clock.remaining_ms) == (True, 1, 540_000)
    assert stored_and_loaded(room.table) == room.table
    room.act(AYŞE, TeaBreak, on=False)
    table = room.view().table
    assert (table.paused, table.tea_break, table.clock.remaining_ms) == (False, None, 20_000)


def test_a_tea_break_stops_the_computers_and_outlasts_a_card_and_locked_phones_but_not_its_limit():
    room = at_turn(friends(), seat=1)
    room.act(AYŞE, TeaBreak, on=True)
    called = room.now
    room.move(by_computer=False)
    turns = room.table.game.turns
    room.move(by_computer=True)
    assert (room.table.game.turns, room.table.clock.ask_computer_at) == (turns, None)
    room.drop(AYŞE)
    room.drop(BARAN)
    room.wait()
    assert (room.now - called, room.view().table.tea_break) == (ms(TIMING.pause_seconds), None)
    assert clocks.next_deadline(room.table, TIMING) == room.now + ms(TIMING.abandon_seconds)


def test_the_computers_go_on_after_a_tea_break():
    room = at_turn(friends(), seat=2)
    room.act(AYŞE, TeaBreak, on=True)
    room.act(BARAN, TeaBreak, on=False)
    assert room.change.computer_delay_ms is not None


def test_no_deal_begins_in_a_tea_break():
    room = friends(target=201)
    room.play()
    room.ready(AYŞE)
    room.act(BARAN, TeaBreak, on=True)
    room.drop(BARAN)
    assert room.table.phase == "between"
    room.act(AYŞE, TeaBreak, on=False)
    assert room.table.phase == "playing"


def test_only_those_still_playing_at_a_private_table_call_a_tea_break():
    public = Room(setup("H"))
    public.sit(BARAN)
    room = friends()
    room.leave(BARAN)
    asking = [(public, AYŞE), (friends("HHC"), AYŞE), (room, BARAN), (room, CEM)]
    codes = [refusal(table.act, person, TeaBreak, on=True) for table, person in asking]
    assert codes == ["wrong_phase", "wrong_phase", "not_seated", "not_seated"]
