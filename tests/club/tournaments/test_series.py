"""A player's weekly tournament: changing it, stopping it, holding it again, and finding the next."""

import pytest

from pisti_club.clock import DAY, HOUR, now
from pisti_club.friends import ties
from pisti_club.subjects import PLAYER_DATA
from pisti_club.tournaments import dates, lists, planning
from pisti_protocol.events import EventAgain
from pisti_protocol.internal.to_club import Tie
from pisti_protocol.internal.to_club_tournaments import AskList, HoldAgain, Repeat
from tests.club.evening import Evening, refusal
from tests.club.members import guest
from tests.club.tournaments.test_moderation import ban
from tests.table.room import AYŞE, BARAN, CEM, DEFNE, ECE, PEOPLE

ZONE, WEEK = "Asia/Tokyo", 7 * DAY
START = now() + 3 * DAY


@pytest.fixture
def weekly(connection):
    """By the series' link, so it is always the one that is on or next."""
    evening = Evening(
        connection, PEOPLE[:4], Repeat(every_days=7, zone=ZONE), AYŞE, starts_at=START, rounds=1
    )
    evening.id = evening.view.series
    return evening


def name_and_time(evening):
    return evening.view.plan.name, evening.view.plan.starts_at


def again(evening, by=AYŞE, **wish):
    ask = HoldAgain(tournament=evening.id, organiser=by, again=EventAgain(**wish))
    return planning.hold_again(evening.connection, ask, 0, evening.now).event


def invited(evening, person, later=0):
    found = lists.for_reader(evening.connection, AskList(reader=person.id), evening.now + later)
    return [each.id for each in found.invited]


@pytest.mark.parametrize("moved", [-DAY, HOUR])
def test_a_change_for_this_week_leaves_the_next_as_it_was(weekly, moved):
    weekly.change(guest(AYŞE), name="Final", starts_at=START + 2 * moved)
    weekly.change(guest(AYŞE), name="Büyük final", starts_at=START + moved)
    assert (name_and_time(weekly), weekly.head.due) == (("Büyük final", START + moved), START + moved)
    assert weekly.view.entrants == 4
    weekly.order("skip", actor=guest(AYŞE))
    assert name_and_time(weekly) == ("Gece", START + WEEK)


def test_a_change_from_now_on_holds_for_what_it_names(weekly):
    weekly.change(starts_at=START + DAY)
    weekly.change(name="Kupa", onward=True)
    weekly.order("skip")
    assert name_and_time(weekly) == ("Kupa", START + WEEK)
    # To before the one that was skipped.
    weekly.change(starts_at=START - DAY, onward=True)
    weekly.order("skip")
    assert name_and_time(weekly) == ("Kupa", START - DAY + WEEK)


def test_changes_that_are_refused(weekly):
    assert refusal(weekly.change, guest(BARAN), name="Benim") == "not_organiser"
    assert refusal(weekly.change, name=" ") == "empty_text"
    assert {refusal(weekly.change, starts_at=now() + days * DAY) for days in (-1, 91)} == {"bad_time"}
    untimed = Evening(weekly.connection, [AYŞE])
    assert refusal(untimed.change, weekly=ZONE) == "bad_time"
    assert refusal(untimed.change, starts_at=START, weekly="../Mars") == "bad_time"
    untimed.begin()
    assert refusal(untimed.change, name="Geç") == "wrong_phase"


def test_a_stopped_series_holds_its_last_and_goes_on_again_under_the_same_link(weekly):
    weekly.order("stop")
    weekly.change(weekly=ZONE)
    assert (weekly.view.every_days, weekly.view.series) == (7, weekly.id)
    weekly.order("stop")
    weekly.play_round()
    assert (weekly.view.phase, weekly.view.next, weekly.view.every_days) == ("finished", None, None)
    made = again(weekly, starts_at=START + DAY, weekly=ZONE)
    assert (weekly.view.id, weekly.view.every_days) == (made, 7)


def test_a_series_stops_once_nobody_has_come_three_times_in_a_row(weekly):
    def nobody_comes():
        weekly.wait()
        weekly.wait()

    weekly.away = PEOPLE
    nobody_comes()
    weekly.away = []
    weekly.enter(BARAN)
    weekly.play_round()
    nobody_comes()
    weekly.order("skip")
    nobody_comes()
    assert weekly.view.phase == "gathering"
    nobody_comes()
    assert (weekly.view.called_off, weekly.view.next, weekly.view.every_days) == ("nobody", None, None)


def test_a_series_counts_as_one_of_five_and_cannot_be_multiplied(weekly):
    for _ in range(3):
        weekly.enter(BARAN)
        weekly.begin()
        weekly.id = weekly.view.next.event if weekly.view.next else None
    assert weekly.id is None
    for _ in range(4):
        Evening(weekly.connection, [], organiser=AYŞE)
    assert refusal(Evening, weekly.connection, [], organiser=AYŞE) == "list_full"


def test_weeks_are_skipped_only_so_far_ahead(weekly):
    for _ in range(12):
        weekly.order("skip")
    assert refusal(weekly.order, "skip") == "bad_time"


@pytest.mark.parametrize("fate", [ban, lambda connection, person: PLAYER_DATA.erase(connection, person.id)])
def test_a_series_ends_with_the_evening_that_its_banned_or_deleted_organiser_had_planned(weekly, fate):
    fate(weekly.connection, AYŞE)
    weekly.play_round()
    assert (weekly.view.decks_scored, weekly.view.next, weekly.view.every_days) == (1, None, None)


def test_a_series_goes_along_with_its_organiser_to_their_account(weekly):
    weekly.enter(ECE)
    PLAYER_DATA.hand_over(weekly.connection, AYŞE.id, ECE.id)
    weekly.order("skip", actor=guest(ECE))
    assert (weekly.view.organiser, weekly.view.every_days) == (ECE, 7)


def test_regulars_find_the_next_until_they_answer_or_stay_away_for_weeks(weekly):
    weekly.order("remove", DEFNE)
    weekly.play_round()
    assert [invited(weekly, each) for each in PEOPLE] == [[], [weekly.view.id], [weekly.view.id], [], []]
    assert invited(weekly, BARAN, later=36 * DAY) == []
    weekly.enter(BARAN)
    weekly.decline(CEM)
    assert invited(weekly, BARAN) == invited(weekly, CEM) == []
    weekly.order("skip")
    assert invited(weekly, CEM) == [weekly.view.id]
    ties.change(weekly.connection, Tie(player=CEM, other=AYŞE.id, change="block"))
    assert invited(weekly, CEM) == []


def test_the_same_again_has_the_whole_plan_and_is_found_by_those_who_played(connection):
    evening = Evening(connection, PEOPLE[:4], organiser=AYŞE, rounds=1, pairing="fixed", bluff=True)
    assert refusal(again, evening) == "wrong_phase"
    evening.play_round()
    assert refusal(again, evening, BARAN) == "not_organiser"
    plan, made = evening.view.plan, again(evening, starts_at=START)
    assert again(evening) == evening.view.next.event == made
    assert (invited(evening, BARAN), invited(evening, ECE)) == ([made], [])
    evening.id = made
    assert (evening.view.plan, evening.view.entrants) == (plan.model_copy(update={"starts_at": START}), 0)


def test_a_calendar_hears_of_each_change_and_of_nothing_else(weekly):
    def entries(link):
        found = dates.for_calendar(weekly.connection, link, now()).dates
        return [(each.plan.starts_at, each.edits, each.called_off) for each in found]

    first = weekly.view.id
    weekly.enter(ECE)
    weekly.change(name="Gece", starts_at=START)
    assert entries(first) == [(START, 0, False)]
    weekly.change(starts_at=START + HOUR)
    weekly.order("skip")
    assert entries(first) == [(START + HOUR, 2, True)]
    assert entries(weekly.id) == [(START + WEEK, 0, False), *entries(first)]


def test_only_a_listed_tournament_of_an_organiser_in_good_standing_has_a_poster(weekly):
    listed = Evening(connection := weekly.connection, [], organiser=AYŞE, listed=True)
    assert dates.poster(connection, listed.id, ZONE).name == "Gece"
    assert refusal(dates.poster, connection, weekly.id, ZONE) == "no_event"
    ban(connection, AYŞE)
    assert refusal(dates.poster, connection, listed.id, ZONE) == "no_event"
