"""Whole games, from the lobby to the result."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect
from typer.testing import CliRunner

from pisti_cli.main import app
from tests.journeys.visitor import PHONE, playing


def replayed_points(record):
    replay = CliRunner().invoke(app, ["replay", "-", "--json"], input=json.dumps(record))
    return json.loads(replay.stdout)["points"]


async def assert_shown(visitor, line, by_side):
    """The reader's own side comes first."""
    first = visitor.view["you"]["seat"] % len(by_side)
    expected = [str(points) for points in by_side[first:] + by_side[:first]]
    await expect(visitor.result.locator(f"[data-line={line}] td")).to_have_text(expected)


@pytest.mark.parametrize(
    ("line_up", "people"),
    [("3 people", 4), ("2 people, 1 computer", 3), ("1 person, 2 computers", 2), ("3 computers", 1)],
)
async def test_a_line_up_plays_to_the_result_that_replay_gives(visit, line_up, people):
    host = await visit(size=PHONE)
    await host.host(line_up, "Easy")
    players = [host]
    for free in range(people - 1, 0, -1):
        players.append(guest := await visit(size=PHONE))
        chairs = guest.page.locator(f"li:has(a[href='/t/{host.view['table']['id']}']) .chair button")
        # The lobby's page may still offer the last guest's chair.
        await expect(chairs).to_have_count(free)
        await chairs.first.click()
        await guest.until(lambda view: view["you"])
    await asyncio.gather(*(player.play_deal() for player in players))

    assert [chair["kind"] for chair in host.view["table"]["chairs"]].count("human") == people
    points = replayed_points(host.deal["result"]["record"])
    for player in players:
        await assert_shown(player, "points", points)
        lead = points[player.view["you"]["seat"] % 2] - points[1 - player.view["you"]["seat"] % 2]
        verdict = "You win!" if lead > 0 else "They win" if lead else "A draw"
        await expect(player.result.get_by_role("heading")).to_have_text(verdict)


async def test_two_friends_by_link_play_a_match_and_a_rematch(visit):
    host = await visit(size=PHONE)
    await host.host("1 person, 2 computers", "Opponent", "Easy", options=["51", "Only by link or code"])
    friend = await visit(await host.page.get_by_label("Link to this table").input_value(), size=PHONE)
    await friend.sit()
    both = [host, friend]

    while True:
        await asyncio.gather(*(player.play_deal() for player in both))
        game = host.view["table"]["game"]
        for player in both:
            await assert_shown(player, "total", game["totals"])
        if host.view["table"]["phase"] == "finished":
            break
        for player in both:
            await player.press("Next deal")
        for player in both:
            await player.until(playing)
        await expect(host.page.locator(".scoreboard dd").last).to_have_text("51")

    assert max(game["totals"]) >= 51
    await expect(friend.page.get_by_label("Games won: 1")).to_have_count(2)
    await host.press("Change partners")
    await expect(friend.button("Change back")).to_be_visible()
    for player in both:
        await player.press("Play again")
    views = [await player.until(playing) for player in both]
    assert views[0]["table"]["game"]["id"] != game["id"]
    assert views[0]["table"]["game"]["totals"] == [0, 0]
    assert views[0]["you"]["seat"] % 2 == views[1]["you"]["seat"] % 2


@pytest.mark.parametrize(
    ("choices", "options", "listed"),
    [
        (["2", "Coffeehouse"], {"seats": 2, "rules": "coffeehouse"}, "One deal · Coffeehouse · Hard"),
        (["3", "101", "15 s"], {"seats": 3, "target": 101, "turn_seconds": 15}, "First to 101 · 15 s · Hard"),
        (
            ["No partners", "151", "60 s"],
            {"seats": 4, "partners": False, "target": 151, "turn_seconds": 60},
            "First to 151 · No partners · 60 s · Hard",
        ),
    ],
)
async def test_table_options_are_played_listed_and_remembered(visit, choices, options, listed):
    me = await visit(size=PHONE)
    await me.host("Hard", options=choices)
    table = me.view["table"]
    assert table["options"].items() >= options.items()
    await expect(me.page.locator(".seat")).to_have_count(options["seats"])

    await me.page.go_back()
    await expect(me.page.locator(f"li:has(a[href='/t/{table['id']}']) .caption")).to_have_text(listed)
    await me.press("Back to your table")
    await me.play_deal()
    await assert_shown(me, "points", replayed_points(me.deal["result"]["record"]))

    await me.menu("Leave the table")
    if "target" in options:
        await me.press("Leave")
    await me.take_empty_table()
    await me.page.locator("dialog summary").click()
    for choice in ["Hard", *choices]:
        await expect(me.page.get_by_role("radio", name=choice, exact=True)).to_be_checked()


async def test_a_spectator_is_sent_no_hidden_card_and_cannot_write(visit):
    player = await visit(size=PHONE)
    await player.host("3 computers", "Easy")
    watcher = await visit(f"/t/{player.view['table']['id']}", size=PHONE)
    await expect(watcher.page.get_by_text("Watching")).to_be_visible()
    await expect(watcher.hand).to_have_count(0)
    await watcher.press("Chat")
    await expect(watcher.page.get_by_text("Only the players write here.")).to_be_visible()
    await expect(watcher.page.get_by_role("textbox")).to_have_count(0)
    await player.play_deal()
    await expect(watcher.result).to_be_visible()

    during = [frame for frame in watcher.frames if frame["type"] == "table" and playing(frame)]
    assert len(during) > 40
    for frame in during:
        deal = frame["table"]["game"]["deal"]
        mentioned = set(re.findall(r'"([A2-9TJQK][CDHS])"', json.dumps(frame)))
        assert mentioned <= {deal["open"], *deal["buried"], *deal["plays"]}


async def test_the_guided_game_teaches_a_capture_a_pisti_and_the_jack(visit):
    me = await visit(size=PHONE)
    await me.press("Teach me")
    coach = me.page.locator(".voice")
    await expect(coach).to_contain_text("Play your seven of spades")
    await expect(me.page.get_by_role("timer")).to_have_count(0)
    await me.button("jack of clubs").click(force=True)
    assert not [message for message in me.sent if message["type"] == "play"]

    await me.play("7S")
    await expect(me.page.locator(".tray").get_by_role("img")).to_have_count(3)
    await expect(coach).to_contain_text("for a pişti")
    await me.page.reload()
    await me.page.locator(".hand .advised").click()
    await expect(me.page.get_by_label(re.compile("^Us: .* 1 pişti"))).to_be_visible()
    await me.until(lambda _: len(me.deal["plays"]) == 8)
    if match := [card for card in me.view["you"]["hand"] if card[0] == me.deal["pile"][-1][0]]:
        await expect(coach).to_contain_text("save your jack")
        await me.play(*match)
        await me.await_turn()
    await expect(coach).to_contain_text("A jack takes any pile")
    await me.play("JC")

    await me.await_turn()
    if not match:
        await me.play(aim=False)
        await me.await_turn()
    for fact in ("each jack that you take scores 1", "ten of diamonds 3", "most cards scores 3"):
        await expect(coach).to_contain_text(fact)
        await me.play(aim=False)
        await me.await_turn()
    await me.press("Last capture")
    await expect(me.page.locator(".tray").get_by_role("img").first).to_be_visible()
    await me.press("Hint")
    await expect(coach).to_contain_text(re.compile(r"Play the \w+ of \w+\. \w+"))
    await me.play_deal()
    await me.press("Leave")
    await expect(me.button("Play now")).to_be_visible()
    await expect(me.button("Teach me")).to_have_count(0)
