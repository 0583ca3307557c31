"""Making a tournament, its series, and its place in the lobby."""

import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

from pisti_club.clock import DAY, MINUTE, now
from pisti_club.db.database import Database
from pisti_club.tournaments import lists, views
from pisti_club.tournaments.model.series import Series
from pisti_protocol.internal.to_club_tournaments import AskList, AskState, Repeat
from tests.club.evening import Evening, refusal
from tests.table.room import AYŞE, BARAN, PEOPLE

WEEKLY = Repeat(every_days=7, zone="Europe/Istanbul")


def test_a_series_has_one_link_and_code_that_lead_to_the_one_that_is_on_or_next(connection):
    evening = Evening(connection, PEOPLE, WEEKLY, starts_at=(start := now() + DAY), rounds=1)
    link, code = evening.view.series, evening.view.code

    def led_to():
        view = views.state(connection, AskState(tournament=link), now()).view
        assert lists.by_code(connection, code).event == view.id
        return view

    rooms = evening.begin()
    assert led_to().id == evening.id
    evening.play(rooms)
    following = led_to()
    assert (following.plan.starts_at, following.every_days, following.entrants) == (start + 7 * DAY, 7, 0)
    assert (evening.view.phase, evening.view.next.event) == ("finished", following.id)

    evening.id = following.id
    evening.order("skip")
    assert (evening.view.called_off, led_to().plan.starts_at) == ("skipped", start + 14 * DAY)
    evening.id = led_to().id
    evening.wait()
    evening.wait()
    assert (evening.view.called_off, led_to().plan.starts_at) == ("nobody", start + 21 * DAY)
    evening.id = link
    evening.order("delete")
    assert (evening.view.called_off, evening.view.next) == ("deleted", None)
    assert refusal(lists.by_code, connection, code) == "wrong_code"


def test_a_series_keeps_its_hour_in_its_own_zone_even_after_the_clocks_have_skipped_it():
    def hours(zone):
        start = round(datetime(2027, 3, 21, 2, 30, tzinfo=ZoneInfo(zone)).timestamp() * 1000)
        series, found = Series("0" * 16, 7, zone, start), []
        for _ in range(40):
            start = series.start_after(start)
            found.append(f"{datetime.fromtimestamp(start / 1000, ZoneInfo(zone)):%a %H:%M}")
        return found

    assert hours("Europe/Berlin") == ["Sun 03:30", *["Sun 02:30"] * 39]
    assert set(hours("Asia/Tokyo")) == {"Sun 02:30"}


def test_the_lobby_shows_the_sooner_first_and_the_operators_in_its_last_hour(connection):
    def listed(minutes, people=(), organiser=AYŞE):
        starts_at = minutes and now() + minutes * MINUTE
        return Evening(connection, people, organiser=organiser, starts_at=starts_at, listed=True).id

    next_week, operators_later = listed(7 * 24 * 60, [BARAN]), listed(6 * 24 * 60, organiser=None)
    by_word, soon, operators_soon = listed(None), listed(10), listed(50, organiser=None)
    shown = lists.for_reader(connection, AskList(reader=None), now()).listed
    assert [each.id for each in shown] == [operators_soon, soon, by_word, operators_later, next_week]


def test_limits(connection):
    for when in (now() - DAY, now() + 91 * DAY):
        assert refusal(Evening, connection, [], starts_at=when) == "bad_time"
    assert refusal(Evening, connection, [], name="x" * 41) == "name_too_long"
    evening, *_ = [Evening(connection, [], organiser=AYŞE) for _ in range(5)]
    assert refusal(Evening, connection, [], organiser=AYŞE) == "list_full"
    assert (refusal(evening.order, "start"), refusal(evening.order, "skip")) == ("not_entered", "wrong_phase")
    evening.order("delete")
    assert Evening(connection, [], organiser=AYŞE).view.phase == "gathering"


async def test_two_copies_of_the_club_together_keep_the_limit_of_five(database):
    other = Database(database.engine.url)
    tries = (copy.write(Evening, [], organiser=AYŞE) for copy in (database, other) * 6)
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    other.engine.dispose()
    assert sorted(getattr(each, "code", "made") for each in outcomes) == ["list_full"] * 7 + ["made"] * 5
