"""A private table opens again from its invitation."""

from functools import partial

import pytest

from pisti_protocol.errors import Refusal
from pisti_protocol.from_browser import ChangePartners, Configure, Fill, Remove
from pisti_protocol.internal.invitations import Rekey, new_invite
from pisti_table.domain import rekeying
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, CEM, TABLE, Room, refusal

EVENING = setup("HHC", private=True, target=101, rules="coffeehouse")


def closed():
    room = Room(EVENING)
    room.sit(CEM)
    room.act(AYŞE, Remove, player=CEM.id)
    room.leave(AYŞE)
    assert room.closed
    return room


def test_whoever_comes_first_waits_with_the_same_options_and_the_inviter_hosts_on_arriving():
    room = closed()
    last_version = room.table.version
    room.reopen(BARAN, 2)
    table = room.view(BARAN).table
    assert (table.options, table.host, table.phase) == (EVENING.options, 2, "waiting")
    assert [chair.kind for chair in table.chairs] == ["human", *EVENING.others]
    assert table.version > last_version
    with pytest.raises(Refusal, match="removed"):
        room.sit(CEM)
    room.sit(AYŞE, 0)
    assert room.table.host == 0


def test_a_guest_who_hosts_meanwhile_changes_nothing_that_lasts():
    room = closed()
    room.reopen(BARAN, 1)
    kept = room.table.invitation.model_copy(deep=True)
    room.act(BARAN, Configure, setup=setup("HHH"))
    room.act(BARAN, Configure, setup=setup("HH", private=True))
    assert room.table.invitation == kept
    room.sit(AYŞE)
    room.act(AYŞE, Configure, setup=setup("HHH", private=True))
    assert room.table.invitation.setup == setup("HHH", private=True)


def test_a_late_older_key_does_not_undo_a_newer_one():
    room, first, second = Room(EVENING), new_invite(), new_invite()
    for invite, revision in ((second, 2), (first, 1)):
        room.step(partial(rekeying.rekey, order=Rekey(table=TABLE, invite=invite, revision=revision)))
    assert room.view(AYŞE).you.invite == second


def filled_and_closed(*friends):
    room = Room(setup("HHH", private=True))
    for friend in friends:
        room.sit(friend)
    room.act(AYŞE, Fill)
    for person in (*friends, AYŞE):
        room.sit_elsewhere(person)
    assert room.closed
    return room


def test_the_link_keeps_the_line_up_that_the_inviter_filled_with_computers():
    room = filled_and_closed(BARAN)
    assert room.table.invitation.setup == setup("HCC", private=True)
    room.reopen(AYŞE, 0)
    assert [chair.kind for chair in room.table.chairs] == ["human", *setup("HCC").others]


def test_computers_that_only_filled_in_make_room_for_friends_and_start_no_game_unasked():
    room = filled_and_closed()
    room.reopen(BARAN, 0)
    assert room.table.phase == "waiting"
    room.sit(AYŞE, 2)
    room.ready(BARAN)
    assert (room.table.phase, room.table.staying()) == ("playing", {AYŞE.id, BARAN.id})
    assert refusal(room.sit, CEM, 1) == "chair_taken"


def test_the_link_keeps_new_partners_but_not_a_guests_computers():
    room = Room(setup("HCC", private=True))
    room.sit(BARAN)
    room.play_game()
    room.act(AYŞE, ChangePartners, change=True)
    assert room.table.invitation.setup.others == [chair.kind for chair in room.table.chairs[1:]]
    assert room.table.invitation.setup != setup("HCC", private=True)
    room = closed()
    room.reopen(BARAN, 1)
    room.act(BARAN, Fill)
    assert room.table.invitation.setup == EVENING
