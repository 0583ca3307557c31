"""The page's check that nobody changed the deck."""

import asyncio
import json
from copy import deepcopy
from dataclasses import asdict
from random import Random

import pytest
from playwright.async_api import expect

from pisti_protocol.base import new_id
from pisti_rules import (
    DECK,
    Rules,
    answer_move,
    card_move,
    commitment,
    own_cards,
    public_view,
    record_of,
    start_deal,
)
from tests.journeys.past import finished_game, pasted, visit_as
from tests.journeys.visitor import PHONE, PLAIN_HOST, deal_is_over, playing
from tests.journeys.wire import Wire
from tests.services.games import started


async def unfolded_check(me):
    await me.result.locator("[data-verdict] button").click()
    return me.page.get_by_role("dialog")


def swap_two_cards(record):
    deck = record["deck"]
    deck[4], deck[8] = deck[8], deck[4]


def swap_and_hash_again(record):
    swap_two_cards(record)
    record["commit"] = commitment(record["salt"], record["deck"])


@pytest.mark.parametrize("tamper", [swap_two_cards, swap_and_hash_again])
async def test_a_deck_changed_after_the_deal_fails_even_across_a_reload(visit, connect, tamper):
    (player,) = await started(connect, "CCC")
    me = await visit_as(player, visit, None, size=PHONE)

    def dishonest(message):
        if message["type"] == "table" and (deal := message["table"]["game"]["deal"])["result"]:
            tamper(deal["result"]["record"])
            deal["commit"] = deal["result"]["record"]["commit"]
        return message

    (await Wire.lay(me.page)).downward = dishonest
    await me.go(f"/t/{player.view.table.id}")
    await expect(me.hand).to_have_count(4)
    await player.play_deal()
    await me.page.reload()
    check = await unfolded_check(me)
    await expect(check).to_contain_text("Deck check failed")
    await expect(check).to_contain_text("does not have the fingerprint it published")
    assert await me.serious_axe_findings() == []


async def test_a_card_that_was_not_dealt_from_the_deck_fails(visit, connect):
    (player,) = await started(connect, "CCC")
    me = await visit_as(player, visit, None, size=PHONE)

    def slip_in_a_card(message):
        if message["type"] == "table" and message["you"]["hand"]:
            message["you"]["hand"][0] = message["table"]["game"]["deal"]["open"]
        return message

    wire = await Wire.lay(me.page)
    wire.downward = slip_in_a_card
    await me.go(f"/t/{player.view.table.id}")
    await expect(me.hand).to_have_count(4)
    wire.mend()
    await player.play_deal()
    await expect(await unfolded_check(me)).to_contain_text("the cards you saw were not dealt from that deck")


def bluff_frames(playing_frame, last_frame):
    """What the reader is sent of one given deal. Both seats claim at every chance, and doubt now and then."""
    deck, seat = tuple(Random(2).sample(DECK, len(DECK))), playing_frame["you"]["seat"]
    deals = [start_deal(Rules(seats=2, partners=False, bluff=True, open_bottom=True), seat, deck)]
    while not (deal := deals[-1]).over:
        if deal.asked:
            deals.append(deal.play(answer_move(challenge=len(deal.claims) % 3 == 0)))
        else:
            deals.append(deal.play(card_move(deal.hands[deal.turn][0], claim=bool(deal.stake))))
    record, frames = asdict(record_of(deal, deck, "5a" * 16)), []
    for deal in deals:
        frame = deepcopy(last_frame if deal.over else playing_frame) | {"events": []}
        frame["table"]["game"]["deal"] |= asdict(public_view(deal)) | {"commit": record["commit"]}
        frame["you"] |= zip(("hand", "closed", "face_down"), own_cards(deal, seat), strict=True)
        frames.append(frame)
    frames[-1]["table"]["game"]["deal"]["result"]["record"] = record
    # Enough of them: the start, a claim that awaits its answer, nearly the end, and the result.
    waiting = next(n for n, deal in enumerate(deals) if deal.asked and len(deal.claims) == 6)
    return json.loads(json.dumps([frames[n] for n in (0, waiting, -3, -1)]))


def deal_in(frame):
    return frame["table"]["game"]["deal"]


def ending(frames):
    """A careful forger changes the last view as well as the record."""
    return deal_in(frames[-1]), deal_in(frames[-1])["result"]["record"]


def swap_with_a_later_card(frames, *, own, challenged):
    """Of the same packet, so that only what was seen of the claim can tell."""
    deal, record = ending(frames)
    # The reader deals, so the odd plies are theirs.
    ply = next(
        claim["ply"]
        for claim in record["claims"]
        if (claim["ply"] % 2, claim["challenged"]) == (own, challenged) and claim["ply"] % 8 < 6
    )
    later = deal["plays"][ply + 2]
    for frame in frames[1:-1]:
        if len(plays := deal_in(frame)["plays"]) > ply + 2 and plays[ply + 2]:
            plays[ply + 2] = deal["plays"][ply]
    for told in (deal, record):
        told["plays"][ply], told["plays"][ply + 2] = later, told["plays"][ply]


def change_my_believed_card(frames):
    swap_with_a_later_card(frames, own=True, challenged=False)


def change_a_challenged_card(frames):
    swap_with_a_later_card(frames, own=False, challenged=True)


def swap_believed_cards_between_packets(frames):
    deal, record = ending(frames)
    hidden = [ply for ply, card in enumerate(deal_in(frames[-2])["plays"]) if not card and ply % 2 == 0]
    first, last = hidden[0], hidden[-1]
    for told in (deal, record):
        told["plays"][first], told["plays"][last] = told["plays"][last], told["plays"][first]


def show_another_bottom_card(frames):
    deal_in(frames[0])["bottom"] = ending(frames)[1]["deck"][-2]


def change_an_answer(frames):
    for told in ending(frames):
        told["claims"][0]["challenged"] ^= True


def drop_a_claim(frames):
    for told in ending(frames):
        del told["claims"][0]


def add_a_claim(frames):
    for told in ending(frames):
        told["claims"].append({"ply": 44, "challenged": False})


FORGERIES = {
    change_my_believed_card: "wrong_cards",
    change_an_answer: "wrong_claims",
    change_a_challenged_card: "wrong_cards",
    drop_a_claim: "wrong_claims",
    swap_believed_cards_between_packets: "wrong_cards",
    add_a_claim: "wrong_claims",
    show_another_bottom_card: "wrong_cards",
    (lambda _: None): "sound",
}
"""Neighbours differ in their verdicts, so that none can pass on the one before."""


async def test_a_bluff_deal_passes_and_each_forgery_of_one_fails(visit, connect):
    (player,) = await started(connect, "C", bluff=True, open_bottom=True)
    me = await visit_as(player, visit, None, size=PHONE)
    wire = await Wire.lay(me.page)
    await me.go(f"/t/{player.view.table.id}")
    first = await me.until(playing)
    await expect(me.hand).to_have_count(4)
    await player.play_deal(
        lambda view: card_move(view.hand[0], claim=bool(player.view.table.game.deal.stake)),
        lambda view: answer_move(challenge=len(view.claims) % 2 == 0),
    )
    check = me.result.locator("[data-verdict]")
    await expect(check).to_have_attribute("data-verdict", "sound")

    last = await me.until(deal_is_over)
    version = last["table"]["version"]
    wire.downward = lambda message: None if message["type"] == "table" else message
    for forge, verdict in FORGERIES.items():
        frames, deal = bluff_frames(first, last), new_id()
        forge(frames)
        for frame in frames:
            frame["table"]["version"] = version = version + 1
            deal_in(frame)["id"] = deal
            wire.tell(frame)
        await expect(check, forge.__name__).to_have_attribute("data-verdict", verdict)


async def test_someone_who_arrives_after_the_deal_is_promised_nothing(visit, connect):
    player = await connect()
    await finished_game(player)
    me = await visit(f"/t/{player.view.table.id}", size=PHONE, locale="tr-TR")
    await expect(await unfolded_check(me)).to_contain_text("Deste kontrol edilmedi")


async def test_a_game_over_plain_http_has_a_copied_link_music_and_the_deck_check(visit, site):
    url = site.url.replace("127.0.0.1", PLAIN_HOST)
    host = await visit(None, url=url, size=PHONE)
    # An analyser hears what reaches the speakers.
    await host.page.add_init_script("""
        const { connect } = AudioNode.prototype;
        window.ears = [];
        AudioNode.prototype.connect = function (to) {
          if (to instanceof AudioDestinationNode) ears.push(connect.call(this, new AnalyserNode(to.context)));
          return connect.call(this, to);
        };
        window.audible = () => ears.some((ear) => {
          const samples = new Float32Array(ear.fftSize);
          ear.getFloatTimeDomainData(samples);
          return samples.some((sample) => sample > 0.02);
        });""")
    await host.go()
    assert await host.page.evaluate("[isSecureContext, !!crypto.subtle, audible()]") == [False] * 3
    await host.menu("Options")
    await host.press("Play music")
    await host.page.wait_for_function("() => audible()")
    await host.page.reload()
    await host.press("Menu")
    await host.page.wait_for_function("() => audible()")
    await host.press("Options")
    await host.press("Stop music")
    await host.page.wait_for_function("() => !audible()")
    await host.page.keyboard.press("Escape")

    await host.host("1 person, 2 computers", "Easy", options=["Only by link or code"])
    await host.press("Copy link")
    friend = await visit(await pasted(host), url=url, size=PHONE)
    await friend.sit()
    await host.until(playing)
    await asyncio.gather(host.play_deal(), friend.play_deal())
    for player in (host, friend):
        check = await unfolded_check(player)
        await expect(check).to_contain_text("Deck unchanged")
        await expect(check).to_contain_text("It does not prove that the shuffle was random")
