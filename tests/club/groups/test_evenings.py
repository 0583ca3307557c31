"""A group's tournaments, as its members come and go."""

import pytest

from pisti_club.players import register
from pisti_club.subjects import PLAYER_DATA
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club_tournaments import Repeat
from tests.club.evening import Evening, refusal
from tests.club.groups.group import Group
from tests.club.members import guest
from tests.club.tournaments.test_moderation import ban
from tests.club.tournaments.test_series import START, ZONE, again, invited
from tests.table.room import AYŞE, BARAN, CEM, DEFNE, ECE

FALLS = {
    "removed": lambda group: group.set_role(AYŞE, BARAN, "removed"),
    "unmade": lambda group: group.set_role(AYŞE, BARAN, "member"),
    "left": lambda group: group.leave(BARAN),
    "deleted": lambda group: PLAYER_DATA.erase(group.connection, BARAN.id),
}


@pytest.fixture
def group(connection):
    group = Group(connection, AYŞE, BARAN, CEM, DEFNE)
    for keeper in (BARAN, CEM):
        group.set_role(AYŞE, keeper, "keeper")
    return group


def weekly(group, *people):
    repeat = Repeat(every_days=7, zone=ZONE)
    evening = Evening(group.connection, people, repeat, BARAN, starts_at=START, group=group.id, rounds=1)
    evening.id = evening.view.series
    return evening


def with_tools(evening):
    return {player for player, part in evening.state.parts.items() if part.organiser}


@pytest.mark.parametrize("fall", FALLS)
def test_the_present_keepers_run_it_and_its_series_outlasts_its_planner(group, fall):
    evening = weekly(group)
    assert with_tools(evening) == {AYŞE.id, BARAN.id, CEM.id}
    before = evening.state.version
    FALLS[fall](group)
    assert (with_tools(evening), evening.view.organiser) == ({AYŞE.id, CEM.id}, AYŞE)
    assert evening.state.version > before
    for other in map(guest, (BARAN, DEFNE)):
        assert refusal(evening.order, "delete", actor=other) == "not_keeper"
        assert refusal(evening.change, other, name="Benim") == "not_keeper"
    evening.change(guest(CEM), name="Cuma", onward=True)
    evening.order("skip", actor=guest(AYŞE))
    assert (evening.view.phase, evening.view.every_days, evening.view.plan.name) == ("gathering", 7, "Cuma")


def test_its_series_goes_on_under_its_planners_ban_and_ends_with_the_group(group):
    evening = weekly(group)
    ban(group.connection, BARAN)
    evening.order("skip", actor=guest(CEM))
    assert (evening.view.phase, evening.view.every_days) == ("gathering", 7)
    for person in (AYŞE, BARAN, CEM, DEFNE):
        group.leave(person)
    assert (evening.view.called_off, evening.view.every_days) == ("group_closed", None)
    assert with_tools(evening) == set()


def test_any_keeper_holds_it_again(group):
    evening = Evening(group.connection, [AYŞE, DEFNE], organiser=BARAN, group=group.id, rounds=1)
    evening.play_round()
    group.set_role(AYŞE, BARAN, "member")
    assert refusal(again, evening, BARAN) == "not_keeper"
    evening.id = again(evening, CEM)
    assert (evening.view.organiser, evening.view.plan.group) == (CEM, group.id)


def test_a_removed_member_is_out_of_coming_evenings_until_let_back(group):
    running = weekly(group, AYŞE, DEFNE)
    running.begin()
    coming, declined = weekly(group, AYŞE, DEFNE), weekly(group)
    declined.decline(DEFNE)
    assert invited(running, DEFNE)
    group.set_role(AYŞE, DEFNE, "removed")

    assert (coming.view.entrants, coming.head.entered, declined.view.declined) == (1, 1, [])
    assert invited(running, DEFNE) == []
    for answer in (coming.enter, coming.decline, weekly(group).enter):
        with pytest.raises(Refusal) as refused:
            answer(DEFNE)
        assert (refused.value.code, refused.value.reason) == ("removed", "group")
    running.enter(DEFNE)
    assert running.state.parts[DEFNE.id].state == "in"

    group.set_role(AYŞE, DEFNE, "member")
    coming.enter(DEFNE)
    assert coming.view.entrants == 2


def test_a_removed_member_gets_no_entry_by_bringing_a_guest_along(group):
    register.enrol(group.connection, [ECE])
    group.set_role(AYŞE, DEFNE, "removed")
    evening = weekly(group, ECE)
    PLAYER_DATA.hand_over(group.connection, ECE.id, DEFNE.id)
    assert evening.view.entrants == 0
