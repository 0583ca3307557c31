from pathlib import Path

import pytest
from sqlalchemy import func

from pisti_club import inbox
from pisti_club.clock import now
from pisti_club.history.reader import HistoryReader
from pisti_club.moderation import sanctions
from pisti_club.players import register, transfers
from pisti_club.subjects import PLAYER_DATA, metadata
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club import AboutDeal, Adopt, AskHistory, Sanction
from tests.club.letters import again, played
from tests.club.members import rename
from tests.table.room import AYŞE, BARAN


async def opponents(database):
    page = await HistoryReader(database, None, None).history(AskHistory(player=AYŞE.id))
    return [game.stints[1].player for game in page.games]


async def test_past_games_show_the_present_name_whatever_name_a_late_letter_has(database):
    await rename(database, BARAN, "İ'); DROP TABLE players; --")
    await database.write(inbox.store, [played()])
    assert [player.name for player in await opponents(database)] == ["İ'); DROP TABLE players; --"]


async def test_a_late_copy_of_a_rename_does_not_undo_the_next(database):
    asked = now()
    for name, when in (("First", asked), ("Second", asked + 900), ("First", asked)):
        identity = await rename(database, AYŞE, name, when)
    assert identity.name == "Second"


async def test_a_code_from_before_the_clock_stepped_back_lasts_ten_minutes_more(database):
    await database.write(transfers.issue, AYŞE)
    assert not await database.read(transfers.any_too_long)
    await database.write(transfers.keep, BARAN, "A" * 12, now() + 70 * 60_000)
    assert await database.read(transfers.any_too_long)
    await database.write(transfers.shorten)
    latest = await database.read(
        lambda connection: connection.scalar(func.max(metadata.tables["transfers"].c.until))
    )
    assert 9 * 60_000 < latest - now() <= 10 * 60_000


async def test_a_deleted_player_is_in_no_game_or_file_and_nothing_brings_them_back(database):
    letter = played()
    await database.write(inbox.store, [letter])
    code = (await database.write(transfers.issue, BARAN)).code
    await database.write(PLAYER_DATA.erase, BARAN.id)
    await database.write(inbox.store, [again(letter)])

    reader = HistoryReader(database, None, None)
    assert await opponents(database) == [None, None]
    assert [seat.player for seat in (await reader.deal(AboutDeal(deal=letter.deal.id))).seats] == [
        AYŞE,
        None,
        None,
        None,
    ]
    for attempt in (
        reader.history(AskHistory(player=BARAN.id)),
        rename(database, BARAN, "Baran"),
        database.write(transfers.issue, BARAN),
        database.write(transfers.redeem, Adopt(code=code, claimant="192.0.2.1")),
    ):
        with pytest.raises(Refusal):
            await attempt
    assert await database.empty_log()
    if database.engine.name == "sqlite":
        stored = b"".join(path.read_bytes() for path in Path(database.engine.url.database).parent.iterdir())
        assert (AYŞE.name.encode() in stored, BARAN.name.encode() in stored) == (True, False)


async def test_changes_are_told_once_from_any_revision_and_a_first_game_is_none(database):
    start, _ = await database.read(register.changes, None)
    await database.write(inbox.store, [played()])
    renamed, deleted = (
        await rename(database, AYŞE, "Ayşegül"),
        (await database.write(PLAYER_DATA.erase, BARAN.id)).identity,
    )
    assert await database.read(register.changes, start) == (deleted.revision, [renamed, deleted])
    assert await database.read(register.changes, renamed.revision) == (deleted.revision, [deleted])
    assert await database.read(register.changes, deleted.revision) == (deleted.revision, [])


async def test_a_change_stays_untold_until_that_very_change_has_been_told(database):
    first, second = await rename(database, AYŞE, "One"), await rename(database, AYŞE, "Two")
    for told, left in ((first, [second]), (second, [])):
        await database.write(register.mark_told, told)
        assert await database.read(register.untold, 10) == left


async def test_a_code_is_its_first_claimants_until_it_expires_or_is_replaced(database):
    async def redeems(code, claimant):
        try:
            return await database.write(transfers.redeem, Adopt(code=code, claimant=claimant))
        except Refusal:
            return None

    withdrawn, code = [(await database.write(transfers.issue, AYŞE)).code for _ in range(2)]
    first = await redeems(code, BARAN.id)
    assert first.identity.player == AYŞE
    assert [await redeems(code, who) for who in (BARAN.id, "192.0.2.1", AYŞE.id)] == [first, None, first]
    assert await redeems(withdrawn, BARAN.id) is None
    await database.write(transfers.keep, AYŞE, code, now() - 1)
    assert await redeems(code, BARAN.id) is None


async def test_a_sanction_lasts_until_it_is_lifted(database):
    for kind, seconds in (("ban", 60), ("mute", 60), ("ban", 600), ("mute", 0)):
        await database.write(sanctions.impose, Sanction(kind=kind, target="2001:db8::/64", seconds=seconds))
    (ban,) = await database.read(sanctions.in_force)
    assert (ban.kind, ban.target, 60 < ban.seconds <= 600) == ("ban", "2001:db8::/64", True)
