from dataclasses import replace

import pytest

from pisti_club import inbox
from pisti_club.archive import games
from pisti_club.clock import DAY, now
from pisti_club.moderation import sanctions
from pisti_club.ratings import leaderboard, model, records, rules
from pisti_club.subjects import PLAYER_DATA
from pisti_protocol.internal.to_club import ClubLetter, Sanction
from pisti_protocol.options import Options
from pisti_protocol.players import Player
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


async def members(database, count):
    people = [Player(id=f"{number:016x}", name=f"Üye {number}") for number in range(1, count + 1)]
    for person in people:
        await sign_up(database, person)
    return people


async def test_the_leaderboard_lists_active_players_whose_ratings_are_not_provisional(club):
    others, long_ago = await members(club, 5) * 4, now() - (rules.ACTIVE_DAYS + 1) * DAY
    await club.write(inbox.store, [among([CEM, other], at=long_ago) for other in others])
    await club.write(inbox.store, [among([BARAN, other]) for other in others])
    await club.write(inbox.store, [among([other, AYŞE]) for other in others[1:]])
    before = await club.read(leaderboard.read, AYŞE.id)
    assert (len(before.board), before.you.rank, before.you.provisional, before.games_to_go) == (
        1,
        None,
        True,
        1,
    )

    await club.write(inbox.store, [last := among([BARAN, AYŞE])])
    after = await club.read(leaderboard.read, AYŞE.id)
    assert [(place.rank, place.player.id) for place in after.board] == [(1, BARAN.id), (2, AYŞE.id)]
    assert after.you == after.board[1]
    assert (await club.read(leaderboard.read, CEM.id)).you.rank is None

    for seconds, ranks in ((600, [1, None]), (0, [2, 1])):
        await club.write(sanctions.impose, Sanction(kind="ban", target=BARAN.id, seconds=seconds))
        boards = [await club.read(leaderboard.read, person.id) for person in (AYŞE, BARAN)]
        assert ([each.you.rank for each in boards], len(boards[0].board)) == (ranks, ranks[0])

    await club.write(PLAYER_DATA.erase, BARAN.id)
    assert [place.rank for place in (await club.read(leaderboard.read, None)).board] == [1]
    assert [each.player for each in (await club.read(records.changes_in, last.game.id)).changes] == [AYŞE.id]


async def test_walkovers_make_no_place_and_gain_only_for_the_part_that_was_played(club):
    half, *others = await members(club, 25)
    await club.write(inbox.store, [among([AYŞE, other], abandoned=[other], missed=12) for other in others])
    board = await club.read(leaderboard.read, AYŞE.id)
    assert (board.board, board.you.rating, board.you.games, board.games_to_go) == ([], 1500, 24, 20)
    full = moves((20, 10), seats=2)[0]
    gain, loss = await changes(club, among([BARAN, half], abandoned=[half]))
    assert (gain, loss) == (pytest.approx(full / 2, abs=1), -full)


@pytest.mark.parametrize("first_to_go", [[CEM], []])
async def test_opponents_who_were_walked_out_on_give_a_walkover_too(club, first_to_go):
    letter = among(FOUR, (1, 25), [BARAN, DEFNE, *first_to_go], missed=12)
    for opponent in letter.game.stints[1::2]:
        opponent.outcome = "uncounted"
    assert (await changes(club, letter))[:2] == [0, 0]
    assert (await club.read(leaderboard.read, AYŞE.id)).games_to_go == 20


@pytest.mark.parametrize("line_up", [[AYŞE, BARAN], FOUR])
async def test_the_same_few_opponents_make_no_place_and_soon_move_no_rating(club, line_up):
    gains = [(await changes(club, among(line_up)))[0] for _ in range(40)]
    board = await club.read(leaderboard.read, AYŞE.id)
    assert (board.board, board.games_to_go, board.you.provisional) == ([], 16, True)
    assert sum(gains) <= 10 * gains[0]
    assert (await changes(club, among(line_up, abandoned=[AYŞE])))[0] < -gains[0] / 2
    assert (await changes(club, among(line_up, at=now() + 31 * DAY)))[0] > gains[0] / 2


async def test_someone_who_was_walked_out_on_has_played_no_game_and_was_still_an_opponent(club):
    letter = among([AYŞE, BARAN], (0, 0), [BARAN], ending="abandoned")
    letter.game.stints[0].outcome = "uncounted"
    assert await changes(club, letter) == [0, -moves((20, 10), seats=2)[0]]
    assert await club.read(records.of_player, AYŞE.id) is None
    (past,), _ = await club.read(games.page, BARAN.id, None, 0, BARAN.id)
    assert (past.rated, past.opposition) == (True, "people")
