import asyncio
from dataclasses import replace

import pytest
from sqlalchemy import func, select

from pisti_club import inbox
from pisti_club.archive import games, totals
from pisti_club.clock import now
from pisti_club.db.database import Database
from pisti_club.history.reader import HistoryReader
from pisti_club.subjects import metadata
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club import AboutDeal, AskHistory, ClubLetter
from pisti_protocol.results import GameResult
from pisti_runtime.tasks import Tasks
from tests.club.letters import again, played
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, Room

DAY = 86_400_000


def history(database, person, before=None, keep_days=None):
    return HistoryReader(database, None, keep_days).history(AskHistory(player=person.id, before=before))


@pytest.mark.parametrize(
    "options", [{}, {"rules": "coffeehouse", "target": 51, "partners": False, "private": True}]
)
async def test_a_result_and_a_deal_come_back_as_they_were_sent(database, options):
    letter = played(**options)
    await database.write(inbox.store, [letter])
    (game,) = (await history(database, BARAN)).games
    assert GameResult(**vars(game)) == letter.game
    assert (game.seat, game.opposition, game.outcome) == (1, "people", letter.game.stints[1].outcome)
    assert await HistoryReader(database, None, None).deal(AboutDeal(deal=letter.deal.id)) == letter.deal


async def test_a_letter_counts_once_however_often_and_at_whichever_copy_it_comes(database):
    letters = [again(played()) for _ in range(5)]
    other_copy = Database(database.engine.url)
    writes = (
        copy.write(inbox.store, batch)
        for copy, batch in ((database, letters * 2), (other_copy, letters[::-1]))
    )
    assert sum(await asyncio.gather(*writes)) == 5
    page = await history(database, AYŞE)
    won, pistis = page.games[0].outcome == "won", page.games[0].pistis
    assert [(len(page.games), totals.games, totals.wins, totals.pistis) for totals in page.totals] == [
        (5, 5, 5 * won, 5 * pistis)
    ]


async def test_an_abandoned_game_counts_but_not_as_a_win_and_a_void_one_is_only_listed(database):
    letter = played("CCC", level="hard")

    def ended(ending):
        return again(letter, ending=ending, stints=[replace(s, outcome=ending) for s in letter.game.stints])

    await database.write(inbox.store, [ended("abandoned"), ended("void")])
    page = await history(database, AYŞE)
    assert {game.outcome for game in page.games} == {"abandoned", "void"}
    assert [(t.opposition, t.games, t.wins, t.abandoned) for t in page.totals] == [("hard", 1, 0, 1)]


@pytest.mark.parametrize("count", [50, 123])
async def test_pages_hold_every_game_once_though_many_end_together_and_more_arrive(database, count):
    letter = played()
    letters = [again(letter, at=letter.game.at - number // 7) for number in range(count)]
    await database.write(inbox.store, letters)
    pages = [await history(database, AYŞE)]
    while pages[-1].next:
        await database.write(inbox.store, [again(letter, at=letter.game.at + 1)])
        pages.append(await history(database, AYŞE, pages[-1].next))
    games = [game for page in pages for game in page.games]
    assert sorted(game.id for game in games) == sorted(letter.game.id for letter in letters)
    assert [game.at for game in games] == sorted((game.at for game in games), reverse=True)
    assert all(page.games for page in pages)


async def test_nothing_expires_unless_the_operator_says_so_and_totals_stay_even_then(database):
    letter = played()
    old, recent = again(letter, at=now() - 4000 * DAY), again(letter, at=now() - 29 * DAY)
    await database.write(inbox.store, [old, recent])
    await HistoryReader(database, None, None).expire()
    assert len((await history(database, AYŞE)).games) == 2

    with pytest.raises(Refusal, match="no longer kept"):
        await HistoryReader(database, None, 30).deal(AboutDeal(deal=old.deal.id))
    page = await history(database, AYŞE, keep_days=30)
    assert ([game.id for game in page.games], page.totals[0].games) == ([recent.game.id], 2)
    await HistoryReader(database, None, 30).expire()
    rows = [
        select(func.count()).select_from(table)
        for table in (metadata.tables["games"], metadata.tables["deals"], metadata.tables["stints"])
    ]
    assert await database.read(lambda connection: list(map(connection.scalar, rows))) == [1, 1, 4]


async def test_a_letter_that_cannot_be_stored_keeps_no_other_out(database):
    good, bad = played(), again(played(seed=1))
    bad.game.stints[0].outcome = None
    box = inbox.Inbox(database, Tasks())
    stored = await asyncio.gather(box.receive(bad), box.receive(good), return_exceptions=True)
    assert [outcome is None for outcome in stored] == [False, True]
    assert [game.id for game in (await history(database, AYŞE)).games] == [good.game.id]


async def test_a_game_that_a_latecomer_hardly_played_is_listed_but_in_no_total_and_changes_no_opposition(
    database,
):
    room = Room(setup("HHH"), by_play_now=True)
    room.wait()
    room.play(40)
    room.sit(BARAN, by_play_now=True)
    room.play_game()
    await database.write(inbox.store, [ClubLetter(deal=room.change.ended_deal, game=room.change.ended_game)])
    (late,), _ = await database.read(games.page, BARAN.id, None, 0, BARAN.id)
    assert (late.outcome, await database.read(totals.of_player, BARAN.id)) == ("uncounted", [])
    assert [(t.opposition, t.games) for t in await database.read(totals.of_player, AYŞE.id)] == [("easy", 1)]
