"""Notifications, from a table or a request through two clubs to a push service."""

import time

import pytest

from pisti_protocol.events import EventOrder, EventPlan
from pisti_protocol.friends import Delivery, TableChoice
from pisti_protocol.from_browser import SitWithGroup
from pisti_protocol.push import PushEndpoint, Subscribed
from tests.services.games import guest, host, refusal
from tests.sites import running_site


@pytest.fixture(scope="module")
async def site(tmp_path_factory, push_service):
    folder = tmp_path_factory.mktemp("site")
    async with running_site(folder, {"club": 2, "bot": 0}, push_origins=push_service.origin) as own:
        yield own


async def test_a_host_is_told_of_each_friend_and_a_silent_service_holds_nothing_up(connect, push_service):
    owner = await host(connect, "HHC", private=True)
    phone = await push_service.subscribe(owner.account, "tr")
    phone.answering.clear()
    first, second = await guest(connect, owner, 1), await guest(connect, owner, 2)
    await second.until(lambda view: view.table.game)
    assert {await phone.told(), await phone.told()} == {
        f"{first.player.name} masana oturdu.",
        f"{second.player.name} oturdu, oyun başladı.",
    }
    phone.answering.set()


async def test_an_invitation_reaches_a_friend_who_has_asked_until_they_stop(connect, push_service):
    owner, friend = await host(connect, "HHH", private=True), await connect()
    await owner.account.befriend(friend.player.id)
    await friend.account.befriend(owner.player.id)
    table = owner.view.table.id

    async def invite():
        path = f"me/friends/{friend.player.id}/invite"
        delivery = await owner.account.request("POST", path, Delivery, TableChoice(table=table))
        assert [each.reachable for each in await owner.account.contacts()] == [delivery.pushed]
        return delivery.pushed

    assert not await invite()
    phone = await push_service.subscribe(friend.account)
    assert await invite()
    assert (await phone.next())["url"] == f"/t/{table}#{owner.view.you.invite.key}"
    await friend.account.request("DELETE", "me/push", Subscribed, PushEndpoint(endpoint=phone.endpoint))
    assert not await invite()

    elsewhere = phone.subscription().model_copy(update={"endpoint": "https://push.example/a"})
    no_point = phone.subscription()
    no_point.keys.p256dh = "A" * 87
    for wrong in (elsewhere, no_point):
        assert await refusal(friend.account.request("PUT", "me/push", Subscribed, wrong)) == "malformed"


async def test_the_first_at_a_groups_table_calls_the_other_members(connect, push_service):
    first, other = await connect(), await connect()
    group = await first.account.group(await first.account.found_group("Ofis"))
    await other.account.join_group(group.id, group.key)
    phone = await push_service.subscribe(other.account)
    await first.take_seat(SitWithGroup(group=group.id))
    notice = await phone.next()
    assert (notice["title"], notice["url"], first.player.name in notice["body"]) == (
        "Ofis",
        f"/g/{group.id}",
        True,
    )


async def test_two_clubs_remind_once(connect, push_service):
    me = (await connect()).account
    phone = await push_service.subscribe(me)
    event = await me.organise(EventPlan(name="Gece", starts_at=round((time.time() + 602) * 1000)))
    await me.enter(event)
    notice = await phone.next()
    assert (notice["title"], notice["url"], "10" in notice["body"]) == ("Gece", f"/e/{event}", True)
    await me.order(event, EventOrder(kind="delete"))
    assert await phone.told() == "Your tournament has been called off."
