import pytest
from sqlalchemy import select

from pisti_club import blocks_and_bans, inbox
from pisti_club.accounts import records as accounts
from pisti_club.archive import games, totals
from pisti_club.clock import DAY, now
from pisti_club.engines import records
from pisti_club.friends import ties
from pisti_club.moderation import days, sanctions
from pisti_club.news import player_states
from pisti_club.players import register
from pisti_club.ratings import records as ratings
from pisti_club.subjects import PLAYER_DATA, metadata
from pisti_club.training import performances
from pisti_protocol.internal.to_club import ClubLetter, ExportPlace, Sanction, Tie
from pisti_protocol.internal.to_club_engines import AboutOwnEngine, Describe, MakeEngine, SignIn
from tests.club.members import guest, holds, sign_up
from tests.services.games import refusal, setup
from tests.table.room import AYŞE, BARAN, CEM, Room


@pytest.fixture
async def owner(database):
    return (await sign_up(database, AYŞE)).credential


@pytest.fixture
async def made(database, owner):
    return await make(database, owner, "Çırak")


def make(database, owner, username):
    return database.write(records.make, MakeEngine(owner=owner, username=username))


def sign_in(database, token):
    return database.write(records.sign_in, SignIn(token=token, agent="Test"))


async def test_only_an_account_makes_engines_and_under_the_rules_of_usernames(database, owner, made):
    assert (made.player.name, made.player.engine) == ("Çırak", True)
    assert await refusal(make(database, guest(BARAN), "Kalfa")) == "no_account"
    assert await refusal(make(database, await sign_in(database, made.token), "Kalfa")) == "no_account"
    for name, code in (("AYSE", "name_taken"), ("Zor Bilgisayar", "name_reserved"), ("x", "bad_username")):
        assert await refusal(make(database, owner, name)) == code
    assert await refusal(sign_up(database, BARAN, "cirak")) == "name_taken"
    await make(database, owner, "Kalfa")
    await make(database, owner, "Usta")
    assert await refusal(make(database, owner, "Dördüncü")) == "list_full"


async def test_an_engine_is_no_person(database, made):
    assert await refusal(database.read(accounts.to_recover, "Çırak", "ABCD")) == "wrong_code"
    assert await refusal(database.write(accounts.set_moderator, made.player.id, True)) == "no_account"
    befriend = Tie(player=BARAN, other=made.player.id, change="befriend")
    assert await refusal(database.write(ties.change, befriend)) == "people_only"


async def test_a_token_opens_one_device_until_its_owner_replaces_or_revokes_it(database, owner, made):
    first, second = await sign_in(database, made.token), await sign_in(database, made.token)
    assert [await holds(database, each) for each in (first, second)] == [False, True]
    stranger = AboutOwnEngine(owner=(await sign_up(database, BARAN)).credential, engine=made.player.id)
    for act in (records.replace_token, records.revoke_token):
        assert await refusal(database.write(act, stranger)) == "no_player"
    assert await refusal(database.write(records.delete, PLAYER_DATA, stranger)) == "no_player"

    own = AboutOwnEngine(owner=owner, engine=made.player.id)
    new = await database.write(records.replace_token, own)
    assert not await holds(database, second)
    assert await refusal(sign_in(database, made.token)) == "wrong_code"
    third = await sign_in(database, new.token)
    stored = await database.read(
        lambda connection: connection.execute(select(metadata.tables["accounts"])).all()
    )
    assert new.token not in str(stored)
    [row] = (await database.read(PLAYER_DATA.export, AYŞE.id, ExportPlace(part="engines"))).rows
    assert (row["username"], "token" in row) == ("Çırak", False)

    await database.write(records.revoke_token, own)
    assert not await holds(database, third)
    assert await refusal(sign_in(database, new.token)) == "wrong_code"


async def test_a_ban_and_a_deletion_of_the_owner_reach_the_engine(database, made):
    await database.write(sanctions.impose, Sanction(kind="ban", target=AYŞE.id, seconds=3600), AYŞE.id)
    assert {each.target for each in await database.read(sanctions.in_force)} == {AYŞE.id, made.player.id}
    await database.write(sanctions.lift, "ban", AYŞE.id)
    assert await database.read(sanctions.in_force) == []
    await database.write(PLAYER_DATA.erase, AYŞE.id)
    assert (await database.read(register.identity, made.player.id)).deleted
    assert await refusal(sign_in(database, made.token)) == "wrong_code"


async def test_a_block_on_either_side_hides_that_an_engine_is_here(database, made):
    await database.write(ties.change, Tie(player=AYŞE, other=BARAN.id, change="block"))
    await database.write(ties.change, Tie(player=CEM, other=made.player.id, change="block"))
    for reader, state in ((AYŞE, "free"), (BARAN, "away"), (CEM, "away")):
        ask = Describe(reader=reader.id, states={made.player.id: "free", AYŞE.id: "free"})
        [engine] = (await database.read(records.describe, ask)).engines
        assert (engine.owner.id, engine.state) == (AYŞE.id, state)


async def test_a_public_game_against_an_engine_counts_as_one_against_a_computer(database, owner, made):
    room = Room(setup("H", level="hard"))
    room.now = now()
    room.sit(made.player)
    result = room.play_game()
    await database.write(inbox.store, [ClubLetter(deal=room.change.ended_deal, game=result)])
    assert (await database.read(ratings.changes_in, result.id)).changes == []
    assert [each.opposition for each in await database.read(totals.of_player, AYŞE.id)] == ["engines"]
    assert [seat for _, seat in await database.read(performances.waiting, 10, now())] == [0]
    assert (await database.read(days.count, result.at // DAY)).players == 1

    await database.write(records.delete, PLAYER_DATA, AboutOwnEngine(owner=owner, engine=made.player.id))
    [game], _ = await database.read(games.page, AYŞE.id, None, 0, AYŞE.id)
    assert (game.opposition, game.stints[1].player.name) == ("engines", "—")


async def test_a_block_on_an_owner_covers_their_engines_even_one_that_is_made_later(database, owner, made):
    await database.write(ties.change, Tie(player=BARAN, other=AYŞE.id, change="block"))
    revision, _ = await database.read(register.changes, None)
    later = await make(database, owner, "Kalfa")

    _, changed = await database.read(register.changes, revision)
    (told,) = await database.read(player_states.of, [each for each in changed if each.id == BARAN.id])
    assert set(told.blocked) == {AYŞE.id, made.player.id, later.player.id}
    assert await database.read(blocks_and_bans.apart_from, later.player.id) == {BARAN.id}
