"""The table is clear without colour, and fits every screen."""

from playwright.async_api import expect

from tests.journeys.visitor import DESKTOP, PHONE, PHONE_SIDEWAYS

SIZES = (PHONE_SIDEWAYS, DESKTOP, PHONE)


async def test_the_table(visit):
    me = await visit()
    for size in SIZES:
        await me.resize(size)
        await me.button("Play now").click(trial=True)
    # The chat stood beside the wide lobby, and now lies over its few tables.
    await me.close_sheet()
    await turn_sides_and_figures_are_clear_without_colour(me)
    for size in SIZES:
        await me.resize(size)
        await the_table_fits_with_large_targets_and_chat_clear_of_the_hand(me, size)


async def turn_sides_and_figures_are_clear_without_colour(me):
    await me.host("1 person, 2 computers", "Easy", options=["60 s"])
    await expect(me.page.locator("[data-figure=computer]")).to_have_count(2)
    shapes = {}
    for figure in await me.page.locator("[data-figure]").all():
        outline = "svg => [...svg.querySelectorAll('*')].map(part => part.getAttribute('d')).join()"
        shapes[await figure.get_attribute("data-figure")] = await figure.evaluate(outline)
    assert len(set(shapes.values())) == len(shapes) == 3

    await me.press("Fill with computers")
    await me.await_turn()
    await expect(me.page.locator(".arrow")).to_have_attribute("data-place", "0")
    await expect(me.page.locator(".seat.bottom").get_by_role("timer")).to_be_visible()
    await expect(me.page.locator(".board").get_by_text("Your turn")).to_be_visible()
    await expect(me.page.locator(".heap .plate")).to_contain_text(["Us", "Them"])


async def the_table_fits_with_large_targets_and_chat_clear_of_the_hand(me, size):
    await expect(me.hand).to_have_count(4)
    # The note about a buried jack has a button, which would go while the buttons are measured.
    await me.page.keyboard.press("Escape")
    await expect(me.page.locator(".tray")).to_have_count(0)
    assert await me.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [
        *size.values()
    ]
    # A screen reader's questions show only while they have the keyboard.
    for button in await me.page.locator("button:not([role=toolbar] *)").all():
        box = await button.bounding_box()
        assert min(box["width"], box["height"]) >= 44, await button.get_attribute("aria-label")
        await expect(button).to_be_in_viewport(ratio=0.8)

    await me.press("Chat")
    chat = await me.page.locator("section.chat").bounding_box()
    for card in await me.hand.all():
        box = await card.bounding_box()
        assert box["y"] >= chat["y"] + chat["height"] or box["x"] + box["width"] <= chat["x"]
    await me.page.keyboard.press("Escape")
    await expect(me.page.locator("section.chat")).to_be_hidden()
