import pytest

from pisti_club import inbox
from pisti_club.clock import DAY
from pisti_club.friends import ties
from pisti_club.groups import members, records, views
from pisti_club.invitations import records as invitations
from pisti_club.moderation import acts, log, reports, sanctions
from pisti_club.players import register
from pisti_club.subjects import PLAYER_DATA
from pisti_protocol.base import new_id, new_key
from pisti_protocol.groups import MOST_GROUPS
from pisti_protocol.http import Admission
from pisti_protocol.internal.to_club import FileReport, Moderate, Sanction, Tie
from pisti_protocol.internal.to_club_groups import ByMember
from pisti_protocol.moderation import Act, NewReport
from tests.club.evening import refusal
from tests.club.groups.group import Group
from tests.club.letters import invitation, invited
from tests.club.members import exported
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, CEM, DEFNE, ECE


def opens(connection, table):
    return invitations.find(connection, Admission(table=table.id, key=table.key))


def test_only_members_and_holders_of_the_present_link_read_a_group(connection):
    group = Group(connection, AYŞE, BARAN)
    old, table = group.key, group.table
    assert [group.view(who, key).role for who, key in ((BARAN, None), (CEM, old), (None, old))] == [
        "member",
        None,
        None,
    ]
    assert {refusal(group.view, CEM), refusal(group.view, None), refusal(group.join, CEM, new_key())} == {
        "no_group"
    }

    assert refusal(records.replace_link, connection, ByMember(**group.by(BARAN))) == "not_keeper"
    records.replace_link(connection, ByMember(**group.by(AYŞE)))
    assert (refusal(group.view, CEM, old), refusal(opens, connection, table)) == ("no_group", "no_table")
    assert group.view(BARAN).key == group.key


def test_keeping_a_table_adopts_its_link_and_its_people_once(connection):
    kept = invitation("HHC").model_copy(update={"removed": [ECE.id]})
    inbox.store(connection, [invited(kept)])
    register.enrol(connection, [ECE])
    ties.change(connection, Tie(player=CEM, other=BARAN.id, change="block"))
    group = Group(connection, BARAN, AYŞE, CEM, table=kept.table)

    assert group.roles(BARAN) == {"Baran": "founder", "Ayşe": "keeper", "Ece": "removed"}
    assert Group(connection, DEFNE, table=kept.table).id == group.id
    assert group.roles()["Defne"] == "member"
    assert refusal(Group, connection, ECE, table=kept.table) == "removed"
    assert invitations.of_host(connection, AYŞE.id).invitations == []
    (order,) = invitations.untold(connection)
    assert (order.invite, order.group, order.removed) == (kept.invite, group.id, [ECE.id])


def test_a_groups_table_never_lapses_and_no_letter_changes_its_setup(connection, monkeypatch):
    inbox.store(connection, [invited(kept := invitation("HHC"))])
    group = Group(connection, AYŞE, BARAN, table=kept.table)
    group.change(AYŞE, setup=setup("HHH", target=101))
    inbox.store(connection, [invited(kept)])
    later = invitations.now() + 400 * DAY
    monkeypatch.setattr(invitations, "now", lambda: later)
    assert opens(connection, group.table).setup == setup("HHH", target=101, private=True)
    assert invitations.expired(connection) == []


def test_only_the_founder_decides_who_keeps_and_the_removed_stay_out(connection):
    group = Group(connection, AYŞE, BARAN, CEM, DEFNE)
    table = group.table
    assert (
        refusal(group.set_role, BARAN, CEM, "removed")
        == refusal(group.change, BARAN, name="X")
        == "not_keeper"
    )
    group.set_role(AYŞE, BARAN, "keeper")
    assert {refusal(group.set_role, BARAN, *each) for each in ((AYŞE, "removed"), (CEM, "keeper"))} == {
        "not_keeper"
    }

    group.set_role(BARAN, CEM, "removed")
    group.leave(CEM)
    assert refusal(group.join, CEM) == refusal(group.view, CEM, group.key) == "removed"
    assert (refusal(opens, connection, table), group.table.removed) == ("no_table", [CEM.id])
    assert ("Cem" in group.roles(DEFNE), views.of_member(connection, CEM.id).own.groups) == (False, [])

    group.set_role(BARAN, CEM, "member")
    group.set_role(AYŞE, DEFNE, "founder")
    assert group.roles() == {"Defne": "founder", "Ayşe": "keeper", "Baran": "keeper", "Cem": "member"}
    assert group.table.removed == []


def test_a_group_outlives_its_founder_and_closes_with_its_last_member(connection):
    group = Group(connection, AYŞE, BARAN, CEM, DEFNE)
    table = group.table
    group.set_role(AYŞE, DEFNE, "keeper")
    group.change(AYŞE, notice="Ayşe'de, saat dokuzda")
    parts = exported(connection, AYŞE.id)
    assert [row["name"] for row in parts["groups"]] == ["Bizim masa"]
    assert parts["group_notices"][0]["notice"] == "Ayşe'de, saat dokuzda"

    PLAYER_DATA.erase(connection, AYŞE.id)
    assert (group.view(DEFNE).role, group.view(DEFNE).notice) == ("founder", None)
    sanctions.impose(connection, Sanction(kind="ban", target=BARAN.id, seconds=60), BARAN.id)
    group.leave(DEFNE)
    assert group.roles() == {"Cem": "founder"}
    group.leave(CEM)
    group.leave(BARAN)
    assert (records.find(connection, group.id), refusal(opens, connection, table)) == (None, "no_table")


@pytest.mark.parametrize(
    ("guests", "heirs", "kept"),
    [("founder", None, "founder"), ("removed", "member", "removed"), ("member", "keeper", "keeper")],
)
def test_a_guest_who_is_brought_along_brings_their_role(connection, guests, heirs, kept):
    group = Group(connection, CEM, AYŞE, *[BARAN] * bool(heirs))
    register.enrol(connection, [BARAN])
    for person, role in ((AYŞE, guests), (BARAN, heirs)):
        if role:
            group.set_role(CEM, person, role)
    PLAYER_DATA.hand_over(connection, AYŞE.id, BARAN.id)
    assert group.roles(CEM).keys() == {"Cem", "Baran"}
    assert (group.roles(CEM)["Baran"], group.table.removed) == (kept, [BARAN.id] * (kept == "removed"))


def test_someone_whom_the_founder_has_blocked_finds_no_group(connection):
    group = Group(connection, AYŞE)
    ties.change(connection, Tie(player=AYŞE, other=BARAN.id, change="block"))
    assert refusal(group.join, BARAN) == refusal(group.view, BARAN, group.key) == "no_group"


def test_the_limits_on_members_and_on_groups(connection, monkeypatch):
    own = [Group(connection, AYŞE) for _ in range(MOST_GROUPS)]
    other = Group(connection, BARAN, CEM)
    assert refusal(other.join, AYŞE) == "list_full"
    own[0].leave(AYŞE)
    monkeypatch.setattr(members, "MOST_MEMBERS", 3)
    other.join(AYŞE)
    assert refusal(other.join, DEFNE) == "group_full"


def test_a_notice_is_reported_against_its_writer_and_a_moderator_takes_it_down(connection):
    group = Group(connection, AYŞE, BARAN, CEM)
    group.set_role(AYŞE, BARAN, "keeper")
    group.change(BARAN, notice="Bahis burada")
    group.change(AYŞE, name="Cuma", notice="Bahis burada")

    def report(person):
        new = NewReport(kind="group_notice", player=person.id, room=group.id)
        reports.file(connection, FileReport(reporter=CEM, report=new), [])

    assert refusal(report, AYŞE) == "no_line"
    report(BARAN)
    act = Act(kind="reset_group", player=BARAN.id, room=group.id)
    acts.moderate(connection, Moderate(id=new_id(), moderator=None, act=act), acts.FromChat())

    ((quote,),) = (each.evidence for each in reports.oldest_open(connection).reports)
    assert (quote.text, quote.removed) == ("Bahis burada", True)
    assert (group.view(CEM).name, group.view(CEM).notice) == ("Pişti", None)
    assert [entry.removed for entry in log.latest(connection).entries] == ["Cuma · Bahis burada"]


@pytest.mark.parametrize(
    ("filled", "unfilled", "usual"),
    [(True, "HHH", "HHH"), (True, "HCH", "HCH"), (True, None, "HHH"), (False, None, "HCC")],
)
def test_a_kept_table_keeps_the_menus_computers_and_not_those_of_a_fill(connection, filled, unfilled, usual):
    kept = invitation("HCC")
    kept.filled, kept.unfilled = filled, unfilled and setup(unfilled).others
    inbox.store(connection, [invited(kept)])
    group = Group(connection, AYŞE, BARAN, table=kept.table)
    assert group.view(BARAN).setup == opens(connection, group.table).setup == setup(usual, private=True)


def test_a_ban_hides_a_notice_and_the_count_agrees_with_each_readers_list(connection):
    group = Group(connection, AYŞE, BARAN, CEM)
    group.set_role(AYŞE, BARAN, "keeper")
    group.change(BARAN, notice="Saat dokuzda")
    for seconds, notice, count in ((60, None, 2), (0, "Saat dokuzda", 3), (60, None, 2)):
        sanctions.impose(connection, Sanction(kind="ban", target=BARAN.id, seconds=seconds), BARAN.id)
        for reader, expected in ((AYŞE, 3), (CEM, count), (None, count)):
            view = group.view(reader, group.key)
            assert (view.notice and view.notice.text) == notice
            assert view.members == len(group.roles(reader)) == expected
        assert views.of_member(connection, CEM.id).own.groups[0].members == count
    group.change(AYŞE, notice="Saat dokuzda")
    assert group.view(CEM).notice.by == AYŞE
