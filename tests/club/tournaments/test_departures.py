"""Players who are deleted, and guests who are brought along."""

from pisti_club.clock import DAY, now
from pisti_club.subjects import PLAYER_DATA
from pisti_club.tournaments import decks, lists
from pisti_protocol.internal.to_club_tournaments import AboutEntrant, AskList
from tests.club.evening import NINE, Evening, refusal
from tests.table.room import AYŞE, BARAN, CEM, ECE, PEOPLE


def test_a_guest_who_has_played_and_an_account_that_has_joined_become_one_line(connection):
    evening = Evening(connection, PEOPLE[:4], pairing="fixed", organiser=AYŞE)
    evening.play_round()
    before = evening.place_of(AYŞE)
    evening.enter(ECE)
    PLAYER_DATA.hand_over(connection, AYŞE.id, ECE.id)
    after = evening.place_of(ECE)
    assert (after.score, after.rank, len(after.players), evening.view.lines) == (
        before.score,
        before.rank,
        2,
        2,
    )
    assert evening.view.organiser.id == ECE.id
    evening.play_round()
    assert evening.place_of(ECE).missed == 0


def test_a_guest_and_an_account_that_both_played_a_round_keep_the_worse_score(connection):
    evening = Evening(connection, NINE[:8], rounds=1, deals=2)
    evening.play_round()
    best, *_, worst = evening.view.standings
    heir = best.players[0]
    PLAYER_DATA.hand_over(connection, worst.players[0].id, heir.id)
    card = decks.score_card(connection, AboutEntrant(tournament=evening.id, player=heir.id))
    [placing] = lists.placings(connection, heir.id, None, 0)
    assert (evening.place_of(heir).score, len(card.lines)) == (worst.score, 2)
    assert (placing.rank, placing.places) == (evening.place_of(heir).rank, 7)


def test_a_guest_brought_along_in_mid_round_leaves_the_account_its_seat_and_both_rounds(connection):
    evening = Evening(connection, NINE[:8])
    evening.play_round()
    first = evening.place_of(AYŞE).score
    evening.enter(heir := NINE[8])
    rooms, seat = evening.begin(), evening.state.parts[heir.id].seat
    PLAYER_DATA.hand_over(connection, AYŞE.id, heir.id)
    assert evening.state.parts[heir.id].seat.table == seat.table
    evening.play(rooms, absent=[AYŞE])
    one, two = decks.score_card(connection, AboutEntrant(tournament=evening.id, player=heir.id)).lines
    assert (one.score, two.stood_in, two.seat, evening.view.lines) == (first, 0, seat.chair, 8)


def test_a_removal_comes_along_with_the_guest(connection):
    evening = Evening(connection, [AYŞE, BARAN])
    evening.order("remove", AYŞE)
    PLAYER_DATA.hand_over(connection, AYŞE.id, BARAN.id)
    assert (refusal(evening.enter, BARAN), evening.view.entrants) == ("removed", 0)


def test_a_deleted_player_keeps_a_nameless_line_only_where_they_had_a_seat(connection):
    running, waiting = Evening(connection, PEOPLE), Evening(connection, PEOPLE)
    running.play_round()
    PLAYER_DATA.erase(connection, AYŞE.id)
    place = running.place_of(AYŞE)
    assert (place.withdrawn, place.players[0].name, waiting.view.lines) == (True, "", 4)


def test_a_deleted_organisers_tournament_goes_on_or_its_entrants_are_told(connection):
    timed = Evening(connection, [BARAN], organiser=AYŞE, starts_at=now() + DAY)
    by_word, paused = (Evening(connection, people, organiser=AYŞE) for people in ([CEM], PEOPLE))
    unwanted = Evening(connection, [AYŞE], organiser=AYŞE, starts_at=now() + DAY, name="Ayşe'nin gecesi")
    paused.play_round()
    paused.order("pause")
    PLAYER_DATA.erase(connection, AYŞE.id)
    timed.wait()
    assert (timed.view.phase, paused.view.phase) == ("playing", "break")
    [told] = lists.for_reader(connection, AskList(reader=CEM.id), now()).past
    assert (told.id, told.called_off, told.plan.name) == (by_word.id, "organiser_left", "Gece")
    assert (unwanted.view.called_off, unwanted.view.plan.name) == ("organiser_left", "Pişti")
