"""Stepping through a finished deal, trying its mistakes again, and replaying its deck."""

import json
import re
import time
from random import Random

from playwright.async_api import expect

from pisti_protocol.base import new_id
from pisti_protocol.http import RecordedSeat, StoredDeal
from pisti_protocol.internal import to_club
from pisti_protocol.options import Options
from pisti_rules import DECK, Rules, closed_cards_seen, positions, record_of, score, start_deal
from tests.club.letters import bluffed
from tests.journeys.past import pasted, start_afresh, visit_as
from tests.journeys.visitor import LAPTOP, PHONE, playing
from tests.sites import nats_of

RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
RANKS = dict(zip("A23456789TJQK", RANK_NAMES.split(), strict=True))
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SEED, HINTED, STOOD_IN = 11, 0, 4
LATER = {"type": "error", "code": "unavailable", "detail": "too many are waiting", "seconds": 1}

WALK = """async () => {
  const steps = [];
  const labels = (selector) => [...document.querySelectorAll(selector)].map((each) => each.ariaLabel);
  for (let ply = 0; ply < 48; ply++) {
    dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
    await new Promise(setTimeout);
    const words = document.querySelector('.commentary').textContent;
    steps.push([labels('.open-seat .hand'), ...labels('.gone'), words]);
  }
  return steps;
}"""


async def test_the_review(visit, connect, site):
    player = await connect()
    me = await visit_as(player, visit, None, size=PHONE)
    deal = await careless_deal(site, player)
    await a_deal_that_is_not_stored_yet_and_a_review_told_to_come_later_appear_without_a_press(me, deal)
    await a_deal_is_seen_as_its_seat_saw_it(me, deal)
    await back_returns_to_the_same_step(me)
    await a_deal_that_never_comes_is_given_up(me)
    await me.resize(LAPTOP)
    await a_mistake_is_tried_again_before_its_answer_shows_and_can_be_shared(me, player, deal, visit)
    await a_bluff_deal_keeps_believed_cards_hidden_and_its_claims_and_answers_are_tried_again(
        site, me, player
    )
    await start_afresh(me, site)
    await me.resize(PHONE)
    await its_deck_is_replayed(me, deal)


def name(card):
    return f"{RANKS[card[0]]} of {SUITS[card[1]]}"


def names(cards):
    return ", ".join(map(name, cards))


async def careless_deal(site, player):
    """Always the same, and stored as the player's in seat 0: everyone plays the first card of each hand."""
    deck = tuple(Random(SEED).sample(DECK, len(DECK)))
    deal = start_deal(Rules(seats=4, partners=True), 3, deck)
    while not deal.over:
        deal = deal.play(deal.hands[deal.turn][0])
    computers = [RecordedSeat(kind="computer", player=None, computer=number) for number in range(3)]
    stored = StoredDeal(
        id=new_id(),
        at=int(time.time() * 1000),
        options=Options(level="easy"),
        seats=[RecordedSeat(kind="human", player=player.player, computer=None), *computers],
        sides=list(score(deal)),
        record=record_of(deal, deck, new_id() * 2),
        stood_in=[STOOD_IN],
        hinted=[HINTED],
    )
    async with nats_of(site) as bus:
        await bus.request(to_club.LETTER.subject, to_club.ClubLetter(deal=stored).to_bytes(), 10)
    return stored


async def a_deal_that_is_not_stored_yet_and_a_review_told_to_come_later_appear_without_a_press(me, deal):
    me.foresee("503")
    await me.page.route(
        "**/api/deals/*", lambda route: route.fulfill(status=404, json={"code": "no_deal"}), times=2
    )
    await me.page.route("**/review/*", lambda route: route.fulfill(status=503, json=LATER))
    await me.go(f"/deal/{deal.id}")
    await expect(me.page.get_by_text("Many deals are waiting")).to_be_visible()
    await me.page.unroute_all()
    await expect(me.page.get_by_role("heading", name="plays to look at again")).to_be_visible()


async def a_deal_is_seen_as_its_seat_saw_it(me, deal):
    await expect(me.page.get_by_role("list", name="to look at again")).to_be_visible()
    await expect(me.page.locator(".pile")).to_have_accessible_name(re.compile("(a closed card, ){3}"))
    for (before, card), (hands, gone, words) in zip(
        positions(deal.record), await me.page.evaluate(WALK), strict=True
    ):
        assert hands[0] == (names(before.hands[0]) or "0 cards")
        assert [hand.split()[0] for hand in hands[1:]] == [str(len(hand)) for hand in before.hands[1:]]
        assert gone == f"Seen so far: {names([before.open, *before.plays, *closed_cards_seen(before, 0)])}"
        assert f"plays the {name(card)}." in words or (before.turn == 0 and "Try again" in words)
    last_play = re.compile(f"^Play 48: .*: {name(card)}")
    await expect(me.page.get_by_role("slider")).to_have_attribute("aria-valuetext", last_play)
    await me.press("To the start")
    await me.press("Open hands")
    await expect(me.page.locator(".commentary")).to_contain_text(names(before.closed))


async def back_returns_to_the_same_step(me):
    await me.page.keyboard.press("End")
    commentary = me.page.locator(".commentary")
    words = await commentary.text_content()
    await me.follow("/leaderboard")
    await expect(commentary).to_have_count(0)
    await me.page.go_back()
    await expect(commentary).to_have_text(words)


async def a_deal_that_never_comes_is_given_up(me):
    await me.follow(f"/deal/{new_id()}")
    await expect(me.page.get_by_role("main")).to_contain_text("no longer kept")


async def a_mistake_is_tried_again_before_its_answer_shows_and_can_be_shared(me, player, deal, visit):
    review = await player.account.review(deal.id, 0)
    mistake = next(each for each in review.mistakes if review.plays[each.ply // 4].habit)
    play = review.plays[mistake.ply // 4]
    await me.follow(f"/deal/{deal.id}")
    commentary, worths = me.page.locator(".commentary"), me.page.locator(".worths li")
    await expect(me.page.get_by_role("button", pressed=True)).to_contain_text(player.player.name)
    # No level is named, and with moves that do not count nothing is said of the cards' luck.
    await expect(me.page.locator(".marks .sum")).to_have_text(
        re.compile(r"^Beside the best cards, [\d.]+ points were lost in all\.\s+2 moves after a hint")
    )
    marks = me.page.get_by_role("list", name="to look at again").get_by_role("button")
    await expect(marks).to_contain_text([f"Play {each.ply + 1}" for each in review.mistakes])

    await me.press("Open hands")
    await marks.nth(review.mistakes.index(mistake)).click()
    await expect(commentary).to_contain_text("which card would you play?")
    await expect(me.page.locator(".pick")).to_have_count(len(play.cards))
    # Each of the hand's cards is named for its button and for the hand, and nowhere else.
    page = await me.page.locator("main").inner_html()
    assert {page.count(f"{name(each.card)}") for each in play.cards} == {2}
    assert await me.page.locator(".worths, .better, .played, .lesson a").count() == 0
    await expect(me.page.get_by_role("img", name=re.compile(r"^\d cards?$"))).to_have_count(3)
    assert await me.serious_axe_findings() == []

    await me.press(name(play.card))
    await expect(commentary).to_contain_text("That is the same move again.")
    await me.press("Try again")
    await expect(worths).to_have_count(0)
    await me.press(name(mistake.better.card))
    await expect(commentary).to_contain_text(f"Right: the {name(mistake.better.card)}!")
    assert await worths.evaluate_all("all => all.map(each => each.dataset.card)") == [
        each.card for each in play.cards
    ]
    await expect(worths.locator(".figure")).to_have_text(
        [re.compile(r"^(Best|−\d+\.\d\s*points)\s*$")] * len(play.cards)
    )
    await expect(worths.filter(has_text="Played")).to_have_attribute("data-card", play.card)

    await me.page.get_by_role("link", name="Advice:").click()
    await expect(me.page).to_have_url(f"{me.url}/help#{play.habit}")
    await me.page.go_back()
    await expect(commentary).to_contain_text(f"Right: the {name(mistake.better.card)}!")

    await me.press("Copy link")
    friend = await visit(await pasted(me), size=PHONE, locale="tr-TR")
    await expect(friend.page.locator(".commentary")).to_contain_text("hangi kâğıdı atardın?")
    await friend.press("Cevabı göster")
    await expect(friend.page.locator(".commentary")).to_contain_text("Daha iyisi")
    await expect(friend.page.locator(".worths li").first).to_contain_text("En iyi")
    assert await friend.serious_axe_findings() == []
    await friend.press("Başa dön")
    await friend.press("Sonraki hamle")
    await expect(friend.page.locator(".commentary")).to_contain_text("Sayılmadı: ipucundan sonra")
    # With the hands open, other seats' plays have their worths too.
    await friend.press("Sonraki hamle")
    await expect(friend.page.locator(".worths .played")).to_have_attribute("data-card", deal.record.plays[1])
    await friend.press("Elleri kapat")
    await expect(friend.page.locator(".worths")).to_be_hidden()
    await friend.press("Sayıma geç")
    totals = friend.page.get_by_role("row").last.get_by_role("cell")
    await expect(totals).to_have_text([str(side.points) for side in deal.sides])

    await friend.close()

    # Another link to the same review moves it.
    await me.go(f"/deal/{deal.id}#0-{STOOD_IN + 1}")
    await expect(commentary).to_contain_text("Not counted: a computer had the seat")
    async with me.page.expect_download() as download:
        await me.page.get_by_role("link", name="Download").click()
    saved = json.loads((await (await download.value).path()).read_text())
    assert tuple(saved["deck"]) == deal.record.deck


async def a_bluff_deal_keeps_believed_cards_hidden_and_its_claims_and_answers_are_tried_again(
    site, me, player
):
    """At play 46 the reader shows a true pişti, and at 48 tells an impossible lie, which is believed."""
    letter = bluffed(player.player, {10: False, 36: False, 38: True, 47: False}, aided_answers=[10])
    async with nats_of(site) as bus:
        await bus.request(to_club.LETTER.subject, letter.to_bytes(), 10)
    await me.follow(f"/deal/{letter.deal.id}#0-11")
    commentary, main = me.page.locator(".commentary"), me.page.locator("main")
    marks, pile = me.page.get_by_role("list", name="to look at again"), me.page.locator(".pile")
    await expect(me.page.get_by_role("list", name="The answers, best first")).to_contain_text("Given")
    await expect(commentary).to_contain_text(
        re.compile("lays a card face down.*believes it.*Not counted", re.S)
    )
    await expect(pile).to_have_accessible_name(re.compile("six of clubs, a closed card$"))
    await expect(me.page.get_by_role("figure", name="Bottom").get_by_role("img")).to_have_accessible_name(
        name("JS")
    )
    assert name("6D") not in await main.inner_html()
    await me.press("Next play")
    assert name("6D") not in await main.inner_html()
    await me.press("Previous play")
    await me.press("Open hands")
    await expect(commentary).to_contain_text(f"lays the {name('6D')} face down and calls pişti. It is true")
    await expect(pile).to_have_accessible_name(re.compile(f"{name('6D')}$"))

    await marks.get_by_role("button", name="Play 46").click()
    await me.press(f"{name('JD')} face down")
    await expect(commentary).to_contain_text(f"Right: the {name('JD')} face down!")
    await a_card_tried_face_down_is_listed_though_the_review_has_it_only_face_up(me)
    await marks.get_by_role("button", name="Play 48").click()
    await me.press(f"{name('AH')} face down")
    await expect(commentary).to_contain_text(re.compile(f"same move.*Better: the {name('AH')} face up", re.S))
    await expect(me.page.locator(".worths .played")).to_have_attribute("data-card", "AH?")

    await me.page.locator(".open-seat").get_by_role("button", pressed=False).click()
    await marks.get_by_role("button", name="Answer to 48").click()
    await expect(commentary).to_contain_text("what would you answer?")
    assert name("AH") not in await main.inner_html()
    assert await me.serious_axe_findings() == []
    await me.press("Challenge")
    await expect(commentary).to_contain_text("Right: challenge it!")
    await expect(me.page.locator(".lesson")).to_contain_text("An impossible claim")
    await me.press("To the count")
    await expect(me.page.get_by_role("row", name="Bluffs caught")).to_be_visible()

    await me.press("Replay this deck")
    view = await me.until(playing)
    assert Options(**view["table"]["options"]).deal_rules() == letter.deal.record.rules
    assert me.deal["bottom"] == "JS"


async def a_card_tried_face_down_is_listed_though_the_review_has_it_only_face_up(me):
    await me.press("Try again")
    await me.press(f"{name('AH')} face down")
    verdict = me.page.locator(".commentary b").first
    await expect(verdict).to_contain_text(f"No, not the {name('AH')} face down.")
    listed = me.page.locator(".worths [data-card='AH?']")
    await expect(listed).to_have_text(re.compile(r"Your pick\s*It is a bluff\.\s*−\d"))


async def its_deck_is_replayed(me, deal):
    await me.follow(f"/deal/{deal.id}")
    me.view = None
    await me.press("Replay this deck")
    view = await me.until(playing)
    assert sorted(view["you"]["hand"]) == sorted(next(positions(deal.record))[0].hands[0])
    await expect(me.page.get_by_role("heading", level=1)).to_have_text("Replay")
    await expect(me.button("Hint")).to_be_visible()
    await expect(me.page.locator("#chat-button")).to_be_hidden()
    await me.play_deal()
    then = " – ".join(str(side.points) for side in deal.sides)
    await expect(me.result).to_contain_text(f"The first time, it ended {then}.")
    await expect(me.button("Play again")).to_be_hidden()
    await me.switch_to_turkish()
    await expect(me.page.get_by_role("heading", level=1)).to_have_text("El tekrarı")
    await expect(me.result).to_contain_text(f"İlk oynandığında {then} bitmişti.")
    await me.press("İncelemeye dön")
    await expect(me.page).to_have_url(f"{me.url}/deal/{deal.id}#0-0")
    await expect(me.button("Bu eli tekrar oyna")).to_be_visible()
