"""Whom a host removes and lets back, and who is told that they host."""

from functools import partial

import pytest

from pisti_protocol.from_browser import Configure, Fill, Readmit, Remove
from pisti_protocol.internal.invitations import Rekey, new_invite
from pisti_table.domain import rekeying
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, CEM, TABLE, Room, refusal, stored_and_loaded


def without_cem(private=True):
    room = Room(setup("HHH", private=private))
    room.sit(BARAN)
    room.sit(CEM)
    room.act(AYŞE, Remove, player=CEM.id)
    return room


@pytest.mark.parametrize("private", [False, True])
def test_the_host_alone_sees_whom_they_removed_and_can_let_them_back(private):
    room = without_cem(private)
    room.table = stored_and_loaded(room.table)
    assert (room.view(AYŞE).you.may_readmit, room.view(BARAN).you.may_readmit) == ([CEM], [])
    assert refusal(room.act, BARAN, Readmit, player=CEM.id) == "not_host"
    for _ in range(2):
        room.act(AYŞE, Readmit, player=CEM.id)
    room.sit(CEM)
    assert (room.view(AYŞE).you.may_readmit, room.envelope().removed) == ([], "")
    assert not private or room.table.invitation.removed == []


def test_a_guest_who_hosts_cannot_let_back_whom_the_inviter_removed():
    room = without_cem()
    room.leave(AYŞE)
    assert room.view(BARAN).you.may_readmit == []
    assert refusal(room.act, BARAN, Readmit, player=CEM.id) == "not_host"


def test_the_inviter_can_let_someone_back_on_a_later_evening():
    room = without_cem()
    room.leave(BARAN)
    room.leave(AYŞE)
    room.table.invitation.removed_guests = [CEM]
    room.reopen(AYŞE, 0)
    assert (room.view(AYŞE).you.may_readmit, room.table.invitation.removed_guests) == ([CEM], [])
    room.act(AYŞE, Readmit, player=CEM.id)
    room.sit(CEM)


def test_a_new_link_is_open_to_those_who_were_removed():
    room = without_cem()
    room.step(partial(rekeying.rekey, order=Rekey(table=TABLE, invite=new_invite(), revision=1)))
    assert refusal(room.sit, CEM, with_key=False) == "private_table"
    room.sit(CEM)
    assert room.table.invitation.removed == []


def test_a_removed_guests_name_follows_a_rename_and_goes_with_their_data():
    room = without_cem()
    room.rename(CEM, "Cemil", 1)
    assert [guest.name for guest in room.view(AYŞE).you.may_readmit] == ["Cemil"]
    room.rename(CEM, "", 2, deleted=True)
    assert room.view(AYŞE).you.may_readmit == []
    assert "Cem" not in repr(room.table)


@pytest.mark.parametrize("then", ["sets the table", "starts a game"])
def test_whoever_the_table_falls_to_is_told_until_they_have_acted_as_its_host(then):
    room = without_cem(private=False)
    assert not room.view(AYŞE).you.new_host
    room.leave(AYŞE)
    assert room.view(BARAN).you.new_host
    room.act(BARAN, Configure, setup=setup("HHC")) if then == "sets the table" else room.act(BARAN, Fill)
    assert not room.view(BARAN).you.new_host


def test_the_first_guest_to_come_by_a_link_is_told_that_they_host_and_the_inviter_is_not():
    room = Room(setup("HHH", private=True))
    room.leave(AYŞE)
    room.reopen(BARAN, 1)
    assert room.view(BARAN).you.new_host
    room.sit(AYŞE)
    assert [room.view(person).you.new_host for person in (AYŞE, BARAN)] == [False, False]
