"""Who says that they are coming, and who is here when a round starts."""

from pisti_club.clock import DAY, MINUTE, now
from pisti_club.subjects import PLAYER_DATA
from pisti_club.tournaments import attendance, commands
from pisti_protocol.events import MISSED_DECK
from tests.club.evening import NINE, Evening
from tests.club.members import exported
from tests.club.tournaments.test_moderation import ban
from tests.table.room import AYŞE, BARAN, CEM, DEFNE, ECE, PEOPLE


def seated(rooms):
    return {person.id for room in rooms for person in room.people}


def partner_of(person, evening):
    whole, _ = attendance.to_draw(evening.connection, evening.id)
    own = whole.entrants[person.id]
    seats = whole.tables[own.tables[-1]].seats
    other = whole.by_number().get(seats[seats.index(own.number) - 2])
    return other and other.player


def test_those_who_are_not_coming_are_shown_until_they_say_otherwise_or_it_starts(connection):
    evening = Evening(connection, [AYŞE, BARAN])
    for person in (BARAN, CEM, DEFNE, ECE, NINE[5]):
        evening.decline(person)
    commands.forget_unplayed(connection, now() + DAY)
    assert (evening.view.entrants, evening.view.declined) == (1, [BARAN, CEM, DEFNE, ECE, NINE[5]])
    assert (evening.state.parts[CEM.id].declined, evening.state.parts[CEM.id].state) == (True, None)
    assert exported(connection, CEM.id)["events_entered"][0]["declined"]

    evening.enter(BARAN)
    evening.withdraw(DEFNE)
    ban(connection, ECE)
    PLAYER_DATA.erase(connection, NINE[5].id)
    assert (evening.view.entrants, evening.view.declined) == (2, [CEM])
    assert (seated(evening.begin()), evening.view.declined) == ({AYŞE.id, BARAN.id}, [])


def test_only_those_who_are_here_are_seated_and_the_others_play_from_the_next_round(connection):
    evening = Evening(connection, PEOPLE, rounds=3)
    evening.away = [ECE]
    assert seated(evening.play_round()) == {each.id for each in PEOPLE[:4]}
    assert [player for player, part in evening.state.parts.items() if part.away] == [ECE.id]
    assert (evening.state.parts[ECE.id].state, evening.place_of(ECE).away) == ("in", True)

    evening.away = [AYŞE]
    assert seated(evening.play_round()) == {each.id for each in PEOPLE[1:]}
    assert [(evening.place_of(each).away, evening.place_of(each).missed) for each in (AYŞE, ECE)] == [
        (True, 1),
        (False, 1),
    ]


def test_half_of_a_fixed_pair_plays_with_a_computer_until_the_other_comes(connection):
    evening = Evening(connection, PEOPLE, pairing="fixed")
    evening.enter(AYŞE, BARAN)
    evening.enter(BARAN, AYŞE)
    evening.away = [BARAN]
    evening.play_round()
    place = evening.place_of(AYŞE)
    assert (partner_of(AYŞE, evening), place.players, place.missed) == (None, [AYŞE, BARAN], 0)

    evening.away = []
    evening.play_round()
    whole, _ = attendance.to_draw(connection, evening.id)
    both = sum(whole.entrants[each.id].score for each in (AYŞE, BARAN)) + 100 * MISSED_DECK
    assert (partner_of(AYŞE, evening), evening.place_of(AYŞE).score) == (BARAN.id, round(both / 2) / 100)


def test_a_partner_who_never_comes_has_no_share_in_the_place(connection):
    evening = Evening(connection, PEOPLE, pairing="fixed", rounds=1)
    evening.enter(AYŞE, BARAN)
    evening.enter(BARAN, AYŞE)
    evening.away = [BARAN]
    evening.play_round()
    assert (evening.place_of(AYŞE).players, evening.place_of(BARAN).rank) == ([AYŞE], None)


def test_with_nobody_here_it_waits_and_starts_when_someone_comes(connection):
    evening = Evening(connection, PEOPLE[:2], starts_at=now() + MINUTE)
    evening.away = PEOPLE
    evening.wait()
    assert (evening.view.phase, evening.view.waiting) == ("gathering", True)
    assert attendance.awaited(connection) == {AYŞE.id: [evening.id], BARAN.id: [evening.id]}
    assert not evening.state.parts[AYŞE.id].away

    evening.away = [BARAN]
    commands.note_arrivals(connection, [evening.id], evening.now)
    evening.wait()
    assert (seated(evening.open_tables()), attendance.awaited(connection)) == ({AYŞE.id}, {})


def test_a_tab_that_was_left_open_does_not_keep_a_tournament_going(connection):
    evening = Evening(connection, PEOPLE[:2])
    evening.away = [BARAN]
    evening.play_round(absent=PEOPLE)
    assert (evening.view.waiting, list(attendance.awaited(connection))) == (True, [BARAN.id])


def test_a_start_with_nobody_here_does_not_cost_the_evening(connection):
    timed = Evening(connection, [AYŞE], starts_at=(start := now() + DAY))
    for evening in (timed, Evening(connection, [AYŞE])):
        evening.away = [AYŞE]
        assert (evening.begin(), evening.view.waiting) == ([], True)
        evening.wait()
        assert (evening.view.phase, evening.view.waiting) == ("gathering", False)
    assert timed.head.due == start
    timed.wait()
    timed.wait()
    assert timed.view.called_off == "nobody"

    evening.begin()
    evening.away = []
    commands.note_arrivals(connection, [evening.id], evening.now)
    evening.wait()
    assert evening.view.phase == "playing"
