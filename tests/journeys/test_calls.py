"""A player who is not looking is called to their table."""

from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from pisti_protocol.friends import Delivery, TableChoice
from tests.journeys.pocket import Pocket
from tests.journeys.spies import COUNT_SOUNDS, SET_HIDDEN
from tests.journeys.test_accounts import sign_in
from tests.journeys.visitor import SMALL_PHONE
from tests.services.games import PASSWORD, host, signed_up
from tests.sites import eventually


async def test_notifications(visit, connect, push_service):
    me = await visit(None, size=SMALL_PHONE, sound=True, notifies=True)
    pocket = await Pocket.of(me, push_service)
    await me.page.add_init_script(COUNT_SOUNDS)
    await a_host_who_has_gone_to_send_the_link_is_called_back(await me.go(), pocket, connect, visit)
    friend = await host(connect, "HHH", private=True)
    await friend.account.befriend(me.view["table"]["chairs"][me.view["you"]["seat"]]["player"]["id"])
    await (await connect(await me.cookie())).account.befriend(friend.player.id)
    await a_tap_on_an_invitation_opens_its_table(me, pocket, friend)
    await they_follow_a_guest_who_is_brought_along_and_end_at_signing_out(me, pocket, friend, connect)


async def a_host_who_has_gone_to_send_the_link_is_called_back(me, pocket, connect, visit):
    await me.press("Invite friends")
    await expect(me.page.get_by_text("your chair is kept for 15 minutes")).to_be_visible()
    table, key = me.view["table"]["id"], me.view["you"]["invite"]["key"]
    seat = me.view["you"]["seat"]
    offer = me.button("Notify me when someone comes")
    await me.page.context.grant_permissions(["notifications"])
    await offer.click()
    await expect(offer).to_be_hidden(timeout=20_000)

    async def sit(step):
        guest = await connect()
        await guest.take_seat(asked.Sit(table=table, chair=(seat + step) % 4, key=key))
        return guest

    heard = await me.page.evaluate("sounds")
    await sit(1)
    assert await pocket.receive() == []
    await me.page.wait_for_function("heard => sounds > heard", arg=heard)

    await me.page.goto("about:blank")
    onlooker = await visit(f"/t/{table}#{key}")
    await expect(onlooker.page.get_by_text("Their chair is kept for 15 more minutes")).to_be_visible()
    for step in (2, 3):
        last = await sit(step)
        assert await pocket.receive() == [(f"{last.player.name} has sat down at your table.", f"/t/{table}")]
    await expect(onlooker.page.get_by_text("Their chair is kept for 3 more minutes")).to_be_visible()
    await me.go(f"/t/{table}")
    await last.until(lambda view: view.table.phase == "playing")

    # What the site does not push, a hidden tab that still runs tells by itself.
    await last.send(asked.TeaBreak(table=table, on=True))
    await me.until(lambda view: view["table"]["paused"])
    await me.page.evaluate(SET_HIDDEN, True)
    await last.send(asked.TeaBreak(table=table, on=False))
    assert [url for _, url in await eventually(pocket.shown)] == [f"/t/{table}"]


async def invite(friend):
    [contact] = await friend.account.contacts()
    path, choice = f"me/friends/{contact.player.id}/invite", TableChoice(table=friend.view.table.id)
    return await friend.account.request("POST", path, Delivery, choice)


async def a_tap_on_an_invitation_opens_its_table(me, pocket, friend):
    await me.page.goto("about:blank")
    assert (await invite(friend)).pushed
    [(body, url)] = await pocket.receive()
    assert body == f"{friend.player.name} invites you to a table."
    await me.go("/help")
    await pocket.tap(url)
    await expect(me.page.locator("button.take").first).to_be_visible()


async def they_follow_a_guest_who_is_brought_along_and_end_at_signing_out(me, pocket, friend, connect):
    async def reachable(wanted):
        async def shown():
            return [contact.reachable for contact in await friend.account.contacts()] == [wanted]

        await eventually(shown)

    account = await connect()
    username = await signed_up(account.account)
    await me.go("/account")
    tab = await me.open_tab("/help")
    await sign_in(me, username, PASSWORD)
    await reachable(False)
    # A tab that is still the guest's would end the subscription, and make another only later.
    await tab.welcomed(account.player.id)
    await me.press("Bring them along")
    await reachable(True)
    await invite(friend)
    assert await pocket.receive() == []

    await tab.follow("/")
    await tab.menu("Options")
    switch = tab.page.get_by_role("switch", name="Notifications")
    for on in (False, True):
        await switch.click()
        await expect(switch).to_be_checked(checked=on)
        await reachable(on)
    await me.press("Sign out")
    await me.press("Sign out anyway")
    await reachable(False)
    await eventually(lambda: me.page.evaluate("async () => !(await presentSubscription())"))
