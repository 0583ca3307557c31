"""Bans, blocks and moderators' orders at a tournament."""

import pytest

from pisti_club.accounts import records as accounts
from pisti_club.clock import now
from pisti_club.friends import ties
from pisti_club.moderation import log, sanctions
from pisti_club.tournaments import lists
from pisti_protocol.internal.to_club import Sanction, Tie
from pisti_protocol.internal.to_club_tournaments import AskList
from tests.club.evening import NINE, Evening, refusal
from tests.club.members import caller, guest
from tests.table.room import AYŞE, BARAN, CEM, PEOPLE

MODERATOR = NINE[8]


@pytest.fixture
def moderator(connection):
    credential = accounts.create(connection, caller(guest(MODERATOR)), "Bekçi", "hash").credential
    accounts.set_moderator(connection, MODERATOR.id, True)
    return credential


def ban(connection, person):
    sanctions.impose(connection, Sanction(kind="ban", target=person.id, seconds=600), person.id)


def test_a_banned_player_is_off_the_board_until_the_ban_is_lifted(connection):
    evening = Evening(connection, NINE[:8])
    evening.play_round()
    before = evening.view.standings
    ban(connection, leader := before[0].players[0])
    after = evening.view.standings
    assert ([place.players for place in after], after[0].rank) == ([place.players for place in before[1:]], 1)
    sanctions.lift(connection, "ban", leader.id)
    assert evening.view.standings == before


def test_a_banned_player_gets_no_seat_and_no_place_in_the_result(connection):
    evening = Evening(connection, NINE[:8])
    evening.play_round()
    ban(connection, AYŞE)
    assert AYŞE not in [person for room in evening.play_round() for person in room.people]
    sanctions.lift(connection, "ban", AYŞE.id)
    assert (evening.view.places, lists.placings(connection, AYŞE.id, None, 0)) == (7, [])


def test_a_list_counts_the_entrants_that_the_page_shows(connection):
    evening = Evening(connection, NINE[:3], listed=True)
    ban(connection, NINE[0])
    found = lists.for_reader(connection, AskList(reader=NINE[1].id), now())
    assert [each.entrants for each in (evening.view, *found.listed, *found.own)] == [2, 2, 2]


def test_a_banned_organisers_tournament_leaves_the_lobby(connection):
    _, operators = (Evening(connection, [], organiser=who, listed=True) for who in (AYŞE, None))
    ban(connection, AYŞE)
    assert [each.id for each in lists.for_reader(connection, AskList(reader=None), now()).listed] == [
        operators.id
    ]


def test_a_blocked_players_request_to_be_a_partner_does_not_arrive(connection):
    evening = Evening(connection, PEOPLE, pairing="fixed")
    ties.change(connection, Tie(player=AYŞE, other=BARAN.id, change="block"))
    for asker in (BARAN, CEM):
        evening.enter(asker, AYŞE)
    parts = evening.state.parts
    assert (parts[AYŞE.id].asking, parts[BARAN.id].asked) == ([CEM], AYŞE)


def test_only_a_moderator_strikes_a_finished_line_or_resets_the_name(connection, moderator):
    evening = Evening(connection, NINE[:8], organiser=AYŞE, rounds=1, name="Kaba söz")
    evening.play_round()
    winner, second = (place.players[0] for place in evening.view.standings[:2])
    for kind in ("remove", "reset_name"):
        assert refusal(evening.order, kind, winner, guest(AYŞE)) == "not_moderator"
        for _ in range(2):
            evening.order(kind, winner, moderator)
    [placing] = lists.placings(connection, second.id, second.id, 0)
    assert (placing.rank, placing.places, placing.name) == (1, 7, "Pişti")
    assert lists.placings(connection, winner.id, None, 0) == []
    assert sorted((each.kind, each.title) for each in log.latest(connection).entries if each.moderator) == [
        ("event_reset_name", "Kaba söz"),
        ("event_strike", "Kaba söz"),
    ]


def test_the_orders_of_moderators_and_the_operator_are_logged_and_an_organisers_are_not(
    connection, moderator
):
    players, operators = Evening(connection, PEOPLE, organiser=AYŞE), Evening(connection, [])
    players.order("remove", BARAN, guest(AYŞE))
    assert refusal(players.order, "remove", CEM, guest(BARAN)) == "not_organiser"
    players.order("remove", CEM, moderator)
    operators.order("delete")
    assert {
        (each.kind, each.moderator and each.moderator.id, each.player and each.player.id, each.about)
        for each in log.latest(connection).entries
    } == {
        ("event_add", None, None, operators.id),
        ("event_remove", MODERATOR.id, CEM.id, players.id),
        ("event_delete", None, None, operators.id),
    }
