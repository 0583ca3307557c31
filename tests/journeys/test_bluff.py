"""Claims, answers and the house rules, at the table."""

import asyncio

from playwright.async_api import expect

from pisti_rules import BELIEVE, CHALLENGE
from tests.journeys.bluffing import deal_bluff_deck, move_in_turn
from tests.journeys.past import visit_as
from tests.journeys.visitor import SMALL_PHONE
from tests.journeys.wire import Wire


def without_occasion(message):
    """The page would leave a tournament's result by itself, after a few seconds."""
    if message["type"] == "table":
        message["table"]["occasion"] = None
    return message


async def at_bluff_table(site, visit, connect):
    """The browser sits in the first seat. So does a client, to pass the turns that tell nothing."""
    mine, rival = await connect(), await connect()
    await rival.account.rename("Rakip")
    me = await visit_as(mine, visit, None, size=SMALL_PHONE)
    wire = await Wire.lay(me.page)
    wire.downward = without_occasion
    await me.go(await deal_bluff_deck(site, mine, rival))
    await me.await_turn()
    return me, wire, mine, rival


async def shows_ply(me, ply):
    await expect(me.page.locator(".board")).to_have_attribute("data-ply", str(ply))


def moves_sent(me):
    """Each only once, however often it was sent."""
    moves = [each for each in me.sent if each["type"] in ("play", "answer")]
    return list(dict.fromkeys((each["ply"], each.get("card"), each.get("claim")) for each in moves))


async def test_a_claim_is_doubled_believed_or_caught(site, visit, connect):
    me, wire, mine, rival = await at_bluff_table(site, visit, connect)
    page, keys = me.page, me.page.keyboard
    said, sign, bonuses = map(page.locator, (".announcements", ".sign .claim", ".heap ~ .bonus"))
    face_down, question = me.button("Lay face down"), page.get_by_role("group", name="Do you believe it?")
    believe, challenge = question.get_by_role("button").first, question.get_by_role("button").last

    # A true claim, by pointer.
    await expect(face_down).to_have_count(0)
    await move_in_turn(mine, "5S")
    await move_in_turn(rival, "7D")
    await face_down.click()
    await me.play("7C")
    await expect(page.get_by_text("Rakip to answer")).to_be_visible()
    await move_in_turn(rival, CHALLENGE)
    await expect(said).to_contain_text("challenged: it is the seven of clubs. A true pişti, doubled!")
    await expect(bonuses).to_have_text(["+20"])

    # A bluff, by keyboard, that is believed.
    await move_in_turn(rival, "8D")
    await expect(face_down).to_have_attribute("aria-pressed", "false")
    for key, pressed in [("f", "true"), ("Escape", "false"), ("f", "true")]:
        await keys.press(key)
        await expect(face_down).to_have_attribute("aria-pressed", pressed)
    await keys.press("1")
    await expect(sign).to_be_visible()
    await page.reload()
    await expect(page.get_by_role("img", name="Your face-down card: two of hearts")).to_be_visible()
    await move_in_turn(rival, BELIEVE)
    await expect(bonuses).to_have_text(["+30"])
    await me.press("Last capture")
    await expect(page.locator(".tray").get_by_role("img").last).to_have_accessible_name("A face-down card")
    await keys.press("Escape")
    for client, card in [(rival, "JD"), (mine, "JC"), (rival, "9D"), (mine, "3C"), (rival, "3D")]:
        await move_in_turn(client, card)

    # The rival's bluff drops a card chosen early, and no card answers it.
    await shows_ply(me, 10)
    await me.play("4C")
    await page.locator(".hand [data-card='6C']").click(position={"x": 30, "y": 45})
    await expect(page.locator(".hand .early")).to_have_count(1)
    await move_in_turn(rival, "KH?")
    await expect(believe).to_be_enabled()
    assert await page.locator(".pile > div").count() == 2, "the last capture lies over the claim"
    await expect(page.locator(".hand .early")).to_have_count(0)
    await keys.press("1")
    await expect(page.locator(".toast")).to_have_text("First answer the claim.")
    await page.reload()
    await expect(sign).to_have_text("Rakip Pişti?10")
    await expect(challenge).to_contain_text("Bluff: 20 to you")
    await expect(question.get_by_role("timer")).to_be_visible()
    assert await me.serious_axe_findings() == []
    await challenge.dblclick()
    await expect(bonuses).to_have_text(["+50"])
    await expect(page.locator(".pile")).to_have_attribute("data-top", "KH")

    # A claim on the packet's last card is believed by a held key, and the first answer is lost on its way.
    await me.await_turn()
    for client, move in [(mine, "6C"), (rival, "6D"), (mine, "QC"), (rival, "QD?")]:
        await move_in_turn(client, move)
    await expect(believe).to_be_enabled()
    await expect(question).to_be_focused()
    lost = asyncio.Event()
    wire.upward = lambda message: lost.set() if message["type"] == "answer" else message
    await keys.press("Tab")
    await keys.down("Enter")
    await lost.wait()
    wire.upward = lambda message: message
    await expect(bonuses).to_have_text(["+50", "+10"])
    await me.await_turn()
    await expect(me.hand.first).to_be_focused()
    await keys.down("Enter")
    await keys.up("Enter")
    await expect(me.hand).to_have_count(4)
    await expect(said).not_to_contain_text("queen of diamonds")
    assert moves_sent(me) == [
        (2, "7C", True),
        (4, "2H", True),
        (10, "4C", False),
        (11, None, None),
        (15, None, None),
    ]

    await asyncio.gather(mine.play_deal(), rival.play_deal())
    await expect(page.locator("[data-line=caught_bluffs] b")).to_have_text(["20", "0"])
    await expect(page.locator("[data-line=pisti_points] td").first).to_have_text("30 (2)")
    believed = page.get_by_role("list", name="The believed cards were…").get_by_role("listitem")
    await expect(believed.locator("b")).to_have_text(["A bluff!", "True"])
    await expect(believed.last.get_by_role("img")).to_have_accessible_name(
        "queen of clubs, queen of diamonds"
    )


async def test_the_table_tells_its_rules_and_why_a_match_scored_nothing(site, visit, connect):
    me, _, mine, rival = await at_bluff_table(site, visit, connect)
    toast, bottom = (
        me.page.locator(".toast"),
        me.page.get_by_role("img", name="Under the stock: ten of spades"),
    )
    await expect(bottom).to_be_visible()
    await expect(me.page.get_by_role("img", name="Bluff is played at this table")).to_be_visible()
    await me.menu("Table rules")
    await expect(me.page.get_by_role("dialog", name="Table rules")).to_contain_text("face down")
    await me.page.keyboard.press("Escape")

    for client, card in [(mine, "5S"), (rival, "7D"), (mine, "7C"), (rival, "JD")]:
        await move_in_turn(client, card)
    await shows_ply(me, 4)
    await expect(me.button("Lay face down")).to_have_count(0)
    await move_in_turn(mine, "JC")
    await expect(toast).to_have_text("No 20 points: at this table, jack on jack is not a pişti.")

    for ply in range(5, 47):
        await move_in_turn((mine, rival)[ply % 2])
    await shows_ply(me, 47)
    await expect(bottom).to_have_count(0)
    await move_in_turn(rival, "TS")
    await expect(toast).to_have_text("No bonus: at this table, the last card cannot make a pişti.")
