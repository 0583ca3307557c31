"""Events from their making to the profiles, with real tables but no site."""

from datetime import datetime
from statistics import fmean

import pytest

from pisti_club.archive import totals
from pisti_club.clock import DAY, now
from pisti_club.events import decks, entry, lists, merging, records, rounds
from pisti_club.events.tables import entrants, events
from pisti_club.subjects import PLAYER_DATA
from pisti_protocol.errors import Refusal
from pisti_protocol.events import MOST_ENTRANTS
from pisti_protocol.internal.to_club_events import AboutDeck, AboutEntrant, AskEvents
from pisti_protocol.internal.to_table import Conduct
from pisti_protocol.players import Player
from tests.club.evening import CALENDAR, Evening
from tests.table.room import AYŞE, BARAN, CEM, DEFNE, ECE, PEOPLE

NINE = [*PEOPLE, *(Player(id=f"{n}" * 16, name=f"Konuk {n}") for n in range(6, 10))]


@pytest.fixture
def connection(database):
    with database.engine.execution_options(writes=True).begin() as opened:
        yield opened


def refusal(work, *arguments, **fields):
    with pytest.raises(Refusal) as refused:
        work(*arguments, **fields)
    return refused.value.code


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
    entry.withdraw(connection, evening.id, CEM.id)
    rooms += evening.play_round(absent=[BARAN])
    counted = leads(rooms)
    for person in NINE:
        own = counted[person.id]
        expected = sum(min(lead, 0) for lead in own) if person is BARAN else sum(own) - 5 * (4 - len(own))
        card = decks.score_card(connection, AboutEntrant(event=evening.id, player=person.id))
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
    assert refusal(decks.opened, connection, AboutDeck(event=evening.id, number=0)) == "deck_sealed"
    evening.post(other.letters)
    scored = evening.view
    evening.post([*one.letters, *other.letters])
    assert (evening.view, scored.phase, scored.decks_scored) == (scored, "break", 2)
    assert [each.open for each in decks.commits(connection, evening.id).decks] == [True, True, False, False]
    deck = decks.opened(connection, AboutDeck(event=evening.id, number=1))
    assert (deck.commit, len(deck.tables)) == (one.letters[1].deal.record.commit, 2)


def test_a_round_is_begun_once_and_not_with_someone_who_has_just_gone(connection):
    evening = Evening(connection, [])
    empty = evening.draw()
    for person in PEOPLE:
        evening.enter(person)
    rounds.begin(connection, evening.id, *empty, CALENDAR)
    stale = evening.draw()
    evening.order("remove", ECE)
    rounds.begin(connection, evening.id, *stale, CALENDAR)
    assert evening.view.round == 0
    twice = evening.draw()
    evening.play_round()
    rounds.begin(connection, evening.id, *twice, CALENDAR)
    assert (evening.view.round, evening.view.phase, evening.view.places) == (1, "break", 4)
    assert refusal(evening.enter, ECE) == "removed"


def test_one_table_is_compared_with_three_of_computers(connection):
    evening = Evening(connection, PEOPLE[:4], rounds=1)
    counted = leads(evening.play_round())
    assert evening.place_of(AYŞE).score == pytest.approx(counted[AYŞE.id][0], abs=0.011)
    tables = decks.opened(connection, AboutDeck(event=evening.id, number=0)).tables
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
        evening.check({lost.table.id: False})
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
    rounds.begin(connection, evening.id, *evening.draw(), CALENDAR)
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
        found = lists.for_reader(connection, AskEvents(reader=person.id))
        assert (found.own, [event.id for event in found.past]) == ([], [evening.id])


def test_a_recurring_event_has_one_successor_at_the_same_local_time_even_if_nobody_came(connection):
    evening = Evening(connection, [], every_days=7, starts_at=(start := now() + DAY), listed=True)
    connection.execute(events.update().values(phase="break"))
    rounds.begin(connection, evening.id, *evening.draw(), CALENDAR)
    [following] = lists.for_reader(connection, AskEvents(reader=None)).listed
    assert (following.plan.starts_at, following.every_days) == (CALENDAR.days_after(start, 7), 7)
    before_summer = round(datetime(2027, 3, 27, 21, tzinfo=CALENDAR.zone).timestamp() * 1000)
    assert CALENDAR.days_after(before_summer, 1) - before_summer == DAY * 23 // 24


def test_a_deleted_player_leaves_and_their_unstarted_events_go(connection):
    running, waiting = Evening(connection, PEOPLE), Evening(connection, [BARAN], organiser=AYŞE)
    running.play_round()
    PLAYER_DATA.erase(connection, AYŞE.id)
    place = running.place_of(AYŞE)
    assert (place.withdrawn, place.players[0].name, records.find(connection, waiting.id)) == (True, "", None)


def test_limits(connection):
    for when in (now() - DAY, now() + 91 * DAY):
        assert refusal(Evening, connection, [], starts_at=when) == "bad_time"
    assert refusal(Evening, connection, [], name="x" * 41) == "name_too_long"
    evening, *_ = [Evening(connection, [], organiser=AYŞE) for _ in range(5)]
    assert refusal(Evening, connection, [], organiser=AYŞE) == "list_full"
    assert refusal(evening.order, "start") == "not_entered"
    crowd = [
        {"event": evening.id, "number": n, "player": f"{n:016x}", "state": "in"}
        for n in range(1, MOST_ENTRANTS)
    ]
    connection.execute(entrants.insert(), crowd)
    evening.enter(AYŞE)
    assert refusal(evening.enter, BARAN) == "event_full"


def test_a_guest_who_has_played_and_an_account_that_has_joined_become_one_line(connection):
    evening = Evening(connection, PEOPLE[:4])
    evening.play_round()
    score = evening.place_of(AYŞE).score
    evening.enter(ECE)
    merging.hand_over(connection, AYŞE.id, ECE.id)
    assert (evening.place_of(ECE).score, evening.view.places) == (score, 4)


def test_a_guest_and_an_account_that_both_played_keep_the_worse_score(connection):
    evening = Evening(connection, NINE[:8])
    evening.play_round()
    best, *_, worst = evening.view.standings
    merging.hand_over(connection, worst.players[0].id, best.players[0].id)
    assert (evening.place_of(best.players[0]).score, evening.view.places) == (worst.score, 7)


def test_a_set_time_with_nobody_waits_for_players_and_a_deleted_one_is_called_off(connection):
    evening = Evening(connection, [], starts_at=now())
    rounds.begin(connection, evening.id, *evening.draw(), CALENDAR)
    assert (evening.view.phase, evening.view.called_off) == ("gathering", False)
    evening.enter(AYŞE)
    assert records.require(connection, evening.id).due <= now()
    evening.order("delete")
    assert (evening.view.phase, evening.view.called_off) == ("finished", True)


def test_computers_do_not_play_on_after_a_round_to_which_nobody_came(connection):
    evening = Evening(connection, [AYŞE])
    evening.play_round(absent=[AYŞE])
    assert evening.view.phase == "paused"
