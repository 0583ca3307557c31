"""A data folder that release 48bea13 wrote opens whole. `record_48bea13.py` made it."""

import asyncio
import json
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from pisti_cli.services import Service
from pisti_client import Account
from pisti_protocol.from_browser import Ready, Say, Sit
from pisti_protocol.to_browser import Closed, Whereabouts
from tests.chaos.faults import kill, revive
from tests.forked_site import ForkedSite
from tests.services.games import history_of, refused
from tests.sites import TEST_SETTINGS, admin, close_every_table, delivered, eventually, redis_of, variables
from tests.upgrade.recorded import differences
from tests.upgrade.recorder import unpack

HERE = Path(__file__).parent
OLD = json.loads((HERE / "48bea13.json").read_bytes())
PLAYERS, TABLES, DEALS = (
    {item["label"]: item for item in OLD[kind]} for kind in ("players", "tables", "deals")
)
SHUT_OUT = ("deleted", "banned")


@pytest.fixture(scope="module")
async def site(tmp_path_factory):
    """Its club is killed halfway through the move, with players and deals stored and games not yet."""
    folder = tmp_path_factory.mktemp("site")
    unpack(HERE / "48bea13.tar.gz", folder)
    clocks = dict.fromkeys(("turn_seconds", "away_seconds", "abandon_seconds"), 600)
    env = variables(TEST_SETTINGS | clocks | {"score_sheet_seconds": 0.1})
    async with ForkedSite(folder, copies=dict.fromkeys(Service, 0)) as redis_alone:
        await interrupt_move(redis_alone)
    async with ForkedSite(folder, env=env, restart=False) as upgraded:
        yield upgraded


async def interrupt_move(site):
    dies_at_games = (
        "import os, runpy, signal\n"
        "from pisti_club.archive import games\n"
        "store = games.store\n"
        "games.store = lambda *arguments: (store(*arguments), os.kill(os.getpid(), signal.SIGKILL))\n"
        "runpy.run_module('pisti_club')"
    )
    settings = {"nats_url": site.nats_url, "nats_user": "site", "nats_password": site.secrets.nats_password}
    settings |= {"redis_url": site.redis_url, "redis_password": site.secrets.redis_password}
    env = variables(settings | {"data_dir": site.data_dir, "ops_port": 0})
    club = await asyncio.create_subprocess_exec(sys.executable, "-c", dies_at_games, env=env)
    assert await club.wait() == -signal.SIGKILL
    with closing(sqlite3.connect(site.data_dir / "club.sqlite")) as database:
        rows = [
            database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
            for table in ("totals", "deals", "games")
        ]
    assert [bool(count) for count in rows] == [True, True, False]


async def answer(site, path, label="cookie_only"):
    async with httpx.AsyncClient(cookies={"pisti": PLAYERS[label]["cookie"]}) as web:
        return (await web.get(f"{site.url}/api/{path}")).json()


async def seated(connect, label, *only):
    """The table's people, back in their seats."""
    people = []
    for who in only or [who for who, frame in TABLES[label]["frames"].items() if frame["you"]]:
        people.append(client := await connect(PLAYERS[who]["cookie"]))
        await client.watch(TABLES[label]["id"])
    return people


async def test_every_player_has_their_name_games_and_totals_and_a_restart_counts_nothing_again(site):
    for _ in range(2):
        for label, old in PLAYERS.items():
            if label not in SHUT_OUT:
                me = await Account(site.url, old["cookie"]).start()
                history = OLD["after_restart"]["games"].get(label, old["games"])
                assert (me.id, me.name) == (old["id"], old["name"])
                assert not differences(
                    await answer(site, "me/games", label), {k: history[k] for k in ("games", "totals")}
                ), label
        await kill(site.processes("club"))
        await revive(site.processes("club"))


async def test_every_deals_link_and_review_works_and_a_deleted_name_stays_deleted(site):
    for deal in [*DEALS.values(), *OLD["after_restart"]["deals"]]:
        assert not differences(await answer(site, f"deals/{deal['id']}"), deal["answer"]), deal["id"]
    with closing(sqlite3.connect(site.data_dir / "club.sqlite")) as database:
        assert database.execute("SELECT count(*) FROM reviews").fetchone()[0] >= len(OLD["reviews"])
    for review in OLD["reviews"]:
        now = await answer(site, f"deals/{review['deal']}/review/{review['seat']}")
        assert not differences(now["mistakes"], review["answer"]["mistakes"])
        assert now["plays"]
    assert (await answer(site, "me/games", "deleted"))["code"] == "no_session"


async def test_sanctions_are_in_force(site, connect):
    assert (await answer(site, "me/games", "banned"))["code"] == "banned"
    muted = await connect(PLAYERS["muted"]["cookie"])
    await muted.watch_lobby()
    assert await refused(muted, Say(room="lobby", id="0" * 16, text="hello")) == "muted"
    listed = (await admin(site, "sanctions")).stdout
    assert all(f"{old['kind']}\t{old['target']}" in listed for old in OLD["sanctions"])


@pytest.mark.parametrize("label", TABLES)
async def test_each_table_is_as_its_people_last_saw_it(connect, label):
    old = {who: frame for who, frame in TABLES[label]["frames"].items() if frame["you"]}
    for client, frame in zip(await seated(connect, label), old.values(), strict=True):
        new = json.loads(client.view.to_bytes())
        for chair in frame["table"]["chairs"]:
            chair.pop("away", None)
        kept = {name: value for name, value in frame["table"].items() if name not in ("version", "clock")}
        assert not differences(new["table"], kept)
        assert {name: new["you"][name] for name in frame["you"]} == frame["you"]


async def test_a_private_code_leads_to_its_table_and_the_lobby_knows_who_sits_where(connect):
    friend, table = await connect(), TABLES["private_waiting"]
    admission = await friend.account.join(table["code"])
    assert (admission.table, admission.key) == (table["id"], table["key"])
    owner = await connect(PLAYERS["private_host"]["cookie"])
    page = await owner.watch_lobby()
    assert (await owner.expect(Whereabouts)).table == table["id"]
    assert TABLES["public_waiting"]["id"] in [listing.id for listing in page.tables]
    playing = await connect(PLAYERS["mid_match_1"]["cookie"])
    assert await refused(playing, Sit(table=table["id"], chair=2, key=table["key"])) == "already_playing"


async def test_a_match_in_mid_deal_is_played_to_its_result(connect):
    people = await seated(connect, "mid_match")

    async def play_on(client):
        """Each alone, since a score sheet is shown so briefly that one of them may miss it."""
        while (await client.play_deal()).table.phase != "finished":
            await client.until(lambda view: view.table.phase != "between")

    await asyncio.gather(*map(play_on, people))
    (game,) = (await history_of(people[0])).games
    assert game.deals[0] == DEALS["mid_match_1"]["id"]
    assert {(stint.turns, stint.end) for stint in game.stints} == {
        (12 * len(game.deals), 48 * len(game.deals))
    }
    assert game.outcome in ("won", "lost")


async def test_whoever_had_left_a_game_in_mid_deal_has_abandoned_it(connect):
    (stayer,) = await seated(connect, "mid_game", "mid_game_stayer")
    await stayer.play_deal()
    assert (await history_of(await connect(PLAYERS["mid_game_gone"]["cookie"]))).games[
        0
    ].outcome == "abandoned"


async def test_a_lesson_goes_on_and_a_finished_table_shows_its_result_and_starts_a_rematch(connect):
    (learner,) = await seated(connect, "mid_lesson")
    assert (await learner.play_deal()).table.game.result.ending == "finished"
    people = await seated(connect, "finished")
    table = people[0].view.table
    assert table.game.result.stints[table.game.winner].outcome == "won"
    for client in people:
        await client.send(Ready(table=table.id, deal=table.game.deal.id))
    view = await people[0].until(lambda view: view.table.phase == "playing")
    assert [chair.wins for chair in view.table.chairs] == [chair.wins for chair in table.chairs]


async def test_redis_is_left_with_only_what_is_live(site, connect):
    async with redis_of(site) as redis:
        await eventually(lambda: delivered(redis))
        assert [key for key in await redis.keys("lobby:*") if "{directory}" not in key] == []
        assert not await redis.hexists("lobby:{directory}:tables", OLD["closed_tables"][0]["id"])


async def test_a_private_tables_link_outlasts_the_table(site, connect):
    table, friend = TABLES["private_waiting"], await connect()
    before = (await friend.watch(table["id"], table["key"])).table
    await close_every_table(site)
    await friend.expect(Closed)
    async with redis_of(site) as redis:
        await eventually(lambda: delivered(redis))
    assert (await friend.watch(table["id"], table["key"])).table.options == before.options
