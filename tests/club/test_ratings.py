from dataclasses import replace

import pytest

from pisti_club import inbox
from pisti_club.clock import DAY, now
from pisti_club.ratings import model, records
from pisti_club.subjects import PLAYER_DATA
from pisti_protocol.internal.to_club import ClubLetter
from pisti_protocol.options import Options
from tests.club.letters import among
from tests.club.members import sign_up
from tests.table.room import AYŞE, BARAN, CEM, DEFNE, ECE

FOUR = [AYŞE, BARAN, CEM, DEFNE]


@pytest.fixture
async def club(database):
    for person in FOUR:
        await sign_up(database, person)
    return database


async def changes(database, letter):
    await database.write(inbox.store, [letter])
    return [each.change for each in (await database.read(records.changes_in, letter.game.id)).changes]


def moves(totals, abandoned=(), seats=4, **fields):
    """Of new players' ratings."""
    result = among(FOUR[:seats], totals, abandoned, **fields).game
    return [round(strength.mu - 1500) for strength in model.after(result, [model.Strength()] * seats)]


def test_abandoning_loses_whatever_the_score_and_costs_nobody_else():
    gain = moves((20, 10))[0]
    assert gain > 0
    assert moves((20, 10)) == [gain, -gain, gain, -gain]
    assert moves((15, 15)) == [0, 0, 0, 0]
    assert moves((10, 20), [AYŞE]) == [-gain, gain, 0, gain]
    assert moves((20, 10), [AYŞE]) == [-gain, 0, gain, 0]
    assert moves((20, 10), [AYŞE, CEM]) == [-gain, gain, -gain, gain]
    assert moves((0, 0), FOUR, ending="abandoned") == [-gain] * 4


def test_a_match_moves_a_rating_more_and_leaving_it_early_is_no_cheaper():
    new = [[model.Strength()] * 2] * 2
    one_deal, match = (1500 - model.rate(new, [0, 1], deals)[0][0].mu for deals in (1, 10))
    assert one_deal < match <= -moves((0, 0), [AYŞE], options=Options(target=151))[0]


async def test_a_game_is_rated_once_however_often_it_comes(club):
    letter = among(FOUR)
    await club.write(inbox.store, [letter, letter])
    first = await club.read(records.of_player, AYŞE.id)
    assert await changes(club, letter) == moves((20, 10))
    assert await club.read(records.of_player, AYŞE.id) == first
    assert (first.rating, first.games, first.provisional) == (1500 + moves((20, 10))[0], 1, True)


async def test_the_result_says_whether_a_game_is_rated_whatever_has_become_of_its_accounts(club):
    assert await changes(club, among(FOUR, rated=False)) == []
    await club.write(PLAYER_DATA.erase, BARAN.id)
    assert await changes(club, among([AYŞE, BARAN], (10, 20))) == [-moves((20, 10), seats=2)[0]]
    assert await club.read(records.of_player, BARAN.id) is None


async def test_an_earlier_releases_letter_is_rated_if_accounts_alone_started_it_in_public(club):
    def unsaid(letter):
        return ClubLetter.model_validate_json(letter.model_dump_json(exclude={"game": {"rated"}}))

    computer = among(FOUR)
    computer.game.stints.append(computer.game.stints[3])
    computer.game.stints[3] = replace(computer.game.stints[3], player=None, computer=3)
    for letter in (
        computer,
        among([AYŞE, BARAN, CEM, ECE]),
        among(FOUR, options=Options(private=True)),
        among(FOUR, ending="void"),
        among(FOUR, at=now() - DAY),
    ):
        assert await changes(club, unsaid(letter)) == []
    assert await changes(club, unsaid(among(FOUR))) == moves((20, 10))


async def test_taking_over_an_abandoned_seat_does_not_spare_the_one_who_left_it(club):
    newcomer = among(FOUR, abandoned=[AYŞE])
    newcomer.game.stints.append(replace(newcomer.game.stints[0], player=ECE, outcome="won"))
    assert await changes(club, newcomer) == moves((20, 10), [AYŞE])


async def test_each_alone_is_rated_by_place(club):
    letter = among(FOUR, (5, 9, 1, 3), options=Options(partners=False))
    second, first, last, third = await changes(club, letter)
    assert first > second > third > last


async def test_the_leaderboard_lists_active_players_whose_ratings_are_not_provisional(club):
    enough, long_ago = records.PROVISIONAL_GAMES, now() - (records.ACTIVE_DAYS + 1) * DAY
    await club.write(inbox.store, [among([CEM, DEFNE], at=long_ago) for _ in range(enough)])
    await club.write(inbox.store, [among([BARAN, AYŞE]) for _ in range(enough - 1)])
    before = await club.read(records.leaderboard, AYŞE.id)
    assert (before.board, before.you.rank, before.you.provisional) == ([], None, True)

    await club.write(inbox.store, [last := among([BARAN, AYŞE])])
    after = await club.read(records.leaderboard, AYŞE.id)
    assert [(place.rank, place.player.id) for place in after.board] == [(1, BARAN.id), (2, AYŞE.id)]
    assert after.you == after.board[1]
    assert (await club.read(records.leaderboard, CEM.id)).you.rank is None

    await club.write(PLAYER_DATA.erase, BARAN.id)
    assert [place.rank for place in (await club.read(records.leaderboard, None)).board] == [1]
    assert [each.player for each in (await club.read(records.changes_in, last.game.id)).changes] == [AYŞE.id]
