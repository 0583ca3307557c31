"""Friends, their profiles and their invitations."""

import asyncio

from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from pisti_protocol.friends import Contacts, Delivery, TableChoice
from tests.journeys.past import finished_game, visit_as
from tests.journeys.spies import SET_HIDDEN
from tests.journeys.visitor import PHONE, SMALL_PHONE, playing
from tests.services.games import setup
from tests.sites import eventually


async def test_friends(visit, connect):
    ayse, bora = await two_guests(connect)
    host, stranger = await visit_as(ayse, visit, None), await visit(None, size=PHONE)
    friend = await visit_as(bora, visit, None, size=SMALL_PHONE)
    await a_private_game_leads_from_its_result_to_a_profile_that_hides_it_from_strangers(
        host, ayse, friend, bora, stranger
    )
    await ayse.account.request("DELETE", f"me/friends/{bora.player.id}", Contacts)
    await a_friend_made_at_a_table_is_seen_to_be_here(host, ayse, friend, bora)
    await a_friend_is_invited_from_any_screen(host, ayse, friend, bora)
    await friend.close()
    await a_deleted_friend_leaves_the_open_page_with_their_invitation(host, ayse, bora, stranger)


async def two_guests(connect):
    """Of different names, which are drawn at random."""
    first, second = await connect(), await connect()
    while second.player.name == first.player.name:
        second = await connect()
    return first, second


def sheet(visitor):
    return visitor.page.get_by_role("dialog", name="Player")


def invitation(visitor):
    return visitor.page.get_by_role("complementary", name="Invitation")


async def a_private_game_leads_from_its_result_to_a_profile_that_hides_it_from_strangers(
    owner, ayse, rival, bora, stranger
):
    await finished_game(ayse, level="easy")
    view = await ayse.take_seat(asked.Open(setup=setup("H", seats=2, partners=False, private=True)))
    key = view.you.invite.key
    await bora.take_seat(asked.Sit(table=view.table.id, chair=1 - view.you.seat, key=key))
    await asyncio.gather(ayse.play_deal(), bora.play_deal())

    async def recorded():
        return len((await ayse.account.history()).games) == 2

    await eventually(recorded)
    await rival.go(f"/t/{view.table.id}#{key}")
    await rival.result.get_by_role("button", name=f"About {ayse.player.name}").click()
    await rival.press("Add friend")
    await expect(sheet(rival)).to_contain_text("Request sent")
    async with rival.page.context.expect_page() as opened:
        await rival.press("Profile")
    profile = await opened.value
    await expect(profile.get_by_role("heading", level=1)).to_have_text(ayse.player.name)
    await expect(profile.locator("li[data-outcome]:not(.together li)")).to_have_count(2)
    await expect(profile.locator(".together li[data-outcome]")).to_have_count(1)

    await stranger.go(profile.url)
    await expect(stranger.page.locator("li[data-outcome]")).to_have_count(1)
    await expect(stranger.page.locator("main")).not_to_contain_text(bora.player.name)
    assert await stranger.serious_axe_findings() == []
    await stranger.press("Add friend")
    await expect(stranger.page.locator("main")).to_contain_text("Request sent")

    await owner.go("/games")
    await owner.press(f"About {bora.player.name}")
    await owner.press("Accept")
    await expect(profile.locator("main header")).to_contain_text("Your friend")

    await stranger.follow(f"/p/{new_id()}")
    await expect(stranger.page.get_by_text("There is nothing on this shelf")).to_be_visible()
    stranger.excuse("404")
    await profile.close()
    await asyncio.gather(ayse.unwatch(), bora.unwatch())
    await owner.close_sheet()
    await rival.close_sheet()


async def a_friend_made_at_a_table_is_seen_to_be_here(host, ayse, friend, bora):
    view = await ayse.take_seat(
        asked.Open(setup=setup("H", seats=2, partners=False, private=True, turn_seconds=60))
    )
    key = view.you.invite.key
    await bora.take_seat(asked.Sit(table=view.table.id, chair=1 - view.you.seat, key=key))
    await host.follow(f"/t/{view.table.id}#{key}")
    await friend.follow(f"/t/{view.table.id}#{key}")
    await friend.until(playing)

    await host.press(f"About {bora.player.name}")
    await host.press("Add friend")
    await expect(friend.page.locator(".toast")).to_contain_text("wants to be your friend")
    await expect(sheet(host)).to_contain_text("Request sent")
    await expect(friend.button("Menu").locator(".waiting-mark")).to_be_visible()
    await friend.menu("Friends")
    await friend.press(f"Accept: {ayse.player.name}")
    await expect(friend.page.get_by_role("list", name="Your friends")).to_contain_text("At your table")
    await expect(friend.page.locator(".waiting-mark")).to_have_count(0)
    await expect(sheet(host)).to_contain_text("Your friend · Here now")
    assert await friend.serious_axe_findings() == []
    await friend.close_sheet()
    await host.close_sheet()


async def a_friend_is_invited_from_any_screen(host, ayse, friend, bora):
    # With no seat, the press opens a private table. The friend is in mid-game, and keeps hand and focus.
    await host.menu("Leave")
    await host.page.locator("dialog footer button").last.click()
    await expect(host.button("Play now")).to_be_visible()
    await friend.button("Chat").focus()
    await host.menu("Friends")
    await host.press(f"Invite: {bora.player.name}")
    await expect(invitation(friend)).to_contain_text(ayse.player.name)
    await expect(friend.button("Chat")).to_be_focused()
    call, hand = await invitation(friend).bounding_box(), await friend.hand.first.bounding_box()
    assert call["y"] + call["height"] < hand["y"]
    await friend.button("Chat").click(trial=True)
    await friend.press("Not now")
    await expect(invitation(friend)).to_be_hidden()

    # From the waiting room, and twice, to a hidden tab that has a sheet open.
    await friend.menu("Options")
    await friend.page.evaluate(SET_HIDDEN, True)
    for _ in range(2):
        await host.page.reload()
        await host.press(f"Invite: {bora.player.name}")
        await expect(host.page.locator(".toast")).to_contain_text("is invited")
    await expect(invitation(friend)).to_have_count(1)
    await friend.page.evaluate(SET_HIDDEN, False)
    await friend.press("Join")
    await friend.press("Leave it and sit here")
    table = host.view["table"]
    assert table["options"]["private"]
    seated = await friend.until(lambda view: view["table"]["id"] == table["id"] and view["you"])
    assert seated["you"]["seat"] == (host.view["you"]["seat"] + 2) % 4
    await expect(invitation(friend)).to_be_hidden()
    await expect(host.page.get_by_role("group", name="Friends and engines to invite")).to_be_hidden()


async def a_deleted_friend_leaves_the_open_page_with_their_invitation(me, ayse, bora, stranger):
    view = await bora.take_seat(asked.Open(setup=setup("H", private=True)))
    await me.go(f"/P/{bora.player.id.upper()}).")
    await expect(me.page.get_by_role("main")).to_contain_text("Your friend")
    await bora.account.request(
        "POST", f"me/friends/{ayse.player.id}/invite", Delivery, TableChoice(table=view.table.id)
    )
    await expect(invitation(me)).to_be_visible()

    await stranger.go(f"/t/{view.table.id}?lang=en#{view.you.invite.key}.")
    await expect(stranger.page.locator("button.take")).to_be_visible()

    me.foresee("Failed to load resource")
    await bora.account.delete()
    await expect(invitation(me)).to_be_hidden()
    await expect(me.page.get_by_role("main")).not_to_contain_text(bora.player.name)
