"""Claims, answers and the house rules, at the table."""

import asyncio

from playwright.async_api import expect

from pisti_rules import BELIEVE, CHALLENGE
from tests.journeys.bluffing import deal_bluff_deck, move_in_turn
from tests.journeys.past import visit_as
from tests.journeys.visitor import SMALL_PHONE
from tests.journeys.wire import Wire


async def test_a_bluff_deal(site, visit, connect):
    me, wire, mine, rival = await at_bluff_table(site, visit, connect)
    await the_table_tells_its_rules(me)
    await a_true_claim_made_by_pointer_is_doubled(me, mine, rival)
    await a_bluff_made_by_keyboard_is_believed(me, mine, rival)
    await the_rivals_bluff_drops_an_early_card_and_is_caught(me, rival)
    await a_held_key_answers_once_though_the_first_answer_is_lost(me, wire, mine, rival)
    await the_last_card_is_told_why_it_scored_nothing(me, mine, rival)
    await the_result_shows_the_believed_cards(me)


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


def bottom_card(me):
    return me.page.get_by_role("img", name="Under the stock: ten of spades")


def parts_of(me):
    """What a screen reader is told, the sign of an open claim, and each side's bonus."""
    return map(me.page.locator, (".announcements", ".sign .claim", ".heap ~ .bonus"))


def question_to(me):
    question = me.page.get_by_role("toolbar", name="Do you believe it?")
    return question, question.get_by_role("button").first, question.get_by_role("button").last


async def the_table_tells_its_rules(me):
    await expect(bottom_card(me)).to_be_visible()
    await expect(me.page.get_by_role("img", name="Bluff is played at this table")).to_be_visible()
    await me.menu("Table rules")
    await expect(me.page.get_by_role("dialog", name="Table rules")).to_contain_text("face down")
    await me.page.keyboard.press("Escape")


async def a_true_claim_made_by_pointer_is_doubled(me, mine, rival):
    page, face_down = me.page, me.button("Lay face down")
    said, _, bonuses = parts_of(me)
    await expect(face_down).to_have_count(0)
    await move_in_turn(mine, "5S")
    await move_in_turn(rival, "7D")
    await face_down.click()
    await me.play("7C")
    await expect(page.get_by_text("Rakip to answer")).to_be_visible()
    await move_in_turn(rival, CHALLENGE)
    await expect(said).to_contain_text("challenged: it is the seven of clubs. A true pişti, doubled!")
    await expect(bonuses).to_have_text(["+20"])


async def a_bluff_made_by_keyboard_is_believed(me, mine, rival):
    page, keys, face_down = me.page, me.page.keyboard, me.button("Lay face down")
    _, sign, bonuses = parts_of(me)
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


async def the_rivals_bluff_drops_an_early_card_and_is_caught(me, rival):
    page, keys = me.page, me.page.keyboard
    _, sign, bonuses = parts_of(me)
    question, believe, challenge = question_to(me)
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


async def a_held_key_answers_once_though_the_first_answer_is_lost(me, wire, mine, rival):
    keys = me.page.keyboard
    said, _, bonuses = parts_of(me)
    question, believe, _ = question_to(me)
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


async def the_last_card_is_told_why_it_scored_nothing(me, mine, rival):
    for ply in range(16, 47):
        await move_in_turn((mine, rival)[ply % 2])
    await shows_ply(me, 47)
    await expect(bottom_card(me)).to_have_count(0)
    await move_in_turn(rival, "TS")
    await expect(me.page.locator(".toast")).to_have_text(
        "No bonus: at this table, the last card cannot make a pişti."
    )


async def the_result_shows_the_believed_cards(me):
    page = me.page
    await expect(page.locator("[data-line=caught_bluffs] b")).to_have_text(["20", "0"])
    await expect(page.locator("[data-line=pisti_points] td").first).to_have_text("30 (2)")
    believed = page.get_by_role("list", name="The believed cards were…").get_by_role("listitem")
    await expect(believed.locator("b")).to_have_text(["A bluff!", "True"])
    await expect(believed.last.get_by_role("img")).to_have_accessible_name(
        "queen of clubs, queen of diamonds"
    )
