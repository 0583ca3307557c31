"""A table of the ladder."""

from functools import partial

import pytest

from pisti_protocol import from_browser as asked
from pisti_protocol.options import Options
from pisti_protocol.results import step_beaten
from pisti_table import views
from pisti_table.domain import moves
from pisti_table.transport.announcer import Announcer
from tests.services.games import setup
from tests.table.climbs import climbed, play_match
from tests.table.room import AYŞE, BARAN, Room, refusal, stored_and_loaded


def at_her_turn(step=9, **choices):
    room = Room(asked.PlayLadder(step=step, **choices), accounts=[AYŞE])
    if room.table.chair_in_turn.computer_plays:
        room.play(1)
    return room


def strength_asked(room):
    turn = Announcer(None, None, None).draft(room.change, None).computer_turn
    return turn.level, turn.step


@pytest.mark.parametrize(
    ("step", "level"), [(1, "easy"), (2, "easy"), (3, "medium"), (8, "medium"), (9, "hard")]
)
def test_it_is_a_public_unrated_match_for_two_at_the_level_that_the_step_has_reached(step, level):
    room = at_her_turn(step)
    table = room.view().table
    assert (table.options, table.game.rated) == (Options(level=level, seats=2, target=101), False)
    listed = views.summary(stored_and_loaded(room.table))
    assert [chair.step for chair in table.chairs] == [chair.step for chair in listed.chairs] == [None, step]
    assert (listed.sealed, listed.wants) == (False, 0)


def test_it_has_a_clock_unless_its_player_wants_none():
    assert at_her_turn().view().table.clock
    assert not at_her_turn(clock=False).view().table.clock


def test_it_has_no_hints():
    room = at_her_turn()
    game = room.table.game
    hint = partial(moves.position_for_hint, player=AYŞE.id, deal=game.dealing.id, ply=game.deal.ply)
    assert refusal(room.step, hint) == "no_hints"


def test_the_regular_plays_at_its_step_and_a_stand_in_as_easy():
    room = at_her_turn(8)
    room.wait()
    assert room.table.chairs[0].occupant.held
    room.move(by_computer=True)
    assert strength_asked(room) == ("medium", 8)
    room.move(by_computer=True)
    assert strength_asked(room) == ("easy", None)


def test_nobody_can_take_a_chair_even_after_its_player_has_left():
    room = at_her_turn()
    room.leave(AYŞE)
    room.play()
    assert room.table.phase == "between"
    assert not any(chair.replaceable for chair in room.view().table.chairs)
    assert {refusal(room.sit, BARAN, chair) for chair in (0, 1, None)} == {"chair_taken"}


def test_a_rematch_is_with_the_same_regular_and_the_setup_cannot_be_changed():
    room = climbed(4, "lost")
    assert [seat.step for seat in room.change.ended_deal.seats] == [None, 4]
    assert [step_beaten(room.kept[0], stint) for stint in room.kept[0].stints] == [0, 0]
    assert refusal(room.act, AYŞE, asked.Configure, setup=setup("C", target=51)) == "wrong_phase"
    room.ready(AYŞE)
    assert (room.table.phase, room.table.game.spec.ladder) == ("playing", True)
    assert [stint.step for stint in room.table.game.stints] == [None, 4]


def test_a_win_earns_the_step_unless_a_stand_in_played_most_of_it():
    def come_back_late(room):
        room.leave(AYŞE)
        while max(room.table.game.match.totals) < 80 and room.table.in_game:
            room.play() if room.table.phase == "playing" else room.wait()
        if room.table.in_game:
            room.act(AYŞE, asked.Reclaim)
        return play_match(room)

    own, lent = (climbed(6, play=play).kept[0] for play in (play_match, come_back_late))
    assert [step_beaten(result, result.stints[0]) for result in (own, lent)] == [6, 0]
