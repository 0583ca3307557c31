"""A data folder and a backup that release 548d2b3 wrote open whole. `record_548d2b3.py` made them."""

import asyncio
import json
import subprocess
import sys
import time
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import pytest

from pisti_client import Account, Client
from pisti_protocol.accounts import NewRecoveryCode, Recovery
from pisti_protocol.events import EventOrder, EventSeat
from pisti_protocol.from_browser import PlayDaily, Say, Sit
from tests.services.games import history_of, play_deal, refusal, refused
from tests.sites import TEST_SETTINGS, admin, delivered, eventually, redis_of, variables
from tests.stepped_clock import SteppedSite
from tests.upgrade.recorded import differences
from tests.upgrade.recorder import get, unpack

HERE = Path(__file__).parent
OLD = json.loads((HERE / "548d2b3.json").read_bytes())
PLAYERS, EVENTS = OLD["players"], OLD["events"]
TABLES = {table["label"]: table for table in OLD["tables"]}
COUNTDOWNS = ("seconds", "seconds_left", "remaining_ms")


@asynccontextmanager
async def two_minutes_later(folder):
    """Whatever today's date, so that nothing has expired."""
    site = SteppedSite(folder, env=variables(TEST_SETTINGS | {"day_zone": None, "turn_seconds": 600}))
    site.step(OLD["recorded_at"] + 120 - int(time.time()) - site.seconds_ahead)
    async with site, redis_of(site) as redis:
        await eventually(lambda: delivered(redis))
        yield site


def by_id(lists):
    """The lobby's tournaments now come in another order."""
    return {name: sorted(events, key=lambda event: event["id"]) for name, events in lists.items()}


async def changed_answers(site):
    found = []
    for old in OLD["answers"]:
        new = await get(site, old["path"], old["who"] and PLAYERS[old["who"]]["cookie"])
        pair = map(by_id, (new, old["answer"])) if old["path"] == "events" else (new, old["answer"])
        found += differences(*pair, COUNTDOWNS, f"{old['who']}: {old['path']}")
    return "\n".join(found)


@pytest.fixture(scope="module")
async def upgraded(tmp_path_factory):
    """The site, and how its answers differed from the release's before any test had touched it."""
    unpack(HERE / "548d2b3.tar.gz", folder := tmp_path_factory.mktemp("site"))
    async with two_minutes_later(folder) as site:
        yield site, await changed_answers(site)


@pytest.fixture(scope="module")
def site(upgraded):
    return upgraded[0]


def account(site, label):
    return Account(site.url, PLAYERS[label]["cookie"])


@asynccontextmanager
async def back_at(site, label):
    """A table's people, who find it as they last saw it."""
    async with AsyncExitStack() as stack:
        people = []
        for who, old in TABLES[label]["frames"].items():
            people.append(client := await stack.enter_async_context(Client(site.url, PLAYERS[who]["cookie"])))
            new = json.loads((await client.watch(TABLES[label]["id"])).to_bytes())
            kept = {part: old[part] for part in ("table", "you")}
            assert not differences(new, kept, ("version", "clock", "away"))
        yield people


async def finish_rated_game(site):
    async with back_at(site, "rated") as people:
        await play_deal(people)
        [game] = (await history_of(people[0])).games
        changes = await people[0].account.rating_changes(game.id)
    assert {change.player for change in changes} == {PLAYERS[label]["id"] for label in ("deniz", "emre")}


def test_every_answer_is_as_it_was_with_the_results_that_were_still_in_the_outbox(upgraded):
    assert OLD["outbox"]
    assert not upgraded[1], upgraded[1]


async def test_a_backup_restores_the_same_site(tmp_path):
    command = [
        Path(sys.executable).with_name("pisti"),
        "restore",
        HERE / "548d2b3.backup",
        "--data",
        tmp_path,
    ]
    await asyncio.to_thread(subprocess.check_call, command)
    async with two_minutes_later(tmp_path) as site:
        assert await changed_answers(site) == ""
        await finish_rated_game(site)


async def test_passwords_recovery_codes_and_tokens_work_and_void_cookies_stay_void(site):
    old = PLAYERS["moderator"]
    assert (await Account(site.url).sign_in(old["username"], old["password"])).id == old["id"]
    assert await refusal(Account(site.url).sign_in(old["username"], "not the password")) == "wrong_password"
    engine = PLAYERS["engine"]
    assert (await Account(site.url).sign_in_as_engine(engine["token"])).id == engine["id"]
    old = PLAYERS["fatma"]
    recovery = Recovery(username=old["username"], code=old["recovery_code"], password="yedi tepe, yedi vapur")
    assert await Account(site.url).request("POST", "account/recover", NewRecoveryCode, recovery)
    for cookie in OLD["void_cookies"].values():
        assert await refusal(Account(site.url, cookie).history()) == "no_session"


async def test_sanctions_are_in_force(site, connect):
    assert await refusal(account(site, "banned").history()) == "banned"
    muted = await connect(PLAYERS["muted"]["cookie"])
    await muted.watch_lobby()
    assert await refused(muted, Say(room="lobby", id="0" * 16, text="hello")) == "muted"
    assert "192.0.2.7" in (await admin(site, "sanctions")).stdout


async def test_an_invitations_code_opens_its_table_again(site, connect):
    [invitation], friend = await account(site, "guest").invitations(), await connect()
    admission = await friend.account.join(invitation.invite.code)
    view = await friend.take_seat(Sit(table=admission.table, chair=1, key=admission.key))
    assert view.table.options == invitation.setup.options


async def test_a_running_game_among_accounts_is_played_out_and_rated(site):
    await finish_rated_game(site)


async def test_a_claim_is_answered_and_its_game_played_out(site):
    async with back_at(site, "bluff") as people:
        await play_deal(people)
        [game] = (await history_of(people[0])).games
        assert len((await people[0].account.deal(game.deals[0])).record.claims) == 1


async def test_a_daily_deck_goes_on_and_its_player_joins_the_days_board(site):
    async with back_at(site, "daily") as (client,):
        await client.play_deal()
        await client.take_seat(PlayDaily())
        await client.play_deal()

        async def placed():
            return (daily := await client.account.daily()).you and daily

        daily = await eventually(placed)
    # All three played the first card of each hand, so only the same decks and judge give the same figure.
    assert [place.rank for place in daily.board] == [1, 1, 1]


async def test_a_tournament_in_mid_round_is_played_to_its_end(site, connect):
    event, organiser = EVENTS["mid_round"], account(site, "moderator")

    def in_phase(phase):
        async def reached():
            return (view := (await organiser.event(event)).event).phase == phase and view

        return eventually(reached)

    async def play_last_round(client):
        seat = await client.expect(EventSeat, lambda seat: seat.round == 2)
        await client.take_seat(Sit(table=seat.table, chair=seat.chair))
        await client.play_deal()

    async with back_at(site, "round") as people:
        await play_deal(people)
    await in_phase("break")
    entrants = [await connect(old["cookie"]) for label, old in PLAYERS.items() if "entrant" in label]
    await organiser.order(event, EventOrder(kind="start"))
    await asyncio.gather(*map(play_last_round, entrants))
    standings = (await in_phase("finished")).standings
    assert [(place.missed, place.stood_in) for place in standings] == [(0, 0)] * len(entrants)
    assert len((await organiser.event_deck(event, 0)).tables) == 3


async def test_the_operators_tournament_recurs_a_week_later(site, connect):
    reader = account(site, "rival")
    first = (await reader.event(EVENTS["recurring"])).event
    entrant = first.standings[0].players[0].id
    await connect(next(old["cookie"] for old in PLAYERS.values() if old["id"] == entrant))
    assert (await admin(site, "event", "start", first.id)).exit_code == 0

    async def next_one():
        listed = (await get(site, "events"))["listed"]
        return [each for each in listed if each["plan"]["name"] == first.plan.name and each["id"] != first.id]

    [following] = await eventually(next_one)
    assert following["plan"]["starts_at"] == first.plan.starts_at + 7 * 86_400_000
