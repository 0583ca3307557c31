"""Reporting and blocking someone."""

from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from tests.journeys.past import open_table, play_deal_unwatched, start_afresh, twin_of, visit_as
from tests.journeys.visitor import LAPTOP, PHONE


async def test_blocking(visit, connect, site):
    ayse, talker = await connect(), await connect()
    await talker.account.rename("Geveze")
    host, other = await visit_as(ayse, visit, None, size=PHONE), await visit(None)
    await a_reported_line_leads_to_a_block_that_changes_only_your_own_view(host, ayse, other, talker)
    await other.close()
    await start_afresh(host, site)
    await host.resize(LAPTOP)
    await talker.unwatch()
    await play_again_leaves_a_blocked_player_behind(host, await twin_of(host, connect), talker)


def sheet(visitor):
    return visitor.page.get_by_role("dialog", name="Player")


async def a_reported_line_leads_to_a_block_that_changes_only_your_own_view(host, player, other, talker):
    table, name = await open_table(host, player, "HHH"), "Geveze"
    await talker.take_seat(asked.Sit(table=table, chair=(host.view["you"]["seat"] + 1) % 4))
    await other.go(host.page.url)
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

    await host.close_sheet()
    await host.menu("Friends")
    await host.page.get_by_role("list", name="Blocked").get_by_role("button", name=name).click()
    await host.press("Unblock")
    await expect(host.button("Add friend")).to_be_visible()
    await host.page.reload()
    await host.press("Chat")
    await expect(host.page.locator(".said")).to_have_text(["first", "second", "Thanks!"])


async def play_again_leaves_a_blocked_player_behind(me, ayse, bora):
    table = (await ayse.take_seat(asked.PlayNow())).table.id
    assert (await bora.take_seat(asked.PlayNow())).table.id == table
    await ayse.send(asked.Fill(table=table))
    await ayse.until(lambda view: view.table.game)
    await me.follow(f"/t/{table}")
    await me.press("About Geveze")
    await me.press("Block")
    await expect(sheet(me)).to_contain_text("They are not told")
    await me.press("Block")
    await expect(sheet(me)).to_contain_text("Blocked")
    await me.close_sheet()
    await play_deal_unwatched([me], [ayse, bora])
    await me.press("Play again")
    await me.until(lambda view: view["table"]["id"] != table and view["you"])
    assert {"type": "play_now"} in me.sent
    assert bora.player.id not in str(me.view["table"]["chairs"])
