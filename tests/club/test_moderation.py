from pathlib import Path

import pytest
from sqlalchemy import select

from pisti_club import inbox
from pisti_club.clock import DAY, now
from pisti_club.engines import records as engines
from pisti_club.friends import ties
from pisti_club.moderation import acts, days, log, reports, sanctions
from pisti_club.subjects import PLAYER_DATA, metadata
from pisti_protocol.base import new_id
from pisti_protocol.internal.to_chat import LoggedLine
from pisti_protocol.internal.to_club import Administer, FileReport, Moderate, Tie
from pisti_protocol.internal.to_club_engines import MakeEngine
from pisti_protocol.moderation import Act, NewReport
from pisti_protocol.to_browser import ChatLine
from tests.club.letters import again, played
from tests.club.members import bring_along, exported, rename, sign_up
from tests.services.games import refusal
from tests.table.room import AYŞE, BARAN, CEM


def lines_of(person, count=1):
    said = (ChatLine(id=new_id(), player=person, at=n, text=f"line {n}", phrase=None) for n in range(count))
    return [LoggedLine(line=line, address="192.0.2.9") for line in said]


async def report(database, lines, reporter=AYŞE, **fields):
    new = NewReport(**{"kind": "line", "player": BARAN.id, "line": lines[0].line.id} | fields)
    await database.write(reports.file, FileReport(reporter=reporter, report=new), lines)


async def act(database, moderator, kind, player=BARAN.id, name=None, **fields):
    ask = Moderate(moderator=moderator, id=name or new_id(), act=Act(kind=kind, player=player, **fields))
    return await database.write(acts.moderate, ask, acts.FromChat())


async def moderator(database, person=CEM):
    credential = (await sign_up(database, person)).credential
    await database.write(
        acts.administer, PLAYER_DATA, Administer(id=new_id(), kind="grant", player=person.id)
    )
    return credential


async def test_a_report_keeps_its_line_among_ten_is_filed_once_and_closes_with_its_like(database):
    lines = lines_of(BARAN, 30)
    for reporter in (AYŞE, AYŞE, CEM):
        await report(database, lines, reporter)
    await report(database, lines, kind="name", line=None)
    assert await refusal(report(database, lines, line=new_id())) == "no_line"
    listed = await database.read(reports.oldest_open)
    first = next(each for each in listed.reports if each.kind == "line")
    assert (listed.open, [quote.text for quote in first.evidence]) == (
        3,
        [f"line {n}" for n in (0, *range(21, 30))],
    )
    await act(database, None, "dismiss", report=first.id)
    assert [each.kind for each in (await database.read(reports.oldest_open)).reports] == ["name"]


async def test_a_moderator_neither_sees_nor_closes_a_report_about_themselves(database):
    reported = await moderator(database, BARAN)
    await report(database, lines_of(BARAN))
    (filed,) = (await database.read(reports.oldest_open)).reports
    own = await database.read(reports.oldest_open, BARAN.id)
    assert (own.reports, own.open) == ([], 0)
    await act(database, reported, "dismiss", report=filed.id)
    assert (await database.read(reports.oldest_open, CEM.id)).reports == [filed]


async def test_only_a_moderator_acts_never_on_another_and_each_act_is_logged_once(database):
    ordinary, mod = (await sign_up(database, AYŞE)).credential, await moderator(database)
    assert await refusal(act(database, ordinary, "ban")) == "not_moderator"
    assert await refusal(act(database, mod, "ban", CEM.id)) == "protected"
    assert await refusal(act(database, mod, "ban", address_too=True)) == "no_line"
    await report(database, lines_of(BARAN))
    for _ in range(2):
        await act(database, mod, "ban", name="a" * 16, reason="Insults", address_too=True)
    in_force = await database.read(sanctions.in_force)
    assert {(each.target, each.reason) for each in in_force} == {
        (BARAN.id, "Insults"),
        ("192.0.2.9", None),
    }
    assert "192.0.2.9" not in (await database.read(sanctions.on_players)).model_dump_json()
    entries = (await database.read(log.latest)).entries
    assert {(entry.kind, entry.moderator and entry.moderator.name) for entry in entries} == {
        ("ban", "Cem"),
        ("grant", None),
    }
    assert len(entries) == 2
    await act(database, mod, "ban", minutes=0)
    assert await database.read(sanctions.in_force) == []


async def test_a_deleted_name_is_in_no_row_and_no_file_while_an_open_report_keeps_its_lines(database):
    name = "Zümrütanka"
    named = (await sign_up(database, BARAN, name)).credential.identity.player
    await database.write(inbox.store, [played()])
    await report(database, lines := lines_of(named), note=f"{name} is rude")
    await report(database, lines, kind="name", line=None)
    await act(database, None, "ban", reason=f"Enough, {name}")
    assert (await act(database, None, "reset_name")).name != name

    await database.write(PLAYER_DATA.erase, BARAN.id)
    await act(database, None, "mute", reason=name)
    assert await database.empty_log()
    rows = await database.read(
        lambda connection: [connection.execute(select(t)).all() for t in metadata.tables.values()]
    )
    assert name not in str(rows)
    if database.engine.dialect.name == "sqlite":
        path = Path(database.engine.url.database)
        assert not any(name.encode() in file.read_bytes() for file in path.parent.glob(f"{path.name}*"))
    (kept,) = (await database.read(reports.oldest_open)).reports
    assert (kept.name, kept.now, kept.evidence[0].text) == (None, None, "line 0")


async def test_a_day_counts_its_games_its_players_and_those_who_came_back(database):
    today, alone, together = now() // DAY, played("CCC"), played()
    noon = today * DAY + DAY // 2
    await database.write(
        inbox.store, [again(alone, at=noon - 3 * DAY), again(together, at=noon), again(together, at=noon)]
    )
    counted = [await database.read(days.count, today - ago) for ago in (3, 1, 0)]
    assert [(day.games, day.players, day.returning) for day in counted] == [(1, 1, 0), (0, 0, 0), (2, 2, 1)]


async def test_an_export_says_nothing_that_points_to_a_reporter(database):
    table, lines = new_id(), lines_of(BARAN)
    await report(database, lines, room=table, note="Rude")
    assert (await database.read(exported, BARAN.id))["reports_about"] == []

    (filed,) = (await database.read(reports.oldest_open)).reports
    await act(database, None, "dismiss", report=filed.id)
    parts = await database.read(exported, BARAN.id)
    assert (parts["reports_about"], parts["moderation"]) == ([{"kind": "line"}], [])


async def test_the_log_names_a_moderators_account_whatever_they_call_themselves(database):
    await act(database, await moderator(database), "mute")
    await rename(database, CEM, "Somebody else")
    entries = (await database.read(log.latest)).entries
    assert [(e.moderator.id, e.moderator.name) for e in entries if e.moderator] == [(CEM.id, "Cem")]


async def test_a_reset_name_stays_closed_to_its_player_alone_and_follows_a_guest(database):
    owner = (await sign_up(database, BARAN, "Kabadayı")).credential
    engine = (await database.write(engines.make, MakeEngine(owner=owner, username="Zorba"))).player
    await rename(database, AYŞE, "Serseri")
    for player in (BARAN, engine, AYŞE):
        await act(database, None, "reset_name", player.id)
    assert await refusal(sign_up(database, AYŞE, "Serseri")) == "name_reserved"
    await bring_along(database, AYŞE, "Kabadayı")
    await database.write(PLAYER_DATA.erase, engine.id)

    for name in ("Kabadayı", "KABA DAYI", "Serseri", "Zorba"):
        assert await refusal(rename(database, BARAN, name)) == "name_reserved"
    assert (
        await refusal(database.write(engines.make, MakeEngine(owner=owner, username="Zorba")))
        == "name_reserved"
    )
    assert (await rename(database, CEM, "Serseri")).name == "Serseri"


async def test_a_removed_line_shows_as_removed_and_each_removal_and_dismissal_is_logged_once(database):
    async def removed():
        (filed,) = (await database.read(reports.oldest_open)).reports
        return filed.id, [quote.removed for quote in filed.evidence]

    await report(database, lines := lines_of(BARAN, 2))
    for _ in range(2):
        await act(database, None, "remove_line", line=lines[0].line.id)
    assert (await removed())[1] == [True, False]
    await act(database, None, "ban")
    filed, marks = await removed()
    assert marks == [True, True]
    for _ in range(2):
        await act(database, None, "dismiss", report=filed)
    entries = (await database.read(log.latest)).entries
    assert sorted(entry.kind for entry in entries) == ["ban", "dismiss", "remove_line"]


async def test_a_report_from_a_history_is_about_that_game_and_its_table(database):
    letter, table = played(private=True), new_id()
    await database.write(inbox.store, [letter.model_copy(update={"table": table})])

    def file(reporter, player):
        new = NewReport(kind="player", player=player.id, game=letter.game.id)
        return database.write(reports.file, FileReport(reporter=reporter, report=new), [])

    await file(AYŞE, BARAN)
    assert [await refusal(file(*pair)) for pair in ((AYŞE, CEM), (CEM, BARAN))] == ["no_game"] * 2
    (filed,) = (await database.read(reports.oldest_open)).reports
    assert (filed.room, filed.game, filed.deals) == (table, letter.game.id, [letter.deal.id])


@pytest.mark.parametrize("kind", ["mute", "ban"])
async def test_a_moderator_cannot_sanction_their_own_address(database, kind):
    own = Act(kind=kind, player=BARAN.id, address_too=True)
    ask = Moderate(moderator=await moderator(database), id=new_id(), act=own, address="192.0.2.9")
    assert (
        await refusal(database.write(acts.moderate, ask, acts.FromChat(address="192.0.2.9"))) == "protected"
    )
    assert await database.read(sanctions.in_force) == []


async def test_a_banned_players_request_is_hidden_while_the_ban_lasts(database):
    await database.write(ties.change, Tie(player=BARAN, other=AYŞE.id, change="befriend"))
    for minutes, asking in ((60, []), (0, [BARAN.id])):
        await act(database, None, "ban", minutes=minutes)
        assert await database.read(ties.asking, AYŞE.id) == asking
