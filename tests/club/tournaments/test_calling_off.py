"""Tournaments to which nobody comes: their links say what became of them, and they cost next to nothing."""

import pytest
from sqlalchemy import func, select

from pisti_club.clock import DAY, MINUTE, now
from pisti_club.tournaments import commands, tables
from pisti_club.tournaments.model import phases
from tests.club.evening import NINE, Evening, refusal
from tests.table.room import AYŞE, PEOPLE


def rows(connection, table):
    return connection.scalar(select(func.count()).select_from(table))


def test_a_set_time_with_nobody_waits_half_an_hour_and_then_says_that_it_was_called_off(connection):
    evening = Evening(connection, [], starts_at=(start := now() + MINUTE))
    evening.wait()
    assert (evening.view.phase, evening.view.waiting, evening.state.remaining_ms) == ("gathering", True, None)
    assert evening.head.due == start + 30 * MINUTE
    evening.wait()
    assert (evening.view.phase, evening.view.called_off) == ("finished", "nobody")


def test_one_that_waits_for_players_starts_when_one_joins(connection):
    evening = Evening(connection, [], starts_at=now())
    evening.wait()
    evening.enter(AYŞE)
    assert phases.is_due(evening.head, evening.now)
    evening.wait()
    assert evening.view.phase == "playing"


@pytest.mark.parametrize(
    ("end", "reason"), [(Evening.wait, "lapsed"), (lambda e: e.order("delete"), "deleted")]
)
def test_one_that_is_never_started_says_why_for_thirty_days(connection, end, reason):
    evening = Evening(connection, [AYŞE])
    end(evening)
    commands.forget_unplayed(connection, evening.now + 29 * DAY)
    assert (evening.view.phase, evening.view.called_off, rows(connection, tables.decks)) == (
        "finished",
        reason,
        0,
    )
    commands.forget_unplayed(connection, evening.now + 31 * DAY)
    assert refusal(lambda: evening.view) == "no_event"


def test_computers_play_one_table_for_one_round_if_nobody_comes(connection):
    evening = Evening(connection, [AYŞE], rounds=12)
    assert len(evening.play_round(absent=[AYŞE])) == 1
    assert (evening.view.phase, evening.view.waiting, evening.state.remaining_ms) == ("break", True, None)
    evening.wait()
    assert (evening.view.phase, evening.view.round) == ("finished", 1)


def test_it_goes_on_after_such_a_round_when_someone_says_that_they_are_here(connection):
    evening = Evening(connection, PEOPLE)
    evening.play_round(absent=PEOPLE)
    evening.enter(AYŞE)
    evening.wait()
    assert (evening.view.phase, evening.view.round) == ("playing", 2)


def test_tables_of_computers_open_as_soon_as_someone_has_come(connection):
    evening = Evening(connection, [AYŞE])
    [room] = evening.begin()
    assert evening.open_tables() == []
    evening.check({room.table.id: "attended"})
    assert phases.is_due(evening.head, evening.now)
    assert len(evening.open_tables()) == 3


def test_what_nobody_played_is_not_kept(connection):
    unplayed = Evening(connection, [AYŞE], rounds=12, deals=6)
    unplayed.begin()
    unplayed.order("end")
    unplayed.open_tables()
    assert (rows(connection, tables.decks), rows(connection, tables.tables)) == (0, 0)
    played = Evening(connection, NINE[:8], rounds=12)
    played.play_round()
    played.order("end")
    commands.forget_unplayed(connection, now() + 31 * DAY)
    assert (rows(connection, tables.tournaments), rows(connection, tables.decks)) == (1, 1)
    assert played.view.decks_scored == 1


def test_someone_who_left_before_their_first_seat_is_soon_forgotten(connection):
    evening = Evening(connection, PEOPLE[:2])
    evening.withdraw(AYŞE)
    commands.forget_unplayed(connection, now() + 11 * MINUTE)
    assert (rows(connection, tables.entrants), evening.view.entrants) == (1, 1)
