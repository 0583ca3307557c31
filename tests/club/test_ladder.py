"""Ranks on the ladder."""

import pytest

from pisti_club import inbox
from pisti_club.archive import deals
from pisti_club.clock import DAY, now
from pisti_club.history.reader import HistoryReader
from pisti_club.ladder.records import rank_of
from pisti_club.subjects import PLAYER_DATA
from pisti_club.training import luck
from pisti_protocol.internal.to_club import AskProfile
from tests.club.letters import on_the_ladder, played
from tests.club.members import bring_along, exported, sign_up
from tests.table.room import AYŞE, BARAN


async def rank_after(database, *letters, of=AYŞE):
    await database.write(inbox.store, letters)
    return await database.read(rank_of, of.id)


async def profile(database, keep_days=None):
    return await HistoryReader(database, None, keep_days).profile(AskProfile(player=AYŞE.id, reader=None))


async def test_a_rank_is_the_highest_step_beaten_in_whatever_order_and_however_often_results_come(database):
    low, high = on_the_ladder(AYŞE, 2), on_the_ladder(AYŞE, 5)
    assert await rank_after(database, played("C", level="hard"), on_the_ladder(AYŞE, 9, "lost")) == 0
    assert await rank_after(database, high, low, high) == 5
    assert await rank_after(database, low, on_the_ladder(AYŞE, 3)) == 5
    assert await rank_after(database, on_the_ladder(AYŞE, 6)) == 6


async def test_a_stored_match_names_its_regular_and_its_luck_allows_for_that_ones_errors(database):
    weak, strong = on_the_ladder(AYŞE, 4, at=now() - 1), on_the_ladder(AYŞE, 8)
    await rank_after(database, weak, strong)
    assert [[stint.step for stint in game.stints] for game in (await profile(database)).games] == [
        [None, 8],
        [None, 4],
    ]
    stored = [await database.read(deals.require, letter.deal.id, 0) for letter in (weak, strong)]
    assert [deal.seats for deal in stored] == [weak.deal.seats, strong.deal.seats]
    assert luck.gifts(stored[0], 0, {}) > luck.gifts(stored[1], 0, {})


async def test_a_rank_outlasts_its_game(database):
    await rank_after(database, on_the_ladder(AYŞE, 3, at=now() - 40 * DAY))
    await HistoryReader(database, None, 30).expire()
    shown = await profile(database)
    assert (shown.games, shown.rank) == ([], 3)


async def test_a_rank_is_exported_and_erased_and_no_late_result_brings_it_back(database):
    await rank_after(database, on_the_ladder(AYŞE, 3))
    assert (await database.read(exported, AYŞE.id))["rank"] == [{"player": AYŞE.id, "step": 3}]
    await database.write(PLAYER_DATA.erase, AYŞE.id)
    assert await rank_after(database, on_the_ladder(AYŞE, 4)) == 0


@pytest.mark.parametrize(("guests", "accounts"), [(2, 5), (5, 2), (5, 0)])
async def test_a_guest_who_is_brought_along_keeps_the_higher_rank_and_a_late_win(database, guests, accounts):
    await sign_up(database, BARAN)
    await rank_after(
        database, on_the_ladder(AYŞE, guests), *[on_the_ladder(BARAN, accounts)] * bool(accounts)
    )
    await bring_along(database, AYŞE, "Baran")
    assert [await database.read(rank_of, each.id) for each in (AYŞE, BARAN)] == [0, 5]
    assert await rank_after(database, on_the_ladder(AYŞE, 7), of=BARAN) == 7
