"""A table that is a group's."""

from functools import partial

from pisti_protocol.from_browser import Configure, Fill, Remove
from pisti_protocol.internal.invitations import Rekey
from pisti_table.domain import rekeying
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, CEM, TABLE, Room, refusal

GROUP = "a" * 16


def tell(room, *removed):
    kept = room.table.invitation
    order = Rekey(table=TABLE, invite=kept.invite, revision=kept.revision + 1, group=GROUP)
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
