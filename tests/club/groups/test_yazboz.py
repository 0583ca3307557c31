from collections import Counter
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

from sqlalchemy import select

from pisti_club import inbox
from pisti_club.archive import together
from pisti_club.groups import boards, yazboz
from pisti_club.groups.tables import tallies
from pisti_club.moderation import sanctions
from pisti_club.players import register
from pisti_club.subjects import PLAYER_DATA
from pisti_protocol.base import new_id
from pisti_protocol.internal.to_club import AskProfile, Sanction
from pisti_protocol.options import Options
from pisti_protocol.players import Player
from tests.club.groups.group import ZONE, Group, game
from tests.club.letters import invitation, invited
from tests.table.room import AYŞE, BARAN, CEM, DEFNE, ECE, PEOPLE

FOUR = [AYŞE, BARAN, CEM, DEFNE]


def counts(lines):
    return {
        " ".join(sorted(p.name for p in each.players)): (each.games, each.wins, each.pistis) for each in lines
    }


def test_games_before_and_after_the_table_was_kept_count_once_by_person_pair_and_contest(connection):
    kept = invitation()
    early = game(kept.table, FOUR, 0, (2, 0, 1, 1))
    inbox.store(connection, [invited(kept), early, game(new_id(), FOUR)])
    group = Group(connection, *FOUR, table=kept.table)
    late = group.play([DEFNE, CEM, BARAN, AYŞE], 1, (0, 1, 0, 0))
    inbox.store(connection, [early, late])
    group.play(FOUR, None)
    group.play([AYŞE, None, None, None])
    group.play(FOUR, ending="abandoned")

    page = group.yazboz(BARAN).tonight
    assert counts(page.people) == {
        "Ayşe": (3, 2, 2),
        "Cem": (3, 2, 2),
        "Baran": (3, 0, 0),
        "Defne": (3, 0, 1),
    }
    assert counts(page.pairs) == {"Ayşe Cem": (3, 2, 4), "Baran Defne": (3, 0, 1)}
    assert [list(counts(each.sides).items()) for each in page.contests] == [
        [("Baran Defne", (3, 0, 1)), ("Ayşe Cem", (3, 2, 4))]
    ]
    assert group.yazboz(BARAN).all_time == page


def test_two_alone_are_a_contest_and_four_for_themselves_are_none(connection):
    group = Group(connection, *FOUR)
    group.play([AYŞE, BARAN], 1)
    group.play([AYŞE, BARAN, None, None], 1)
    group.play(FOUR, 2, options=Options(private=True, partners=False))
    page = group.yazboz().month
    assert (page.pairs, [counts(each.sides) for each in page.contests]) == (
        [],
        [{"Ayşe": (2, 0, 0), "Baran": (2, 2, 0)}],
    )


def test_an_evening_lasts_until_six_and_the_last_of_a_month_belongs_to_it(connection, monkeypatch):
    group, seen = Group(connection, *FOUR), []
    for when in ("2027-01-30 22:00", "2027-01-31 23:00", "2027-02-01 05:59", "2027-02-01 06:00"):
        at = round(datetime.fromisoformat(when).replace(tzinfo=ZoneInfo(ZONE)).timestamp() * 1000)
        for module in (yazboz, boards):
            monkeypatch.setattr(module, "now", lambda at=at: at)
        group.play(FOUR, at=at)
        seen.append([page.people[0].games for page in vars(group.yazboz()).values()])
    assert seen == [[1, 1, 1], [1, 2, 2], [2, 3, 3], [1, 1, 4]]
    assert len(set(connection.scalars(select(tallies.c.period)))) == 3


def test_the_banned_are_hidden_and_the_deleted_are_gone(connection):
    group = Group(connection, *FOUR)
    group.play(FOUR)
    sanctions.impose(connection, Sanction(kind="ban", target=CEM.id, seconds=60), CEM.id)
    page = group.yazboz().all_time
    assert (len(page.people), list(counts(page.pairs)), page.contests) == (3, ["Baran Defne"], [])
    PLAYER_DATA.erase(connection, DEFNE.id)
    group.play(FOUR)
    assert [row for row in connection.execute(select(tallies)) if DEFNE.id in row] == []


def test_after_a_guest_is_brought_along_it_is_as_if_the_games_had_been_counted_anew(connection):
    group, random = Group(connection, *PEOPLE), Random(3)
    for _ in range(40):
        people = random.sample([*PEOPLE, None], random.choice((2, 4, 4)))
        group.play(people, random.choice((0, 1, None)), [random.randrange(3) for _ in range(4)])
    PLAYER_DATA.hand_over(connection, ECE.id, AYŞE.id)

    merged = set(connection.execute(select(tallies)))
    connection.execute(tallies.delete())
    yazboz.count_earlier(connection, group.id, group.table.id, [person.id for person in FOUR])
    assert merged == set(connection.execute(select(tallies)))
    assert len(merged) > 60


def test_a_reader_below_the_first_fifty_is_shown_their_own_line(connection):
    group, crowd = Group(connection, AYŞE), [Player(id=new_id(), name=f"Konuk {n}") for n in range(55)]
    inbox.store(connection, [game(group.table.id, [person, AYŞE]) for person in crowd])
    assert [len(group.yazboz(reader).month.people) for reader in (None, AYŞE)] == [50, 51]
    assert counts(group.yazboz(AYŞE).month.people[-1:]) == {"Ayşe": (55, 0, 0)}


def test_games_together_are_counted_whole_and_listed_in_pages(connection):
    register.enrol(connection, FOUR)
    kinds = [(FOUR, 0)] * 9 + [(FOUR, 1)] * 7 + [([AYŞE, CEM, BARAN, DEFNE], 0)] * 6 + [([CEM, BARAN], 0)]
    letters = [game(new_id(), people, winner) for people, winner in kinds]
    inbox.store(connection, [*letters, game(new_id(), FOUR, event=new_id())])

    first = together.read(connection, AskProfile(reader=AYŞE.id, player=BARAN.id), 0)
    rest = together.read(connection, AskProfile(reader=AYŞE.id, player=BARAN.id, before=first.next), 0)
    assert (first.finished, first.you_won, first.they_won, first.both_won, rest.next) == (22, 9, 7, 6, None)
    assert Counter(each.id for each in first.games + rest.games) == Counter(
        each.game.id for each in letters[:-1]
    )
    assert together.read(connection, AskProfile(reader=AYŞE.id, player=AYŞE.id), 0).games == []
