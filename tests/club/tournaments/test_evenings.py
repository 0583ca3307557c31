"""Tournaments from their making to the profiles, with real tables but no site."""

from statistics import fmean

import pytest

from pisti_club.archive import totals
from pisti_club.clock import now
from pisti_club.tournaments import commands, decks, lists
from pisti_protocol.internal.to_club_tournaments import AboutDeck, AboutEntrant, AskList
from pisti_protocol.internal.to_table import Conduct
from tests.club.evening import NINE, Evening, refusal
from tests.table.room import AYŞE, BARAN, CEM, DEFNE, ECE, PEOPLE


def leads(rooms):
    """By player, each deal's margin less the mean of its cards, counted from the tables' own letters."""
    deals, found = [letter.deal for room in rooms for letter in room.letters if letter.deal], {}
    for deal in deals:
        same = [other for other in deals if other.record.deck == deal.record.deck]
        for seat, held in enumerate(deal.seats):
            margins = [
                each.sides[seat % 2].points - each.sides[1 - seat % 2].points for each in (deal, *same)
            ]
            if held.player:
                found.setdefault(held.player.id, []).append(margins[0] - fmean(margins[1:]))
    return found


def test_scores_are_margins_against_the_mean_and_absence_gains_nothing(connection):
    evening = Evening(connection, NINE[:8], deals=2)
    rooms = evening.play_round(absent=[BARAN])
    evening.enter(NINE[8])
    assert evening.place_of(NINE[8]).rank is None
    evening.withdraw(CEM)
    rooms += evening.play_round(absent=[BARAN])
    counted = leads(rooms)
    for person in NINE:
        own = counted[person.id]
        expected = sum(min(lead, 0) for lead in own) if person is BARAN else sum(own) - 5 * (4 - len(own))
        card = decks.score_card(connection, AboutEntrant(tournament=evening.id, player=person.id))
        assert evening.place_of(person).score == pytest.approx(expected, abs=0.021)
        assert evening.place_of(person).score == pytest.approx(sum(line.score for line in card.lines))
    view = evening.view
    merits = [(place.score, place.decks_won, -place.stood_in) for place in view.standings]
    assert [place.rank for place in view.standings] == [
        1 + sum(other > own for other in merits) for own in merits
    ]
    assert (view.phase, evening.place_of(BARAN).stood_in, evening.place_of(CEM).missed) == ("finished", 48, 2)
    assert totals.of_player(connection, AYŞE.id) == []

    [own], [strangers] = (lists.placings(connection, CEM.id, reader, 0) for reader in (ECE.id, None))
    assert (own.event, own.rank, own.places) == (evening.id, evening.place_of(CEM).rank, 9)
    assert view.standings[0].players[0] in own.winners
    assert (strangers.event, strangers.name, strangers.winners, strangers.rank) == (None, None, [], own.rank)


def test_letters_in_any_order_and_twice_count_once_and_a_deck_opens_only_with_the_last(connection):
    evening = Evening(connection, NINE[:8], deals=2)
    one, other = evening.begin()
    one.sit(one.people[0])
    for room in (one, other):
        room.play_game()
    evening.post([*one.letters, other.letters[1], *one.letters])
    assert (evening.view.phase, evening.view.decks_scored, evening.view.tables_playing) == ("playing", 0, 0)
    assert {place.score for place in evening.view.standings} == {0}
    assert refusal(decks.opened, connection, AboutDeck(tournament=evening.id, number=0)) == "deck_sealed"
    evening.post(other.letters)
    scored = evening.view
    evening.post([*one.letters, *other.letters])
    assert (evening.view, scored.phase, scored.decks_scored) == (scored, "break", 2)
    assert [each.open for each in decks.commits(connection, evening.id).decks] == [True, True, False, False]
    deck = decks.opened(connection, AboutDeck(tournament=evening.id, number=1))
    assert (deck.commit, len(deck.tables)) == (one.letters[1].deal.record.commit, 2)


def test_a_round_is_begun_once_and_not_with_someone_who_has_just_gone(connection):
    evening = Evening(connection, [])
    empty = evening.draw()
    for person in PEOPLE:
        evening.enter(person)
    evening.order("start")
    commands.begin(connection, evening.id, empty, now())
    stale = evening.draw()
    evening.order("remove", ECE)
    commands.begin(connection, evening.id, stale, now())
    assert evening.view.round == 0
    twice = evening.draw()
    evening.play_round()
    commands.begin(connection, evening.id, twice, now())
    assert (evening.view.round, evening.view.phase, evening.view.places) == (1, "break", 4)
    assert refusal(evening.enter, ECE) == "removed"


def test_one_table_is_compared_with_three_of_computers(connection):
    evening = Evening(connection, PEOPLE[:4], rounds=1)
    counted = leads(evening.play_round())
    assert evening.place_of(AYŞE).score == pytest.approx(counted[AYŞE.id][0], abs=0.011)
    tables = decks.opened(connection, AboutDeck(tournament=evening.id, number=0)).tables
    assert sorted(table.level for table in tables if not any(table.seats)) == ["easy", "hard", "medium"]
    assert evening.view.tables == 1


def test_a_closed_table_and_a_lost_one_hold_nothing_up_and_cost_their_people_nothing(connection):
    evening = Evening(connection, NINE)
    played, closed, lost = evening.begin()
    played.sit(played.people[0])
    played.play_game()
    closed.conduct(Conduct(table=closed.table.id, stop=True))
    evening.post([*played.letters, *closed.letters])
    for _ in range(12):
        assert evening.view.phase == "playing"
        evening.check({lost.table.id: "missing"})
    assert evening.view.phase == "break"
    assert {(place.score, place.missed) for place in evening.view.standings} == {(0, 0)}


def test_fixed_pairs_choose_each_other_or_are_drawn_and_then_stay(connection):
    evening = Evening(connection, PEOPLE, pairing="fixed")
    for person, partner in ((AYŞE, ECE), (ECE, AYŞE), (BARAN, AYŞE)):
        evening.enter(person, partner)
    assert [len(place.players) for place in evening.view.standings] == [2, 1, 1, 1]
    first = evening.play_round()
    evening.enter(AYŞE, DEFNE)
    second = evening.play_round()

    def sides(rooms):
        chairs = [
            [chair and chair.id for chair in (s.player for s in room.results[0].stints)] for room in rooms
        ]
        return {frozenset(side) for seats in chairs for side in (seats[::2], seats[1::2])}

    assert {AYŞE.id, ECE.id} in sides(first) == sides(second)
    assert (evening.place_of(AYŞE).players, evening.view.places) == ([AYŞE, ECE], 3)


def test_the_organiser_pauses_between_rounds_and_ends_early(connection):
    evening = Evening(connection, NINE[:8], organiser=NINE[8], rounds=3)
    rooms = evening.begin()
    evening.order("pause")
    assert (evening.view.phase, evening.view.pausing) == ("playing", True)
    for room in rooms:
        room.play_game()
        evening.post(room.letters)
    commands.begin(connection, evening.id, evening.draw(), now())
    assert (evening.view.phase, evening.view.round) == ("paused", 1)
    evening.order("resume")
    before = evening.view.standings
    room, _ = evening.begin()
    evening.order("end")
    room.play_game()
    evening.post(room.letters)
    assert (evening.view.phase, evening.view.standings) == ("finished", before)
    assert refusal(evening.enter, NINE[8]) == refusal(evening.order, "delete") == "wrong_phase"
    for person in (AYŞE, NINE[8]):
        found = lists.for_reader(connection, AskList(reader=person.id), now())
        assert (found.own, [event.id for event in found.past]) == ([], [evening.id])


def test_a_pause_that_is_ordered_as_the_first_round_starts_follows_that_round(connection):
    evening = Evening(connection, NINE[:8])
    evening.order("start")
    evening.order("pause")
    evening.wait()
    evening.play(evening.open_tables())
    assert (evening.view.phase, evening.view.round) == ("paused", 1)


def test_a_latecomer_with_no_scored_deck_is_in_no_count_of_places(connection):
    evening = Evening(connection, PEOPLE[:4])
    evening.play_round()
    evening.enter(ECE)
    evening.order("end")
    [placing] = lists.placings(connection, AYŞE.id, None, 0)
    assert (evening.view.places, placing.places, evening.view.lines) == (4, 4, 5)


def test_a_profile_has_no_cup_for_staying_away_or_for_playing_alone(connection):
    two, alone = Evening(connection, [AYŞE, BARAN], rounds=1), Evening(connection, [CEM], rounds=1)
    two.play_round(absent=[BARAN])
    alone.play_round()
    assert [len(lists.placings(connection, who.id, None, 0)) for who in (AYŞE, BARAN, CEM)] == [1, 0, 0]
    assert (two.place_of(AYŞE).played, two.place_of(BARAN).played) == (True, False)


def test_a_computer_as_partner_wins_no_tie(connection):
    evening = Evening(connection, PEOPLE[:3], pairing="fixed", rounds=1)
    evening.play_round(absent=PEOPLE)
    assert sorted((len(place.players), place.score, place.rank) for place in evening.view.standings) == [
        (1, 0, 1),
        (2, 0, 1),
    ]


def test_an_entry_that_comes_again_or_late_does_not_undo_a_withdrawal(connection):
    evening = Evening(connection, [])
    repeated = evening.enter(AYŞE)
    evening.withdraw(AYŞE)
    evening.withdraw(BARAN)
    for late in (repeated, repeated.model_copy(update={"player": BARAN})):
        commands.enter(connection, late, now())
    assert (evening.view.standings, evening.state.parts) == ([], {})
    evening.enter(AYŞE)
    assert evening.view.entrants == 1


def test_a_tables_address_leads_to_its_tournament(connection):
    evening = Evening(connection, PEOPLE)
    room, _ = evening.begin()
    assert [lists.by_table(connection, table).event for table in (room.table.id, "0" * 16)] == [
        evening.id,
        None,
    ]
