"""A guest's seat goes with them to their account."""

import pytest

from pisti_lobby.roll import inherited_order
from pisti_protocol.from_browser import Remove
from pisti_table import views
from pisti_table.storage import codec
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, CEM, ECE, ReservedRoom, Room, refusal, stint_of
from tests.table.test_rated import dealt
from tests.table.test_reserved import ORDER


def test_the_account_plays_on_with_the_guests_hand_in_a_game_that_stays_unrated():
    room = dealt(accounts=[AYŞE])
    room.play(9)
    hand = room.view(BARAN).you.hand
    for _ in range(2):
        room.bring_along(BARAN, ECE)
    assert (room.view(ECE).you.hand, room.view(BARAN).you) == (hand, None)
    result = room.play_game()
    assert (result.rated, stint_of(result, ECE).turns, stint_of(result, ECE).stood_in) == (False, 24, [])
    room.ready(AYŞE, ECE)
    assert room.table.game.spec.rated


def test_nothing_of_the_guest_is_left_and_the_account_hosts_with_its_wins():
    room = Room(setup("H", private=True))
    room.sit(BARAN)
    while not room.table.tally.get(AYŞE.id):
        room.ready(AYŞE, BARAN)
        room.play_game()
    room.bring_along(AYŞE, ECE)
    table = room.view(ECE).table
    assert (table.chairs[table.host].player, table.chairs[table.host].wins) == (ECE, 1)
    assert (room.table.invitation.host, room.change.invitation_used) == (ECE.id, True)
    assert AYŞE.id.encode() not in codec.encode_state(room.table).replace(
        b'"socket":"' + AYŞE.id.encode(), b""
    )


def test_a_removed_guests_account_is_removed_and_a_lapsed_ones_needs_no_key():
    room = Room(setup("HHH", private=True))
    for person in (BARAN, CEM):
        room.sit(person)
    room.act(AYŞE, Remove, player=BARAN.id)
    room.drop(CEM)
    room.wait()
    assert {BARAN.id, CEM.id} < set(views.summary(room.table).named)
    room.bring_along(BARAN, ECE)
    assert (refusal(room.sit, ECE), room.table.invitation.removed) == ("removed", [ECE.id])
    member = CEM.model_copy(update={"id": "9" * 16})
    room.bring_along(CEM, member)
    room.sit(member, with_key=False)


def test_an_account_that_was_removed_gets_no_seat_from_a_guest():
    room = Room(setup("HHH"))
    for person in (BARAN, ECE):
        room.sit(person)
    room.act(AYŞE, Remove, player=ECE.id)
    room.bring_along(BARAN, ECE)
    assert [chair.player for chair in room.table.chairs] == [AYŞE, None, None, None]


@pytest.mark.parametrize("others", ["HHH", "HCH"])
def test_an_account_that_sits_at_the_same_table_keeps_its_own_chair_and_hosts(others):
    room = Room(setup(others))
    room.sit(BARAN, 1)
    room.sit(ECE, 3)
    room.bring_along(AYŞE, ECE)
    assert ([seat for seat, _ in room.table.seated()], room.table.host) == ([1, 3], 3)


@pytest.mark.parametrize("people", [[AYŞE, BARAN, None, None], [ECE, BARAN, None, None]])
@pytest.mark.parametrize("claimed", [True, False])
def test_a_reserved_chair_goes_along_and_one_in_play_outranks_the_accounts_unclaimed_one(people, claimed):
    room = ReservedRoom(ORDER.model_copy(update={"people": people}))
    if claimed:
        room.sit(BARAN)
    for _ in range(2):
        room.bring_along(BARAN, ECE)
    room.sit(ECE)
    assert room.view(ECE).you.seat == (1 if claimed or ECE not in people else 0)
    assert stint_of(room.play_game(), ECE).stood_in == []


def test_of_two_tables_the_player_stays_at_the_one_that_would_cost_more_to_leave():
    def seat(room, asked):
        summary = views.summary(room.table)
        return summary, summary.occupancies[0].model_copy(update={"asked": asked})

    def guests_stays(guests, heirs, guest_asked):
        return inherited_order(seat(guests, guest_asked), seat(heirs, 50)) > 50

    waiting, playing, rated = Room(setup("H")), dealt(accounts=()), dealt()
    assert guests_stays(playing, waiting, 10)
    assert not guests_stays(waiting, playing, 90)
    assert not guests_stays(playing, rated, 90)
    summary, held = seat(dealt("C"), 50)
    for at_stake in (False, True):
        alone = summary.model_copy(update={"at_stake": at_stake}), held
        assert inherited_order(seat(playing, 10), alone) > 50
    assert [guests_stays(playing, playing, asked) for asked in (10, 90)] == [False, True]
