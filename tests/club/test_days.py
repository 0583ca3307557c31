"""The daily deal over several days."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select

from pisti_club import inbox
from pisti_club.accounts import guests
from pisti_club.clock import HOUR, MINUTE
from pisti_club.daily import board, decks, entries, levels
from pisti_club.daily.calendar import Calendar
from pisti_club.daily.tables import daily_decks, daily_entries
from pisti_club.history.reader import HistoryReader
from pisti_club.moderation import sanctions
from pisti_club.settings import ClubSettings
from pisti_club.subjects import PLAYER_DATA
from pisti_club.training import judge
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club import AboutDeal, Attempt, Sanction, SettleGuest
from pisti_protocol.internal.to_club_training import AskDaily, DeckBegun, NextDeck
from tests.club.letters import again, judgement, played
from tests.club.members import guest, sign_in, sign_up
from tests.sites import TEST_SETTINGS
from tests.table.room import AYŞE, BARAN, CEM

CALENDAR = Calendar(ZoneInfo(TEST_SETTINGS["day_zone"]))
ALONE = played("CCC")


def day(ago):
    return str(date.fromisoformat(CALENDAR.today) - timedelta(ago))


def next_deck(database, person, ago=0, over=()):
    return database.write(
        entries.next_deck, NextDeck(player=person.id, over=over), day(ago), CALENDAR.end_of(day(ago))
    )


async def play(database, person, ago=0, lost=0.0, late=-MINUTE):
    """`lost` at each of nine choices. It ends `late` after its day does."""
    given = await next_deck(database, person, ago)
    deck, letter = given.game.occasion.daily, again(ALONE, at=CALENDAR.end_of(day(ago)) + late)
    letter.game, letter.attempt = None, Attempt(player=person.id, table=given.table, deck=deck)
    seats = [letter.deal.seats[0].model_copy(update={"player": person}), *letter.deal.seats[1:]]
    letter.deal = letter.deal.model_copy(update={"daily": deck, "seats": seats})
    await database.write(inbox.store, [letter, letter])
    await database.write(judge.keep, letter.deal, judgement(letter.deal, lost=lost))
    return letter.deal


async def play_day(database, person, ago=0, **how):
    return [await play(database, person, ago, **how) for _ in range(3)]


def read(database, person, ago=0):
    return database.read(board.of_day, AskDaily(reader=person and person.id, day=day(ago)), CALENDAR)


async def test_a_day_keeps_the_judge_of_its_first_deck(database):
    await play(database, AYŞE, ago=1)
    await database.write(lambda connection: connection.execute(daily_decks.update().values(judge="search")))
    await play(database, AYŞE, ago=1)
    await play(database, AYŞE)
    judges = select(daily_decks.c.judge).order_by(daily_decks.c.day)
    assert await database.read(lambda connection: connection.scalars(judges).all()) == [
        "search",
        "search",
        "network",
    ]
    assert await database.read(decks.judge_of, day(1)) == "search"
    asked = await database.write(levels.questions, day(1), CALENDAR.end_of(day(1)))
    assert [ask.by for ask in asked] == ["search"] * 9


async def test_the_levels_are_stored_once_and_take_no_place(database):
    await play_day(database, AYŞE, lost=0.5)
    for hard in (0.25, 0.5):
        await database.write(levels.store, day(0), {"easy": 9, "medium": 14, "hard": hard})
    daily = await read(database, AYŞE)
    assert [(each.level, each.points_lost) for each in daily.levels] == [
        ("hard", 0.25),
        ("easy", 9),
        ("medium", 14),
    ]
    assert (daily.you.rank, daily.players, (await read(database, AYŞE, 1)).levels) == (1, 1, [])


async def test_a_standing_says_whether_today_can_still_add_to_the_streak(database):
    async def standing(person):
        found = await database.read(board.standing, person.id, day(0))
        return found.streak, found.today

    await play_day(database, AYŞE, ago=1)
    assert await standing(AYŞE) == (1, "new")
    for expected in ((1, "begun"), (1, "begun"), (2, "over")):
        await play(database, AYŞE)
        assert await standing(AYŞE) == expected
    await play(database, BARAN, late=2 * HOUR)
    assert await standing(BARAN) == (0, "over")


def test_the_day_turns_at_midnight_in_the_operators_zone():
    def turns(zone, day):
        return datetime.fromtimestamp(Calendar(zone).end_of(day) / 1000, UTC).strftime("%d %H:%M")

    assert turns(ClubSettings().day_zone, "2027-01-01") == "01 21:00"
    assert [turns(ZoneInfo("Europe/Berlin"), f"2027-03-{n}") for n in (27, 28)] == ["27 23:00", "28 22:00"]


async def test_each_day_has_decks_of_its_own_and_a_deck_keeps_its_table_until_that_is_over(database):
    today, yesterday = await next_deck(database, AYŞE), await next_deck(database, AYŞE, 1)
    assert today.game.decks != yesterday.game.decks
    assert await next_deck(database, AYŞE) == today
    barans = await next_deck(database, BARAN)
    assert (barans.game, barans.table == today.table) == (today.game, False)
    assert (await next_deck(database, AYŞE, over=[today.table])).game.occasion.daily.number == 1


async def test_the_board_ranks_by_points_lost_and_a_streak_lasts_until_a_day_is_missed(database):
    for ago in (4, 2, 1):
        await play_day(database, AYŞE, ago)
    await play(database, AYŞE, lost=1)
    assert [(await read(database, AYŞE, ago)).streak for ago in range(5)] == [2, 2, 1, 0, 1]
    await play(database, AYŞE, lost=1)
    await play(database, AYŞE, lost=1)
    await play_day(database, BARAN, lost=0.5)
    await play_day(database, CEM, lost=0.5)
    daily = await read(database, AYŞE)
    assert [(place.rank, place.points_lost) for place in daily.board] == [(1, 13.5), (1, 13.5), (3, 27)]
    assert (daily.you, daily.streak, daily.players) == (daily.board[2], 3, 3)
    visitor = await read(database, None)
    assert (visitor.board, visitor.players, visitor.you, visitor.streak) == (daily.board, 3, None, 0)
    assert (daily.seconds_left > 0, (await read(database, AYŞE, 1)).seconds_left) == (True, None)


async def test_a_deck_that_was_begun_before_midnight_has_an_hour_more(database):
    await play_day(database, AYŞE, 2, late=HOUR)
    await play_day(database, BARAN, 2, late=HOUR + 1)
    barans = await read(database, BARAN, 2)
    assert [place.player for place in barans.board] == [AYŞE]
    assert (barans.decks[2].state, barans.streak) == ("forfeited", 0)


async def test_a_days_deals_open_to_everyone_once_it_is_over(database):
    today, yesterday = await play(database, AYŞE), await play(database, AYŞE, 1)
    reader = HistoryReader(database, CALENDAR, None)
    assert await reader.deal(AboutDeal(deal=yesterday.id)) == yesterday
    await play(database, BARAN, 1)
    with pytest.raises(Refusal, match="yet to play"):
        await reader.deal(AboutDeal(deal=today.id, reader=BARAN.id))


async def test_a_guests_days_go_along_to_an_account_but_give_it_no_second_go(database):
    await sign_up(database, CEM)
    await play(database, CEM, lost=1)
    for ago in (1, 0):
        await play_day(database, AYŞE, ago)
    credential = await sign_in(database, CEM.name, guest(AYŞE))
    await database.write(guests.settle, PLAYER_DATA, SettleGuest(credential=credential, bring=True))
    daily = await read(database, CEM)
    assert ([deck.points_lost for deck in daily.decks], daily.board, daily.streak) == ([9, None, None], [], 1)


async def begin(database, person, over=()):
    given = await next_deck(database, person, over=over)
    await database.write(
        entries.note_begun, DeckBegun(player=person, table=given.table, deck=given.game.occasion.daily)
    )
    return given.table


async def states(database, person):
    return [deck.state for deck in (await read(database, person)).decks]


async def test_a_deck_is_started_only_once_its_table_has_opened(database):
    first = await next_deck(database, AYŞE)
    assert await database.read(lambda connection: connection.execute(select(daily_entries)).all()) == []
    await begin(database, AYŞE, over=[first.table])
    assert await states(database, AYŞE) == ["started", "started", "new"]


@pytest.mark.parametrize(
    ("account", "expected"),
    [("refused", "played"), ("refused by an earlier release", "played"), ("dealt", "started")],
)
async def test_a_guests_finished_day_yields_only_to_one_that_the_account_really_began(
    database, account, expected
):
    await sign_up(database, CEM)
    await (begin if account == "dealt" else next_deck)(database, CEM)
    if account == "refused by an earlier release":
        noted = {"player": CEM.id, "day": day(0), "attempts": [{"state": "started", "table": "a" * 16}]}
        await database.write(
            lambda connection: connection.execute(daily_entries.insert(), noted | {"complete": False})
        )
    await play_day(database, AYŞE)
    await database.write(PLAYER_DATA.hand_over, AYŞE.id, CEM.id)
    assert (await states(database, CEM))[0] == expected


async def test_an_account_goes_on_with_the_deck_that_its_guest_began(database):
    await sign_up(database, CEM)
    table = await begin(database, AYŞE)
    await database.write(PLAYER_DATA.hand_over, AYŞE.id, CEM.id)
    assert (await next_deck(database, CEM)).table == table
    await play(database, CEM)
    assert await states(database, CEM) == ["played", "new", "new"]


async def test_a_banned_player_is_off_the_board_and_out_of_its_ranks_and_count(database):
    await play_day(database, BARAN)
    await play_day(database, AYŞE, lost=1)
    for seconds, places in ((600, 1), (0, 2)):
        await database.write(sanctions.impose, Sanction(kind="ban", target=BARAN.id, seconds=seconds))
        daily = await read(database, AYŞE)
        assert (len(daily.board), daily.you.rank, daily.players) == (places, places, places)
