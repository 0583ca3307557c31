from pisti_club.clock import DAY, now
from pisti_club.groups import points, seasons
from pisti_club.subjects import PLAYER_DATA
from pisti_club.tournaments import commands
from pisti_protocol.internal.to_club_groups import AboutSeason, CloseSeason
from tests.club.evening import Evening, refusal
from tests.club.groups.group import Group
from tests.table.room import AYŞE, BARAN, CEM, DEFNE, PEOPLE


def test_a_missed_evening_is_forgiven_and_breaks_a_tie():
    ranks = [{"a": 1, "b": 2, "c": 2, "d": 4}, {"b": 1, "c": 2, "d": 3}, {"a": 1, "b": 2, "c": 3, "d": 3}]
    table = points.standings([points.of_evening(each) for each in ranks], "abcd")
    assert [(*line, points.total(line.points), points.dropped(line.points)) for line in table] == [
        ("a", 1, [4, 0, 4], 8, 1),
        ("b", 2, [2, 3, 3], 6, 0),
        ("c", 3, [2, 2, 1], 4, 2),
        ("d", 4, [1, 1, 1], 2, 0),
    ]
    tied = points.standings([{"a": 2, "b": 2, "c": 2}, {"b": 1, "c": 1}], "abc")
    assert [line[:2] for line in tied] == [("b", 1), ("c", 1), ("a", 3)]


def evening(group, people, **plan):
    played = Evening(group.connection, people, organiser=group.founder, group=group.id, rounds=1, **plan)
    played.play_round()
    return played


def season(group, number=1):
    return seasons.read(group.connection, AboutSeason(**vars(group.about(None, group.key)), number=number))


def close(group, actor, number=1):
    seasons.close(group.connection, CloseSeason(**group.by(actor), number=number))


def test_a_season_adds_up_its_own_tournaments_and_stays_as_it_closed(connection):
    group = Group(connection, *PEOPLE)
    assert refusal(close, group, AYŞE) == "wrong_phase"
    assert refusal(Evening, connection, [], organiser=BARAN, group=group.id) == "not_keeper"
    played = [evening(group, PEOPLE), evening(group, PEOPLE[1:])]
    evening(group, [AYŞE])
    Evening(connection, PEOPLE, organiser=AYŞE, rounds=1).play_round()
    coming = Evening(connection, PEOPLE, organiser=AYŞE, group=group.id)
    assert [event.id for event in group.view(CEM).events] == [coming.id]

    expected = {person.name: [0, 0] for person in PEOPLE}
    for number, each in enumerate(played):
        for place in (standings := each.view.standings):
            expected[place.players[0].name][number] = 1 + sum(other.rank > place.rank for other in standings)
    commands.expire(connection, now() + DAY)
    running = season(group)
    assert {line.player.name: line.points for line in running.lines} == expected

    assert refusal(close, group, BARAN) == "not_keeper"
    for _ in range(2):
        close(group, AYŞE)
    commands.expire(connection, now() + DAY)
    assert (season(group).lines, season(group, 2).lines) == (running.lines, [])
    (past,) = group.view(CEM).past_seasons
    assert past.winners == [line.player for line in running.lines if line.rank == 1]
    assert refusal(season, group, 3) == "no_event"

    PLAYER_DATA.erase(connection, DEFNE.id)
    assert sorted(line.player.name for line in season(group).lines) == ["", "Ayşe", "Baran", "Cem", "Ece"]
