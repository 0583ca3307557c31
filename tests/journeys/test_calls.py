"""A player who is not looking is called to their table."""

from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from tests.journeys.spies import COUNT_SOUNDS, NOTE_NOTIFICATIONS, SET_HIDDEN
from tests.journeys.visitor import SMALL_PHONE
from tests.sites import eventually


async def test_a_hidden_tab_is_told_who_sat_down_and_that_the_game_has_started(visit, connect):
    me = await visit(None, size=SMALL_PHONE, sound=True, notifies=True)
    await me.page.add_init_script(COUNT_SOUNDS)
    await me.page.add_init_script(NOTE_NOTIFICATIONS)
    await (await me.go()).host("3 people")
    table, seat = me.view["table"]["id"], me.view["you"]["seat"]
    offer = me.button("Notify me when someone comes")
    await expect(offer).to_be_visible()
    await me.page.context.grant_permissions(["notifications"])
    await offer.click()
    await expect(offer).to_be_hidden()

    async def sit(step):
        guest = await connect()
        return await guest.take_seat(asked.Sit(table=table, chair=(seat + step) % 4))

    async def reminded():
        return any(frame["type"] == "reminder" and frame["seat"] for frame in me.frames)

    async def notified(body):
        await me.page.wait_for_function("() => shown.length")
        assert await me.page.evaluate("shown.splice(0)") == [[body, f"/t/{table}"]]

    await me.page.evaluate(SET_HIDDEN, True)
    heard = await me.page.evaluate("sounds")
    view = await sit(1)
    await notified(f"{view.table.chairs[view.you.seat].player.name} has sat down.")
    assert await me.page.evaluate("sounds") > heard
    await me.page.evaluate(SET_HIDDEN, False)

    await sit(2)
    await expect(me.page.get_by_text("Waiting for 1 more")).to_be_visible()
    me.frames.clear()
    await me.page.go_back()
    await eventually(reminded)
    await me.page.evaluate(SET_HIDDEN, True)
    await sit(3)
    await notified("Your game has started.")
