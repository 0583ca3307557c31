"""The way to Practice, and its drill in counting cards."""

from playwright.async_api import expect

from tests.journeys.test_review import RANKS
from tests.journeys.visitor import SMALL_PHONE

STOPS = (5, 11, 18, 25, 32, 40)

PRESS_THROUGH_THE_CARDS = """async () => {
    const cards = [];
    while (document.querySelector('.pile')) {
        cards.push(document.querySelector('.pile').dataset.top);
        document.querySelector('.things button').click();
        await new Promise((resume) => setTimeout(resume));
    }
    return cards;
}"""

# In one task, so that no card's time can run out in between.
PRESS_AND_LOOK_AWAY = """async (how) => {
    document.querySelector('.things button').click();
    await Promise.resolve();
    if (how === 'sheet') return document.querySelector('[aria-label=Menu]').click();
    for (const value of ['hidden', 'visible']) {
        Object.defineProperty(document, 'visibilityState', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
        await new Promise((resume) => setTimeout(resume));
    }
}"""


async def test_counting(visit):
    me = await visit(None, size=SMALL_PHONE)
    await me.page.clock.install()
    await a_deck_is_counted_at_ones_own_pace(await me.go())
    await the_best_is_remembered_and_the_cards_wait_while_nobody_looks(me)
    await practice_has_the_guided_game(me)


def figure(me, name):
    return expect(me.page.locator(f"[data-figure={name}] dd"))


async def a_deck_is_counted_at_ones_own_pace(me):
    await me.menu("Practice")
    await me.page.get_by_role("link", name="Count the cards").click()
    await me.choose("When I press")
    await me.press("Start")
    played, keys = [], me.page.keyboard
    for stop in STOPS:
        await expect(me.button("Next card")).to_be_focused()
        played += await me.page.evaluate(PRESS_THROUGH_THE_CARDS)
        ranks = [card[0] for card in played]
        if hand := await me.hand.evaluate_all("all => all.map(each => each.dataset.card)"):
            gone = [ranks.count(card[0]) for card in hand]
            key = gone.index(max(gone)) + 1
        else:
            gone = [ranks.count(await me.page.locator(".rank").get_attribute("data-rank"))]
            key = 4 - gone[0]
        wrong = stop == STOPS[0]
        await keys.press(str((key + wrong) % 5))
        await expect(me.page.locator(".things .note b")).to_have_text("Not quite." if wrong else "Right!")
        shown = await me.page.locator(".things .row").evaluate_all("all => all.map(row => row.ariaLabel)")
        assert "".join(shown).count(" of ") == sum(gone)
        if stop == STOPS[1]:
            assert await me.serious_axe_findings() == []
        await keys.press("Enter")
    await expect(me.page.locator(".outcome")).to_have_text("Score 50 5 of 6 right A new best!")


async def the_best_is_remembered_and_the_cards_wait_while_nobody_looks(me):
    await me.page.evaluate("localStorage.setItem('pisti.counting.speed', '19')")
    await me.page.evaluate("localStorage.removeItem('pisti.counting.byHand')")
    await me.page.reload()
    await figure(me, "best").to_have_text("50")
    await expect(me.button("Start")).to_be_visible()
    said = me.page.locator(".announcements p")
    for how in ("sheet", "tab"):
        await me.page.evaluate(PRESS_AND_LOOK_AWAY, how)
        await expect(me.page.get_by_text("Paused")).to_be_visible()
        await me.page.clock.run_for(500)
        await expect(said).to_have_count(1)
        await me.page.keyboard.press("Escape")
        await expect(me.page.get_by_role("dialog")).to_be_hidden()

    await me.page.locator(".things button").click()
    rank = await me.page.locator(".rank").get_attribute("data-rank")
    heard = await said.all_text_contents()
    assert len(heard) == STOPS[0]
    await me.press(str(4 - sum(name.lower().startswith(RANKS[rank]) for name in heard)))
    await figure(me, "speed").to_have_text("20")


async def practice_has_the_guided_game(me):
    await me.menu("Practice")
    await me.page.get_by_role("button", name="Guided game").click()
    await expect(me.page.locator(".voice")).to_contain_text("Play your seven of spades")
