"""Play now leads to cards, and its tables stay open."""

import pytest

from pisti_protocol.errors import Refusal
from pisti_protocol.from_browser import Configure, Fill, Remove, Unready
from pisti_protocol.internal.to_lobby import Prospect
from pisti_table import views
from pisti_table.domain import play_now
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, CEM, DEFNE, Room, refusal, stint_of

ELSEWHERE = "e" * 16


def dealt_in(*others):
    room = Room(setup("HHH"), by_play_now=True)
    for person in others:
        room.sit(person, by_play_now=True)
    room.wait()
    return room


def finished(*others):
    room = dealt_in(*others)
    room.play_game()
    return room


def moving(room):
    return [held.player for held in views.summary(room.table).occupancies if held.moving_since]


def test_a_lone_player_sees_a_countdown_that_arrivals_do_not_put_off_and_is_dealt_in():
    room = Room(setup("HHH"), by_play_now=True)
    pressed = room.now
    assert room.view(AYŞE).table.countdown.remaining_ms == 7000
    room.now += 5000
    room.sit(BARAN, by_play_now=True)
    assert room.view(AYŞE).table.countdown.remaining_ms == 2000
    room.wait()
    view = room.view(AYŞE)
    assert (room.now - pressed, len(view.you.hand), view.table.countdown) == (7000, 4, None)
    assert [chair.kind for chair in view.table.chairs] == ["human", "human", "computer", "computer"]


def test_a_newcomer_takes_a_computers_hand_in_mid_deal_and_everyone_is_told():
    room = dealt_in()
    while room.table.game.deal.turn != 1 or room.table.game.turns < 4:
        room.play(1)
    hand = room.table.game.deal.hands[1]
    room.sit(BARAN, by_play_now=True)
    assert [(event.type, event.seat, event.computer) for event in room.view(AYŞE).events] == [
        ("joined", 1, 1)
    ]
    assert room.view(BARAN).you.hand == list(hand)
    assert (room.view().table.clock.remaining_ms, room.table.clock.ask_computer_at) == (30_000, None)


@pytest.mark.parametrize(("cards_before", "turns", "counts"), [(0, 12, True), (24, 6, True), (28, 5, False)])
def test_a_game_counts_for_a_latecomer_who_played_half_of_the_seats_turns(cards_before, turns, counts):
    room = dealt_in()
    room.play(cards_before)
    room.sit(BARAN, by_play_now=True)
    result = room.play_game()
    late, replaced = stint_of(result, BARAN), result.stints[1]
    assert (late.first, late.turns, replaced.turns, replaced.left) == (cards_before, turns, 12 - turns, False)
    assert (late.outcome != "uncounted") == counts
    assert room.view().table.chairs[1].wins == (late.outcome == "won")
    assert len(room.change.ended_deal.stood_in) == 12 - turns


@pytest.mark.parametrize("how", ["leave", "sit_elsewhere"])
def test_whoever_has_held_one_hand_of_a_deal_is_given_no_other(how):
    room = dealt_in(BARAN)
    getattr(room, how)(BARAN)
    with pytest.raises(Refusal, match=r"left this game|another hand"):
        room.sit(BARAN, by_play_now=True)
    if how == "sit_elsewhere":
        with pytest.raises(Refusal, match="another hand"):
            room.sit(BARAN, 3)


def test_a_seat_with_no_card_to_come_is_not_offered_and_nobody_is_moved_to_a_deal_that_is_half_over():
    room = dealt_in()
    room.play(28)
    with pytest.raises(Refusal, match="half over"):
        room.sit(BARAN, by_play_now=True, moved_from=ELSEWHERE)
    room.play(19)
    last = room.table.game.deal.turn
    assert [seat for seat, chair in enumerate(room.view().table.chairs) if chair.replaceable] == [
        last
    ] * bool(last)


def test_nobody_is_brought_to_a_game_whose_people_are_all_away():
    room = dealt_in()
    assert views.summary(room.table).wants == 3
    room.drop(AYŞE)
    assert views.summary(room.table).wants == 0


@pytest.mark.parametrize("opened_by_play_now", [False, True])
@pytest.mark.parametrize(
    "rule", [{"bluff": True}, {"open_bottom": True}, {"jack_pisti": 20}, {"last_card_pisti": False}]
)
def test_nobody_is_brought_to_a_table_with_a_house_rule(rule, opened_by_play_now):
    room = Room(setup("HHH"), by_play_now=opened_by_play_now)
    room.act(AYŞE, Configure, setup=setup("HHH", **rule))
    assert views.summary(room.table).wants == 0
    assert refusal(room.sit, BARAN, by_play_now=True) == "chair_taken"
    room.act(AYŞE, Configure, setup=setup("HHH", rules="coffeehouse", jack_pisti=0, last_card_pisti=True))
    assert views.summary(room.table).wants == 3


@pytest.mark.parametrize("chosen_later", [False, True])
def test_a_hosts_computers_keep_their_chairs(chosen_later):
    room = Room(setup("HHH"), by_play_now=True) if chosen_later else Room(setup("CCC"))
    if chosen_later:
        room.act(AYŞE, Configure, setup=setup("CCC"))
    for way in ({"by_play_now": True}, {"chair": 1}):
        with pytest.raises(Refusal):
            room.sit(BARAN, **way)
    assert [chair.kind for chair in room.table.chairs].count("computer") == 3


def test_a_guest_moves_on_from_a_host_whose_game_does_not_start_and_the_line_up_stays():
    room = Room(setup("HHH"))
    room.sit(CEM)
    room.sit(BARAN, by_play_now=True)
    assert views.summary(room.table).prospect == Prospect.LAST_CHAIR
    room.wait()
    assert (moving(room), room.table.phase) == ([BARAN.id], "waiting")
    assert [chair.kind for chair in room.table.chairs] == ["human"] * 4


def test_a_host_who_is_changing_the_table_is_not_dealt_in():
    room = Room(setup("HHH"), by_play_now=True)
    room.act(AYŞE, Unready)
    assert room.view().table.countdown is None
    room.act(AYŞE, Configure, setup=setup("HHH"))
    assert (room.view().table.countdown, room.table.spec.drop_in) == (None, False)


def test_those_who_want_another_game_go_on_together_without_one_who_still_reads_the_result():
    room = finished(BARAN, CEM)
    room.ready(AYŞE)
    asked = room.now
    room.now += 4000
    room.ready(CEM)
    assert (room.view().table.clock, views.summary(room.table).prospect) == (None, Prospect.RESULT)
    room.wait()
    assert (room.now - asked, moving(room)) == (15_000, [AYŞE.id, CEM.id])
    assert room.table.find(BARAN.id)


@pytest.mark.parametrize("by_play_now", [True, False])
def test_someone_who_comes_while_a_result_is_read_is_dealt_in_there_and_its_reader_can_join(by_play_now):
    room = finished(BARAN)
    room.ready(BARAN)
    came = room.now
    room.sit(CEM, by_play_now=by_play_now)
    room.wait()
    assert (room.now - came, room.table.phase, moving(room)) == (7000, "playing", [])
    assert room.table.staying() == {BARAN.id, CEM.id}
    assert (room.view(AYŞE).events[0].cause, room.view().table.lapsed) == ("replaced", {})
    room.sit(AYŞE, 0)
    assert len(room.view(AYŞE).you.hand) == 4
    assert stint_of(room.play_game(), AYŞE).outcome in ("won", "lost", "drawn")


def test_a_reader_who_plays_again_in_time_is_dealt_in_with_the_newcomer():
    room = finished()
    room.sit(BARAN, by_play_now=True)
    room.ready(AYŞE)
    room.step(play_now.go_on_alone)
    assert (room.table.phase, room.table.staying()) == ("playing", {AYŞE.id, BARAN.id})


def test_a_newcomer_spares_the_winners_chairs_and_a_computer_gets_its_own_back():
    rooms = (Room(setup("HHH"), seed, by_play_now=True) for seed in range(20))
    room = next(room for room in rooms if not room.wait() and room.play_game().winner == 1)
    played = room.view().table.chairs
    room.sit(BARAN, by_play_now=True)
    assert room.view(BARAN).you.seat == 2
    room.sit(CEM, by_play_now=True)
    room.leave(CEM)
    room.sit_elsewhere(BARAN)
    assert room.view().table.chairs == played


def test_a_removal_at_one_of_play_nows_own_tables_keeps_out_nobody_else():
    room = finished(BARAN)
    room.act(AYŞE, Remove, player=BARAN.id)
    assert views.summary(room.table).wants == 3
    assert refusal(room.sit, BARAN, by_play_now=True) == "removed"


@pytest.mark.parametrize("lobby_answers", [True, False])
def test_a_half_empty_table_asks_for_another_and_plays_on_if_there_is_none(lobby_answers):
    room = finished(BARAN)
    room.ready(AYŞE, BARAN)
    assert (views.summary(room.table).merging, moving(room)) == (True, [AYŞE.id, BARAN.id])
    room.step(play_now.go_on_alone) if lobby_answers else room.wait()
    assert (room.table.phase, moving(room)) == ("playing", [])


def test_no_game_starts_with_a_guest_whom_the_lobby_has_begun_to_move():
    room = Room(setup("HHH"))
    room.sit(BARAN, by_play_now=True)
    room.wait()
    room.step(play_now.begin_move)
    room.act(AYŞE, Fill)
    room.ready(BARAN)
    assert (room.table.phase, room.table.full, room.table.all_ready) == ("waiting", True, True)
    # The lobby has failed, and the host is not kept waiting for ever.
    room.wait()
    assert room.table.phase == "playing"


def test_a_merging_table_waits_longer_for_a_lobby_that_has_begun():
    room = finished(BARAN)
    room.ready(AYŞE, BARAN)
    room.step(play_now.begin_move)
    began = room.now
    room.wait()
    assert (room.now - began, room.table.phase) == (15_000, "playing")


def test_a_table_of_three_plays_on_at_once_with_a_computer_for_whoever_left():
    room = Room(setup("HHH"), by_play_now=True)
    for person in (BARAN, CEM, DEFNE):
        room.sit(person, by_play_now=True)
    room.play_game()
    room.leave(DEFNE)
    room.ready(AYŞE, BARAN, CEM)
    assert (room.table.phase, room.table.chairs[3].kind) == ("playing", "computer")


def test_anyone_may_cut_the_countdown_short():
    room = Room(setup("HHH"), by_play_now=True)
    room.sit(BARAN)
    room.act(BARAN, Fill)
    assert room.table.phase == "playing"
