"""One player, on every tab and device."""

import asyncio
import json
import sqlite3
from contextlib import closing, suppress
from urllib.parse import urlsplit

import httpx
import pytest

from pisti_client import Account, Refusal
from pisti_protocol.accounts import Devices
from pisti_protocol.base import new_id
from pisti_protocol.from_browser import Open, Say
from pisti_protocol.to_browser import Chat, Status, Welcome
from tests.chaos.bus_proxy import BusProxy
from tests.chaos.faults import frozen, kill, revive
from tests.forked_site import ForkedSite
from tests.services.games import (
    PASSWORD,
    history_of,
    host,
    leave,
    play_deal,
    refusal,
    setup,
    signed_up,
    started,
)
from tests.sites import TEST_SETTINGS, eventually, not_in_containers, variables

pytestmark = [pytest.mark.long, not_in_containers]


@pytest.fixture(scope="module")
async def bus():
    async with BusProxy() as proxy:
        yield proxy


@pytest.fixture(scope="module")
async def site(tmp_path_factory, bus):
    folder, env = tmp_path_factory.mktemp("site"), variables(TEST_SETTINGS)
    async with ForkedSite(
        folder, copies={"gateway": 2}, env=env, restart=False, nats_via=bus.in_front_of
    ) as own:
        yield own


@pytest.fixture(autouse=True)
async def _all_running(site):
    await revive(site.processes())


@pytest.fixture
def second_device(site, connect):
    """On the other gateway."""

    async def second_device(first):
        phone = Account(site.urls[1])
        await phone.adopt((await first.account.transfer_code()).code)
        return await connect(phone.cookie, site.urls[1])

    return second_device


async def test_a_code_carries_an_identity_to_one_other_device(site, connect):
    player = await connect()
    me = await player.account.rename("Işıl")
    code = (await player.account.transfer_code()).code
    phone = Account(site.url)
    assert await phone.adopt(" ".join(code.lower())) == me
    assert (await connect(phone.cookie)).player == me
    assert await refusal(Account(site.url).adopt(code)) == "wrong_code"


@pytest.mark.parametrize("has_visited", [True, False])
async def test_a_code_whose_answer_was_lost_works_again_for_that_device_alone(site, connect, has_visited):
    player, stranger = await connect(), await connect()
    cookie = (await connect()).account.cookie if has_visited else None
    code = (await player.account.transfer_code()).code
    await Account(site.url, cookie).adopt(code)
    assert await refusal(stranger.account.adopt(code)) == "wrong_code"
    assert await Account(site.urls[1], cookie).adopt(code) == player.player


async def test_a_rename_reaches_the_other_device_and_its_reload_though_the_lobby_is_down(
    site, connect, second_device
):
    laptop, opponent = await started(connect, "H", turn_seconds=60)
    phone = await second_device(laptop)
    await laptop.send(leave(laptop))
    await opponent.until(lambda view: view.table.chairs[0].left)
    await laptop.take_seat(Open(setup=setup("H")))
    await laptop.watch_lobby()
    await kill(site.processes("lobby"))
    me = await laptop.account.rename("Gülşen")
    assert (await phone.expect(Welcome)).player == me == await phone.account.start()
    await revive(site.processes("lobby"))
    await opponent.until(lambda view: view.table.chairs[0].player == me)


async def test_a_rename_and_a_delete_reach_a_gateway_that_missed_the_news(bus, connect, second_device):
    laptop = await connect()
    phone = await second_device(laptop)
    with bus.losing("pisti.player."):
        me = await laptop.account.rename("Gülşen")
        assert (await phone.expect(Welcome)).player == me
        await laptop.account.delete()
        assert await refusal(phone.expect(Welcome)) == "no_session"


async def test_a_deleted_player_is_gone_on_every_device_and_their_cookies_open_nothing(
    site, connect, second_device
):
    laptop = await connect()
    me = await laptop.account.rename("Gülşen")
    tab, phone = await connect(laptop.account.cookie), await second_device(laptop)
    assert (await laptop.account.delete()).id != me.id
    for other in (tab, phone):
        assert await refusal(other.expect(Welcome)) == "no_session"
    await kill(site.processes("gateway"))
    await revive(site.processes("gateway"))
    for old in (tab.account, phone.account):
        for request in (old.history, old.transfer_code, old.delete, lambda old=old: old.rename("Gülşen")):
            assert await refusal(request()) == "no_session"
        async with old.socket() as socket:
            assert json.loads(await socket.recv())["code"] == "no_session"
        fresh = await old.start()
        assert (fresh.id == me.id, fresh.name == me.name) == (False, False)


async def test_deleting_takes_the_name_out_of_deals_results_and_chat_and_leaves_others_their_games(connect):
    leaver, stayer = people = await started(connect, "H")
    await leaver.account.rename("Gülşen")
    table = leaver.view.table.id
    await leaver.send(Say(room=table, id=new_id(), text="hello"))
    await stayer.expect(Chat, lambda chat: chat.lines)
    deal = (await play_deal(people))[0].table.game.deal.id
    await history_of(leaver)

    await leaver.account.delete()
    assert (await stayer.expect(Chat, lambda chat: chat.erased == leaver.player.id)).lines == []
    await stayer.until(lambda view: not view.table.chairs[0].player)
    assert [seat.player for seat in (await stayer.account.deal(deal)).seats] == [None, stayer.player]
    assert [stint.player for stint in (await history_of(stayer)).games[0].stints] == [None, stayer.player]
    stayer.frames.clear()
    await stayer.watch(table)
    await stayer.expect(Chat)
    assert "Gülşen" not in "".join(stayer.frames)


@pytest.mark.parametrize("sits_elsewhere", [False, True])
async def test_a_name_deleted_in_mid_game_leaves_the_table(connect, sits_elsewhere):
    leaver, stayer = await started(connect, "H")
    if sits_elsewhere:
        await leaver.send(leave(leaver))
        await leaver.until(lambda view: view.table.chairs[0].left)
        await leaver.take_seat(Open(setup=setup("H")))
    await leaver.account.delete()
    chair = (await stayer.until(lambda view: view.table.chairs[0].player.name == "—")).table.chairs[0]
    assert (chair.left, chair.held) == (True, True)
    assert leaver.player.name not in (await stayer.play_deal()).table.game.result.stints[0].player.name


async def test_a_delete_while_the_lobby_and_chat_hang_succeeds_and_is_completed_when_they_are_back(
    site, connect
):
    leaver, stayer = await started(connect, "H", turn_seconds=60)
    old = Account(site.url, leaver.account.cookie)
    await leaver.send(Say(room=leaver.view.table.id, id=new_id(), text="hello"))
    await stayer.expect(Chat, lambda chat: chat.lines)
    hung = site.processes("lobby") + site.processes("chat")
    async with frozen(hung):
        await leaver.account.delete()
        assert await refusal(old.history()) == "no_session"
        await kill(hung + site.processes("club"))
    await revive(site.processes())
    await stayer.until(lambda view: view.table.chairs[0].player.name == "—")
    assert (await stayer.expect(Chat, lambda chat: chat.erased)).lines == []


async def test_without_the_club_newcomers_play_nothing_changes_and_the_deleted_go_when_it_is_back(
    site, connect
):
    deleted, player = await connect(), await connect()
    old = deleted.account.cookie
    await deleted.account.delete()
    await kill(site.processes("club"))
    await player.expect(Status, lambda status: "club" in status.down)
    assert await refusal(Account(site.url, old).history()) == "no_session"
    assert await refusal(player.account.rename("Gülşen")) == "unavailable"

    await kill(site.processes("gateway"))
    await revive(site.processes("gateway"))
    newcomer = await host(connect, "C")
    await newcomer.play_deal()
    unrecognised = await host(lambda: connect(old), "H")
    await player.watch(unrecognised.view.table.id)
    await revive(site.processes("club"))
    assert await refusal(unrecognised.until(lambda _: False)) == "no_session"
    assert await refusal(player.until(lambda _: False)) == "no_table"
    assert await player.account.start() == player.player

    async def listed():
        with suppress(Refusal):
            return (await newcomer.account.history()).games

    await eventually(listed)


async def test_signing_out_needs_no_club_and_an_ended_device_reads_nothing_when_it_is_back(site, connect):
    owner = Account(site.url)
    await owner.start()
    username = await signed_up(owner)
    devices = early, remembered, carried = [Account(site.url) for _ in range(3)]
    for device in devices:
        await device.sign_in(username, PASSWORD)
    copies, other_tab = (
        [Account(site.url, device.cookie) for device in devices],
        await connect(carried.cookie),
    )
    await early.sign_out()

    await kill(site.processes("club"))
    assert (await carried.sign_out()).name != username
    assert await refusal(other_tab.until(lambda _: False)) == "no_session"
    await kill(site.processes("gateway"))
    await revive(site.processes("gateway"))
    await remembered.sign_out()
    await (await connect()).expect(Status, lambda status: "club" in status.down)

    async def first_answer():
        while (code := await refusal(copies[0].history())) == "unavailable":
            pass
        return code

    reading = asyncio.create_task(first_answer())
    await revive(site.processes("club"))
    assert await reading == "no_session"

    async def only_the_owner_is_left():
        await carried.me()
        return len((await owner.request("GET", "me/devices", Devices)).devices) == 1

    await eventually(only_the_owner_is_left)
    assert [await refusal(copy.me()) for copy in copies] == ["no_session"] * 3


@pytest.mark.parametrize("as_browser", [True, False])
async def test_two_sites_on_one_host_each_keep_their_player(site, start_site, as_browser):
    other = await start_site(copies=dict.fromkeys(["lobby", "table", "bot", "chat"], 0))
    assert urlsplit(other.url).hostname == urlsplit(site.url).hostname
    async with httpx.AsyncClient() as one_jar:

        async def player_at(url):
            return (
                await one_jar.post(f"{url}/api/session", headers={"origin": url} if as_browser else {})
            ).json()

        first = [await player_at(url) for url in (site.url, other.url)]
        assert [await player_at(url) for url in (site.url, other.url) * 2] == first * 2


async def test_a_rename_that_a_restored_database_lacks_reaches_the_other_device(
    site, connect, second_device, tmp_path
):
    laptop = await connect()
    await laptop.account.rename("Önce")
    phone = await second_device(laptop)
    await phone.close()
    with (
        closing(sqlite3.connect(site.data_dir / "club.sqlite")) as live,
        closing(sqlite3.connect(tmp_path / "b")) as backup,
    ):
        live.backup(backup)
        me = await laptop.account.rename("Sonra")
        await laptop.close()
        await kill(site.processes("club") + site.processes("gateway"))
        backup.backup(live)
    await revive(site.processes("club"))
    await revive(site.processes("gateway"))
    assert [await device.account.start() for device in (laptop, phone)] == [me, me]


async def test_a_portrait_shows_at_the_table_and_outlasts_a_new_name(connect):
    owner = await host(connect, "HHH")
    assert (await owner.account.rename(portrait=417)).name == owner.player.name
    await owner.until(lambda view: view.table.chairs[0].player.portrait == 417)
    assert (await owner.account.rename("Nur")).portrait == 417
    assert (await connect(owner.account.cookie)).player.portrait == 417
