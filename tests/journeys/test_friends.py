"""Friends, invitations, profiles, blocks and reports, each between two browsers."""

import asyncio

from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from pisti_protocol.friends import Delivery, TableChoice
from tests.journeys.past import finished_game, visit_as
from tests.journeys.test_calls import NOTE_NOTIFICATIONS
from tests.journeys.test_motion import SET_HIDDEN
from tests.journeys.visitor import PHONE, SMALL_PHONE, playing
from tests.services.games import setup
from tests.sites import eventually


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


async def close(visitor):
    await visitor.button("Close").last.click()
    await visitor.history_settled()


async def test_a_friend_made_at_a_table_is_seen_to_be_here_and_invited_from_any_screen(visit, connect):
    ayse, bora = await two_guests(connect)
    view = await ayse.take_seat(
        asked.Open(setup=setup("H", seats=2, partners=False, private=True, turn_seconds=60))
    )
    key = view.you.invite.key
    await bora.take_seat(asked.Sit(table=view.table.id, chair=1 - view.you.seat, key=key))
    host = await visit_as(ayse, visit, f"/t/{view.table.id}#{key}")
    friend = await visit_as(
        bora, visit, None, size=SMALL_PHONE, service_workers="allow", permissions=["notifications"]
    )
    await friend.page.add_init_script(NOTE_NOTIFICATIONS)
    await friend.go(f"/t/{view.table.id}#{key}")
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
    await close(friend)
    await close(host)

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
    await expect(friend.page.get_by_role("switch", name="Notify me")).to_be_checked()
    await friend.page.evaluate(SET_HIDDEN, True)
    for _ in range(2):
        await host.page.reload()
        await host.press(f"Invite: {bora.player.name}")
        await expect(host.page.locator(".toast")).to_contain_text("is invited")
    await expect(invitation(friend)).to_have_count(1)
    await friend.page.wait_for_function("() => shown.length")
    assert [body for body, _ in await friend.page.evaluate("shown")] == [
        f"{ayse.player.name} invites you to a table"
    ]
    await friend.page.evaluate(SET_HIDDEN, False)
    await friend.press("Join")
    await friend.press("Leave it and sit here")
    table = host.view["table"]
    assert table["options"]["private"]
    seated = await friend.until(lambda view: view["table"]["id"] == table["id"] and view["you"])
    assert seated["you"]["seat"] == (host.view["you"]["seat"] + 2) % 4
    await expect(invitation(friend)).to_be_hidden()
    await expect(host.page.get_by_role("group", name="Friends and engines who are here")).to_be_hidden()


async def test_a_private_game_leads_from_its_result_to_a_profile_that_hides_it_from_strangers(visit, connect):
    ayse, bora = await two_guests(connect)
    await finished_game(ayse, level="easy")
    view = await ayse.take_seat(asked.Open(setup=setup("H", seats=2, partners=False, private=True)))
    key = view.you.invite.key
    await bora.take_seat(asked.Sit(table=view.table.id, chair=1 - view.you.seat, key=key))
    await asyncio.gather(ayse.play_deal(), bora.play_deal())

    async def recorded():
        return len((await ayse.account.history()).games) == 2

    await eventually(recorded)
    rival = await visit_as(bora, visit, f"/t/{view.table.id}#{key}")
    await rival.result.get_by_role("button", name=f"About {ayse.player.name}").click()
    await rival.press("Add friend")
    await expect(sheet(rival)).to_contain_text("Request sent")
    async with rival.page.context.expect_page() as opened:
        await rival.press("Profile")
    profile = await opened.value
    await expect(profile.get_by_role("heading", level=1)).to_have_text(ayse.player.name)
    await expect(profile.locator("li[data-outcome]")).to_have_count(2)

    stranger = await visit(profile.url, size=PHONE)
    await expect(stranger.page.locator("li[data-outcome]")).to_have_count(1)
    await expect(stranger.page.locator("main")).not_to_contain_text(bora.player.name)
    assert await stranger.serious_axe_findings() == []
    await stranger.press("Add friend")
    await expect(stranger.page.locator("main")).to_contain_text("Request sent")

    owner = await visit_as(ayse, visit, "/games")
    await owner.press(f"About {bora.player.name}")
    await owner.press("Accept")
    await expect(profile.locator("main header")).to_contain_text("Your friend")

    await stranger.go(f"/p/{new_id()}")
    await expect(stranger.page.get_by_text("There is nothing on this shelf")).to_be_visible()
    stranger.excuse("404")


async def test_a_reported_line_leads_to_a_block_that_changes_only_your_own_view(visit, connect):
    host, talker = await visit(size=PHONE), await connect()
    await host.host("3 people")
    table, name = host.view["table"]["id"], talker.player.name
    await talker.take_seat(asked.Sit(table=table, chair=(host.view["you"]["seat"] + 1) % 4))
    other = await visit(host.page.url)
    await other.sit()
    for reader in (host, other):
        await reader.press("Chat")

    await talker.send(rude := asked.Say(room=table, id=new_id(), text="first"))
    await host.press(f"About {name} and this message")
    await host.press("Report")
    await host.page.get_by_label("Anything to add?").fill("Rude")
    assert await host.serious_axe_findings() == []
    async with host.page.expect_request("**/api/reports") as filed:
        await host.press("Send report")
    report = {"kind": "line", "player": talker.player.id, "room": table, "line": rude.id, "note": "Rude"}
    report["game"] = None
    assert (await filed.value).post_data_json == report
    await expect(sheet(host)).to_contain_text("Thank you")
    await host.press("Block them too")
    await expect(sheet(host)).to_contain_text("Blocked")
    await sheet(host).get_by_role("button", name="Close").click()
    await expect(host.page.locator(".said, .speech")).to_have_count(0)

    await talker.send(asked.Say(room=table, id=new_id(), text="second"))
    await expect(other.page.locator(".said")).to_have_text(["first", "second"])
    await other.press("Thanks!")
    await expect(host.page.locator(".said")).to_have_text(["Thanks!"])

    await close(host)
    await host.menu("Friends")
    await host.page.get_by_role("list", name="Blocked").get_by_role("button", name=name).click()
    await host.press("Unblock")
    await expect(host.button("Add friend")).to_be_visible()
    await host.page.reload()
    await host.press("Chat")
    await expect(host.page.locator(".said")).to_have_text(["first", "second", "Thanks!"])


async def test_play_again_leaves_a_blocked_player_behind(visit, connect):
    ayse, bora = await two_guests(connect)
    table = (await ayse.take_seat(asked.PlayNow())).table.id
    assert (await bora.take_seat(asked.PlayNow())).table.id == table
    await ayse.send(asked.Fill(table=table))
    await ayse.until(lambda view: view.table.game)
    me = await visit_as(ayse, visit, f"/t/{table}")
    await me.press(f"About {bora.player.name}")
    await me.press("Block")
    await expect(sheet(me)).to_contain_text("They are not told")
    await me.press("Block")
    await expect(sheet(me)).to_contain_text("Blocked")
    await close(me)
    await asyncio.gather(ayse.play_deal(), bora.play_deal())
    await me.press("Play again")
    await me.until(lambda view: view["table"]["id"] != table and view["you"])
    assert {"type": "play_now"} in me.sent
    assert bora.player.id not in str(me.view["table"]["chairs"])


async def test_a_deleted_friend_leaves_the_open_page_with_their_invitation(visit, connect):
    ayse, bora = await two_guests(connect)
    for one, other in ((ayse, bora), (bora, ayse)):
        await one.account.befriend(other.player.id)
    view = await bora.take_seat(asked.Open(setup=setup("H", private=True)))
    me = await visit_as(ayse, visit, f"/P/{bora.player.id.upper()}).")
    await expect(me.page.get_by_role("main")).to_contain_text("Your friend")
    await bora.account.request(
        "POST", f"me/friends/{ayse.player.id}/invite", Delivery, TableChoice(table=view.table.id)
    )
    await expect(invitation(me)).to_be_visible()

    stranger = await visit(f"/t/{view.table.id}?lang=en#{view.you.invite.key}.")
    await expect(stranger.page.locator("button.take")).to_be_visible()

    me.foresee("Failed to load resource")
    await bora.account.delete()
    await expect(invitation(me)).to_be_hidden()
    await expect(me.page.get_by_role("main")).not_to_contain_text(bora.player.name)


async def test_a_private_link_opens_although_a_mail_program_has_encoded_its_key(visit, connect):
    view = await (await connect()).take_seat(asked.Open(setup=setup("HH", private=True)))
    me = await visit(f"/t/{view.table.id}%23{view.you.invite.key}")
    await expect(me.page.get_by_role("button", name="Sit here").first).to_be_visible()
