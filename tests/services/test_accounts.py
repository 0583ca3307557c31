"""Accounts across devices and gateways."""

import asyncio

import pytest

from pisti_client import Account
from pisti_protocol.accounts import Devices, Me, NewRecoveryCode, PasswordChange, Recovery
from pisti_protocol.base import new_id
from pisti_protocol.from_browser import Open, Ping, Say
from pisti_protocol.players import Player
from pisti_protocol.to_browser import Pong, Welcome
from tests.services.games import PASSWORD, history_of, host, refusal, setup, signed_up
from tests.sites import eventually, not_in_containers, running_site


@pytest.fixture(scope="module")
async def site(tmp_path_factory):
    async with running_site(tmp_path_factory.mktemp("site"), {"gateway": 2, "chat": 0}) as own:
        yield own


async def another_device(connect, site, username):
    account = Account(site.urls[1])
    await account.sign_in(f" {username.upper()} ", PASSWORD)
    return await connect(account.cookie, site.urls[1])


async def is_signed_out(client):
    socket, request = await refusal(client.until(lambda _: False)), await refusal(client.account.me())
    return (socket, request) == ("no_session", "no_session")


async def test_a_guest_becomes_an_account_in_mid_game_with_a_new_cookie_and_brings_another_guest_along(
    connect, site
):
    player = await host(connect, "C")
    old_cookie = player.account.cookie
    username = await signed_up(player.account)
    assert (await player.expect(Welcome)).player == Player(id=player.player.id, name=username, verified=True)
    assert (await player.play_deal()).table.game.result.stints[0].player.id == player.player.id
    for url in site.urls:
        assert await refusal(Account(url, old_cookie).me()) == "no_session"

    elsewhere = await host(connect, "C")
    await elsewhere.play_deal()
    await history_of(elsewhere)
    await elsewhere.account.sign_in(username, PASSWORD)
    assert (await elsewhere.account.me()).guest.games == 1
    assert (await elsewhere.account.request("POST", "account/guest", Me)).guest is None
    await history_of(player, games=2)


async def test_a_guest_who_has_only_a_seat_is_offered_to_the_account(connect):
    owner = await connect()
    username = await signed_up(owner.account)
    idle, seated = await connect(), await host(connect, "C")
    for guest in (idle, seated):
        await guest.account.sign_in(username, PASSWORD)
    assert (await idle.account.me()).guest is None
    assert (await seated.account.me()).guest.player == seated.player


async def test_a_device_is_ended_by_itself_by_another_by_a_new_password_and_by_recovery(connect, site):
    owner = await connect()
    username = f"Sahip {owner.player.id[:12]}"
    code = (await owner.account.sign_up(username, PASSWORD)).recovery_code
    first, second, third = [await another_device(connect, site, username) for _ in range(3)]
    devices = (await second.account.request("GET", "me/devices", Devices)).devices
    assert (len(devices), {device.agent.split("/")[0] for device in devices}) == (4, {"python-httpx"})

    assert (await Account(site.url, first.account.cookie).sign_out()).id != owner.player.id
    assert await is_signed_out(first)
    await owner.account.request("DELETE", f"me/devices/{next(d.id for d in devices if d.current)}", Devices)
    assert await is_signed_out(second)
    await third.send(Ping())
    await third.expect(Pong)

    change = PasswordChange(password=PASSWORD, new_password=PASSWORD[::-1])
    await owner.account.request("PUT", "account/password", Player, change)
    assert await is_signed_out(third)
    assert (await owner.account.me()).username == username
    assert await refusal(Account(site.url).sign_in(username, PASSWORD)) == "wrong_password"

    recovery = Recovery(username=username, code=code, password=PASSWORD)
    assert (
        await Account(site.url).request("POST", "account/recover", NewRecoveryCode, recovery)
    ).id == owner.player.id
    assert await refusal(owner.account.me()) == "no_session"
    await another_device(connect, site, username)


async def test_signing_up_ends_the_guests_other_devices_and_deleting_takes_a_password_or_the_code(
    connect, site
):
    shared_computer, phone = await connect(), Account(site.urls[1])
    await phone.adopt((await shared_computer.account.transfer_code()).code)
    code = (await phone.sign_up(f"Sahip {shared_computer.player.id[:12]}", PASSWORD)).recovery_code
    assert await is_signed_out(shared_computer)

    assert await refusal(phone.request("DELETE", "me", Player)) == "wrong_password"
    assert await refusal(phone.delete(PASSWORD[::-1])) == "wrong_password"
    assert await refusal(phone.delete(code="ABCD-EFGH")) == "wrong_code"
    assert (await phone.delete(code=code.lower())).id != shared_computer.player.id


@not_in_containers
async def test_a_deleted_name_leaves_every_file_of_the_data_folder(start_site, connect):
    own, name = await start_site(), "Zümrütanka"
    player = await connect(url=own.url)
    await player.account.sign_up(name, PASSWORD)
    player = await connect(player.account.cookie, own.url)
    table = (await player.take_seat(Open(setup=setup("C")))).table.id
    await player.send(Say(room=table, id=new_id(), phrase="hello"))
    await player.play_deal()
    await history_of(player)

    async def holders():
        files = (file for file in own.data_dir.rglob("*") if file.is_file())
        try:
            return {file.name.partition(".")[0] for file in files if name.encode() in file.read_bytes()}
        except FileNotFoundError:
            return {"a file that is being replaced"}

    async def in_no_file():
        return not await holders()

    assert await holders() == {"club", "appendonly"}
    await player.account.delete(PASSWORD)
    await eventually(in_no_file, 40)


async def test_guesses_made_at_once_are_slowed_and_the_owners_own_browser_still_signs_in(site):
    owner = Account(site.url)
    await owner.start()
    username = await signed_up(owner)
    await owner.sign_out()
    guesses = (refusal(Account(site.urls[n % 2]).sign_in(username, f"guess {n}")) for n in range(12))
    assert sorted(await asyncio.gather(*guesses)) == ["too_fast"] * 7 + ["wrong_password"] * 5
    assert await refusal(Account(site.url).sign_in(username, PASSWORD)) == "too_fast"
    assert (await owner.sign_in(username, PASSWORD)).name == username
