"""A table that is a group's."""

from functools import partial

import pytest

from pisti_gateway.http.inviting import send_invitation
from pisti_protocol.errors import Refusal
from pisti_protocol.from_browser import Configure, Fill, Remove
from pisti_protocol.internal.invitations import Rekey, new_invite
from pisti_table import views
from pisti_table.domain import rekeying
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, CEM, TABLE, Room, refusal

GROUP = "a" * 16


def tell(room, *removed):
    kept = room.table.invitation
    order = Rekey(
        table=TABLE, invite=new_invite() if removed else kept.invite, revision=kept.revision + 1, group=GROUP
    )
    order.removed = [person.id for person in removed]
    room.step(partial(rekeying.rekey, order=order))


def kept(others="HHH", **options):
    room = Room(setup(others, private=True, **options))
    tell(room)
    return room


def test_it_stays_private_and_what_a_host_does_lasts_for_the_sitting():
    room = kept()
    before = room.table.invitation.model_copy(deep=True)
    assert refusal(room.act, AYŞE, Configure, setup=setup("HHH")) == "private_table"
    room.sit(CEM)
    room.act(AYŞE, Remove, player=CEM.id)
    room.act(AYŞE, Configure, setup=setup("H", private=True))
    assert room.table.invitation == before
    room.leave(AYŞE)
    room.reopen(CEM, None)
    view = room.view(CEM)
    assert (view.table.group, len(view.table.chairs), view.you.new_host) == (GROUP, 4, False)


def test_a_computer_that_only_filled_a_chair_gives_it_to_a_member_in_the_middle_of_a_match():
    room = kept(target=101)
    room.act(AYŞE, Fill)
    room.play()
    room.ready(AYŞE)
    room.play(5)
    room.sit(BARAN)
    assert room.view(BARAN).you.hand
    result = room.play_game()
    assert (result.ending, result.stints[-1].player, len(result.stints)) == ("finished", BARAN, 5)
    room.sit(CEM)
    assert sum(bool(chair.player) for chair in room.table.chairs) == 3


def test_someone_whom_the_group_removes_plays_the_game_out_and_no_other():
    room = kept("HHC")
    room.sit(CEM)
    tell(room, CEM)
    assert (room.table.find(CEM.id), refusal(room.sit, CEM)) == (None, "removed")
    tell(room)
    room.sit(CEM)
    room.sit(BARAN)
    tell(room, BARAN)
    assert {stint.outcome for stint in room.play_game().stints} <= {"won", "lost", "drawn"}
    room.ready(AYŞE, CEM, BARAN)
    assert (room.table.phase, room.table.find(BARAN.id)) == ("finished", None)


@pytest.mark.parametrize("group", [GROUP, None])
def test_someone_removed_who_plays_the_game_out_is_not_shown_the_new_way_in(group):
    room = Room(setup("HCC", private=True))
    room.sit(BARAN)
    room.play(2)
    order = Rekey(table=TABLE, invite=new_invite(), revision=1, group=group, removed=[BARAN.id])
    room.step(partial(rekeying.rekey, order=order))
    for go_on in (partial(room.play, 1), room.play_game):
        go_on()
        assert (room.view(AYŞE).you.invite, room.view(BARAN).you.invite) == (order.invite, None)


async def test_nor_can_they_send_it_to_a_friend():
    room = kept("HCC")
    room.sit(BARAN)
    tell(room, BARAN)
    with pytest.raises(Refusal, match="removed"):
        await send_invitation(None, BARAN, CEM.id, views.summary(room.table))


def test_a_removed_host_cannot_stay_by_setting_the_table():
    room = kept("HCC")
    room.sit(BARAN)
    tell(room, AYŞE)
    room.play_game()
    room.act(AYŞE, Configure, setup=setup("HCC", private=True))
    assert room.table.find(AYŞE.id) is None


def test_an_invitation_remembers_the_menus_line_up_under_a_fill():
    room = Room(setup("HCH", private=True))
    room.act(AYŞE, Fill)
    invitation = room.table.invitation
    assert (invitation.setup.others, invitation.unfilled) == (setup("CCC").others, setup("HCH").others)
    room.play_game()
    room.act(AYŞE, Configure, setup=setup("CCH", private=True))
    assert (room.table.invitation.filled, room.table.invitation.unfilled) == (False, None)
