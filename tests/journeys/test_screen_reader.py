"""Play by ear."""

import asyncio
import re

import pytest
from playwright.async_api import expect

import pisti_client
from pisti_protocol import from_browser as asked
from pisti_rules import DECK, RANKS
from pisti_texts import text
from tests.journeys.listener import Listener, focus_in
from tests.journeys.past import address, visit_as
from tests.journeys.visitor import PHONE
from tests.journeys.wire import Wire
from tests.services import games

LANGUAGES = pytest.mark.parametrize("language", ["en", "tr"])
WORDS = {
    "en": {
        "hand": "Your cards: ",
        "pile": "On the table|The table is empty",
        "heaps": r"Us: \d+ cards?, \d pişti\. Them: \d+ cards?, \d pişti\.$",
        "seconds": r"Your turn\. \d+ seconds left\.$",
        "totals": r".* Us: (\d+), Them: (\d+)\.",
        "keys": "H: My hand. P: The pile.",
        "step": r"Play \d+: ",
        "hurry": r"Your turn ends in \d+ seconds?!",
        "watching": "You are watching ",
        "second deal": r"Deal 2\.",
        "tea": r".* called a tea break\. It lasts \d+ more minutes at most\.",
    },
    "tr": {
        "hand": "Elindekiler: ",
        "pile": r"Yerde \d+ kâğıt var|Yer boş",
        "heaps": r"Biz: \d+ kâğıt, \d pişti\. Onlar: \d+ kâğıt, \d pişti\.$",
        "seconds": r"Sıra sende\. \d+ saniye kaldı\.$",
        "totals": r".* Biz: (\d+), Onlar: (\d+)\.",
        "keys": "E: Elimdekiler. Y: Yerdekiler.",
        "step": r"(Hamle \d+|\d+\. hamle): ",
        "hurry": r"Sıra sende, son \d+ saniye!",
        "watching": "İzlediğin masada ",
        "second deal": r"2\. el\.",
        "tea": r".* çay molası verdi\. En geç \d+ dakika sonra biter\.",
    },
}


def card_name(language, card):
    return text(language, f"cards.names.{card[0]}").format(suit=text(language, f"cards.suits.{card[1]}"))


def any_card(ear):
    return "|".join(card_name(ear.language, card) for card in DECK)


def cards_in(ear, speech):
    names = {card_name(ear.language, card): card for card in DECK}
    return [names[name] for name in re.findall(any_card(ear), speech)]


def my_turn(ear):
    return ear.word("table.yourTurn") + r"\."


@LANGUAGES
async def test_a_whole_deal_from_the_accessibility_tree_alone(visit, language):
    page = (await visit(size=PHONE, locale=language)).page
    ear, words = await Listener.at(page, language), WORDS[language]
    await a_game_is_started_from_the_lobby(ear, words)
    await each_question_has_a_key_and_a_button(ear, words)
    played = await the_deal_is_played(ear, words)
    await the_result_takes_the_focus_and_is_spoken(ear, words)
    assert len(set(cards_in(ear, " ".join(ear.heard)))) >= 48
    await the_review_names_every_step(ear, words, played)


async def a_game_is_started_from_the_lobby(ear, words):
    await ear.lands_on("heading")
    await ear.use("button", ear.word("lobby.playComputer"))
    await ear.hear(my_turn(ear))
    hand = await ear.lands_on("toolbar", ear.word("table.hand"))
    names = [card.name for card in hand.all("button")]
    assert len(names) == 4
    assert words["hand"] + ", ".join(names) in " ".join(ear.heard)


async def each_question_has_a_key_and_a_button(ear, words):
    assert await ear.ask("pile", words["pile"]) == await ear.ask("pile", words["pile"])
    await ear.ask("score", words["heaps"])
    await ear.ask("clock", words["seconds"])
    keys = await ear.ask("keys", words["keys"])
    await ear.press("?")
    await ear.hear(words["keys"])
    [questions] = (await ear.tree()).all("toolbar", ear.word("narration.ask"))
    buttons = questions.all("button")
    assert len(buttons) == 7
    assert all(f"{each.states['keyshortcuts']}: {each.name}." in keys for each in buttons)
    await ear.use("button", buttons[0].name)
    await ear.hear(words["hand"])
    await ear.press("ArrowRight")
    await ear.press("Enter")
    await ear.hear(words["pile"])
    await ear.press("Shift+Tab")
    await ear.press("Shift+Tab")


async def the_deal_is_played(ear, words):
    """By digits and by arrows in turn, matching the top card where the hand can."""
    played = []
    for turn in range(12):
        if turn:
            await ear.hear(my_turn(ear))
        hand = cards_in(ear, await ear.ask("hand", words["hand"]))
        assert len(hand) == 4 - turn % 4
        top = cards_in(ear, await ear.ask("pile", words["pile"]))[:1]
        played.append(card := max(hand, key=lambda card, top=top: any(card[0] == each[0] for each in top)))
        if turn == 5:
            await the_last_four_plays_are_listed(ear, played[-2])
        if turn % 2:
            await ear.press(str(hand.index(card) + 1))
            continue
        for _ in range(len(hand) + 1):
            if (await ear.focus()).name != card_name(ear.language, card):
                await ear.press("ArrowRight")
        await ear.press("Enter")
    return played


async def the_last_four_plays_are_listed(ear, mine):
    [plays] = (await ear.tree()).all("list", ear.word("narration.questions.plays.label"))
    listed = [cards_in(ear, item.text)[0] for item in plays.all("listitem")]
    assert (len(listed), listed[0]) == (4, mine)
    assert set(listed) <= set(cards_in(ear, await ear.ask("plays", ear.word("common.you"))))


async def the_result_takes_the_focus_and_is_spoken(ear, words):
    totals = await ear.hear(words["totals"])
    result = await ear.lands_on("region", ear.word("result.result"))
    assert [cell.name for cell in result.all("row")[-1].all("cell")] == list(totals.groups())


async def the_review_names_every_step(ear, words, played):
    way = await ear.until(
        lambda tree: next((each for each in tree.all("link") if "/deal/" in each.states.get("url", "")), None)
    )
    await ear.use("link", way.name)
    await ear.lands_on("heading", ear.word("review.title"))
    # It may open at a play to try again, which keeps the later cards back.
    await ear.tab_to("slider", ear.word("review.position"))
    await ear.press("Home")
    await ear.until(lambda tree: focus_in(tree).value == "0")
    [plays] = (await ear.tree()).all("list", ear.word("narration.allPlays"))
    steps = [step.name for step in plays.all("button")]
    assert len(steps) == 48
    assert all(re.match(words["step"], step) for step in steps)
    kept_back = sum(ear.word("narration.tryAgain") in step for step in steps)
    named = cards_in(ear, " ".join(steps))
    assert len(named) + kept_back == 48
    assert len(set(played) - set(named)) == kept_back
    step = next(index for index, name in enumerate(steps) if set(cards_in(ear, name)) - set(played))
    for _ in range(step + 1):
        await ear.press("ArrowRight")
    await ear.hear(f".*{card_name(ear.language, cards_in(ear, steps[step])[0])}")


@LANGUAGES
async def test_a_match_with_a_friend_by_ear(visit, connect, language):
    mine = await games.host(connect, "H", private=True, target=201, turn_seconds=60)
    me = await visit_as(mine, visit, None, size=PHONE, locale=language)
    wire = await Wire.lay(me.page)
    await me.go(address(mine))
    ear, words = await Listener.at(me.page, language), WORDS[language]
    friend = await the_hand_takes_the_focus_when_a_friend_comes(ear, words, mine, connect)
    await keys_are_for_the_chat_or_a_dialog_while_one_is_open(ear, words)
    await the_questions_show_only_under_the_keyboard(ear, me)
    await a_tea_break_is_told_and_ended_by_a_key(ear, words, friend)
    await a_reconnection_and_the_last_seconds_are_told(ear, words, wire)
    await the_focus_goes_to_the_score_sheet_and_back(ear, words, mine, friend)
    await a_stand_in_is_told_and_sent_away_by_a_key(ear, mine, friend)
    await every_screen_gives_its_heading_the_focus(ear, me)
    await a_puzzle_is_read_out_and_solved(ear, words, me)
    await the_counting_drill_is_heard_and_answered(ear, me)
    await a_spectator_is_told_who_plays_and_can_ask(ear, words, me, connect)


async def the_hand_takes_the_focus_when_a_friend_comes(ear, words, mine, connect):
    await ear.lands_on("heading", ear.word("table.table"))
    friend = await games.guest(connect, mine, 1)
    await ear.lands_on("toolbar", ear.word("table.hand"))
    await ear.hear(".*" + words["hand"])
    if friend.view.table.game.deal.turn == friend.view.you.seat:
        await friend.play(friend.view.you.hand[0])
    await ear.until(lambda _: any(re.match(my_turn(ear), speech) for speech in ear.heard))
    return friend


async def keys_are_for_the_chat_or_a_dialog_while_one_is_open(ear, words):
    score = ear.word("narration.questions.score.key").lower()
    await ear.use("button", ear.word("chat.chat"))
    await ear.lands_on("textbox")
    await ear.press(score)
    await ear.until(lambda tree: focus_in(tree).value == score)
    await ear.press("Escape")
    await ear.use("button", ear.word("shell.menu"))
    await ear.until(lambda tree: focus_in(tree).is_in("dialog"))
    await ear.keyboard.press(score)
    await ear.press("Escape")
    await ear.hear(my_turn(ear))
    assert not any(ear.word("narration.thisDeal") in speech for speech in ear.heard)


async def the_questions_show_only_under_the_keyboard(ear, me):
    panel = me.page.locator(".questions")
    await expect(panel).to_have_count(0)
    await ear.use("button", ear.word("narration.questions.hand.label"))
    await expect(panel).to_contain_text(WORDS[ear.language]["hand"])
    assert await me.serious_axe_findings() == []
    await ear.press("Shift+Tab")
    await expect(panel).to_have_count(0)


async def a_tea_break_is_told_and_ended_by_a_key(ear, words, friend):
    await friend.send(asked.TeaBreak(table=friend.view.table.id, on=True))
    await ear.hear(words["tea"])
    await ear.ask("clock", words["tea"])
    await ear.press(ear.word("narration.goOnKey").lower())
    await ear.hear(f"{my_turn(ear)} {ear.word('narration.teaOver')}")


async def a_reconnection_and_the_last_seconds_are_told(ear, words, wire):
    def late(message):
        if message["type"] == "table":
            message["table"]["clock"]["remaining_ms"] = 9000
        return message

    wire.downward = late
    await wire.sockets[-1].close()
    await ear.hear(f"{words['hurry']} {ear.word('narration.connected')}")
    wire.downward = lambda message: message


async def the_focus_goes_to_the_score_sheet_and_back(ear, words, mine, friend):
    await asyncio.gather(mine.play_deal(), friend.play_deal())
    await ear.lands_on("region", ear.word("result.result"))
    for client in (mine, friend):
        view = client.view.table
        await client.send(asked.Ready(table=view.id, deal=view.game.deal.id, terms=view.terms))
    await ear.lands_on("toolbar", ear.word("table.hand"))
    await ear.hear(f".*{words['second deal']} {words['hand']}")


async def a_stand_in_is_told_and_sent_away_by_a_key(ear, mine, friend):
    await mine.send(games.leave(mine))
    await ear.hear(ear.word("table.held"))
    since = len(ear.heard)
    await friend.until(pisti_client.my_turn)
    await friend.play(friend.view.you.hand[0])
    await ear.hear(f".*{ear.word('narration.standIn')}: ")
    assert ear.word("table.yourTurn") not in " ".join(ear.heard[since:])
    await ear.press(ear.word("narration.goOnKey").lower())
    await ear.hear(f".*{ear.word('narration.seatBack')}")


async def every_screen_gives_its_heading_the_focus(ear, me):
    last = None
    for path in ("/games", "/daily", "/leaderboard", "/events", "/practice", "/account", "/help", "/nowhere"):
        await me.follow(path)
        last = await ear.until(
            lambda tree, last=last: (
                (on := focus_in(tree)).states.get("level") == 1 and on.name != last and on.name
            )
        )


async def a_puzzle_is_read_out_and_solved(ear, words, me):
    await me.follow("/puzzles")
    question = await ear.until(lambda tree: (on := focus_in(tree)).description and on)
    assert re.match(words["pile"], question.description)
    hand = cards_in(ear, question.description.partition(words["hand"])[2])
    await ear.press("Shift+Tab")
    await ear.lands_on("button", card_name(ear.language, hand[-1]))
    await ear.press("1")
    verdict = await ear.lands_on("button", ear.word("puzzles.next"))
    assert verdict.description.startswith((ear.word("puzzles.right"), ear.word("puzzles.wrong")))


async def the_counting_drill_is_heard_and_answered(ear, me):
    await me.page.evaluate("localStorage.setItem('pisti.counting.byHand', 'true')")
    await me.follow("/counting")
    await ear.use("button", ear.word("counting.start"))
    ranks = []
    for _ in range(5):
        ranks += [card[0] for card in cards_in(ear, (await ear.hear(any_card(ear))).string)]
        await ear.lands_on("button", ear.word("counting.nextCard"))
        await ear.press("Enter")
    question = (await ear.lands_on("heading")).name
    [rank] = [each for each in RANKS if re.search(rf"\b{ear.word(f'cards.ranks.{each}')}(e?s)?\b", question)]
    await ear.press("Tab")
    await ear.press(str(4 - ranks.count(rank)))
    verdict = await ear.lands_on("button", ear.word("counting.goOn"))
    assert verdict.description.startswith(ear.word("counting.right"))


async def a_spectator_is_told_who_plays_and_can_ask(ear, words, me, connect):
    players = await games.started(connect, "H", turn_seconds=60)
    await me.follow(address(players[0]))
    await ear.lands_on("toolbar", ear.word("narration.ask"))
    await ear.hear(words["watching"])
    first = next(each for each in players if pisti_client.my_turn(each.view))
    await first.play(card := first.view.you.hand[0])
    assert cards_in(ear, await ear.ask("plays", f".*: {card_name(ear.language, card)}")) == [card]
