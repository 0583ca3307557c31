"""A lone player's pause, asked for by several tabs."""

import pytest

from pisti_protocol.from_browser import Pause
from pisti_table.domain.change import ms
from tests.services.games import setup
from tests.table.room import AYŞE, TIMING, Room

HELP, REVIEW = "a" * 16, "b" * 16


@pytest.fixture
def room():
    """Paused in Ayşe's turn by the tab with a review."""
    room = Room(setup("CCC"))
    while room.table.chair_in_turn.computer_plays:
        room.play(1)
    room.act(AYŞE, Pause, paused=True, tab=REVIEW)
    return room


def test_a_tab_ends_only_its_own_pause(room):
    room.act(AYŞE, Pause, paused=True, tab=HELP)
    room.act(AYŞE, Pause, paused=False, tab=HELP)
    room.act(AYŞE, Pause, paused=False)
    assert room.view().table.paused
    room.act(AYŞE, Pause, paused=False, tab=REVIEW)
    assert not room.view().table.paused


def test_a_pause_stops_the_players_own_stand_in_until_it_ends(room):
    room.act(AYŞE, Pause, paused=False, tab=REVIEW)
    room.wait()
    assert room.view().table.chairs[0].held
    room.act(AYŞE, Pause, paused=True, tab=HELP)
    plays = room.table.game.deal.plays
    room.move(by_computer=True)
    assert (room.table.game.deal.plays, room.table.clock.ask_computer_at) == (plays, None)
    room.act(AYŞE, Pause, paused=False, tab=HELP)
    assert room.table.clock.ask_computer_at
    room.move(by_computer=True)
    assert len(room.table.game.deal.plays) == len(plays) + 1


def test_playing_on_ends_every_pause(room):
    room.play(1)
    assert not room.view().table.paused


def test_a_pause_whose_tab_has_gone_keeps_the_table_until_its_limit_and_no_longer(room):
    paused_at = room.now
    room.present.clear()
    while room.view().table.paused:
        room.wait()
        assert not room.closed
    assert room.now == paused_at + ms(TIMING.pause_seconds)
    room.act(AYŞE, Pause, paused=True, tab=HELP)
    room.act(AYŞE, Pause, paused=False, tab=HELP)
    assert not room.view().table.paused
