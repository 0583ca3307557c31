"""A whole match between two friends, on plain HTTP, where a browser withholds its clipboard and hashes."""

import asyncio
import json

from playwright.async_api import expect
from typer.testing import CliRunner

from pisti_cli.main import app
from tests.journeys.browsers import plain_http
from tests.journeys.past import play_deal_unwatched, twin_of
from tests.journeys.visitor import PHONE, playing
from tests.services import games


async def test_a_match_between_friends(visit, connect, site):
    host = await visit(url=plain_http(site))
    link = await a_link_is_copied_over_plain_http(host)
    friend = await visit(link, url=host.url, size=PHONE)
    await friend.sit()
    await host.until(playing)
    both = [host, friend]

    twins = [await twin_of(player, connect) for player in both]
    for twin in twins:
        await twin.watch(host.view["table"]["id"])

    await asyncio.gather(*(player.play_deal() for player in both))
    await the_count_is_what_replay_gives(both)
    await the_deck_is_found_unchanged(both)
    assert await friend.serious_axe_findings() == []
    while host.view["table"]["phase"] == "between":
        await both_go_on_to_the_next_deal(both)
        await games.everyone_sees(twins, lambda view: view.table.phase == "playing")
        await play_deal_unwatched(both, twins)
        await the_count_is_what_replay_gives(both)
    await each_is_told_who_won(both)
    await they_change_partners_for_a_rematch(host, friend)


def replayed_points(record):
    replay = CliRunner().invoke(app, ["replay", "-", "--json"], input=json.dumps(record))
    return json.loads(replay.stdout)["points"]


async def assert_shown(visitor, line, by_side):
    """The reader's own side comes first."""
    first = visitor.view["you"]["seat"] % len(by_side)
    expected = [str(points) for points in by_side[first:] + by_side[:first]]
    await expect(visitor.result.locator(f"[data-line={line}] td")).to_have_text(expected)


async def a_link_is_copied_over_plain_http(me):
    assert await me.page.evaluate("[isSecureContext, !!crypto.subtle]") == [False, False]
    await me.host("1 person, 2 computers", "Opponent", "Easy", options=["51"])
    await me.press("Make private")
    await expect(me.page.get_by_text("last 30 days")).to_be_visible()
    await me.press("Copy link")
    await me.press("Chat")
    await me.page.get_by_label("Write a message").press("ControlOrMeta+v")
    link = f"{me.url}/t/{me.view['table']['id']}?lang=en#{me.view['you']['invite']['key']}"
    await expect(me.page.get_by_label("Write a message")).to_have_value(link)
    await expect(me.page.get_by_label("Link to this table")).to_have_value(link)
    await me.page.keyboard.press("Escape")
    return link


async def the_count_is_what_replay_gives(players):
    game = players[0].view["table"]["game"]
    points = replayed_points(game["deal"]["result"]["record"])
    for player in players:
        await assert_shown(player, "points", points)
        await assert_shown(player, "total", game["totals"])


async def the_deck_is_found_unchanged(players):
    for player in players:
        await player.result.locator("[data-verdict] button").click()
        check = player.page.get_by_role("dialog")
        await expect(check).to_contain_text("Deck unchanged")
        await expect(check).to_contain_text("It does not prove that the shuffle was random")
        await player.page.keyboard.press("Escape")


async def both_go_on_to_the_next_deal(players):
    for player in players:
        await player.press("Next deal")
    for player in players:
        await player.until(playing)
    await expect(players[0].page.locator(".scoreboard dd").last).to_have_text("51")


async def each_is_told_who_won(players):
    totals = players[0].view["table"]["game"]["totals"]
    assert max(totals) >= 51
    for player in players:
        won = totals[player.view["you"]["seat"] % 2] == max(totals)
        await expect(player.result.get_by_role("heading")).to_have_text("You win!" if won else "They win")


async def they_change_partners_for_a_rematch(host, friend):
    both, game = [host, friend], host.view["table"]["game"]
    await expect(friend.page.get_by_label("Games won: 1")).to_have_count(2)
    await host.press("Change partners")
    await expect(friend.button("Change back")).to_be_visible()
    for player in both:
        await player.press("Play again")
    views = [await player.until(playing) for player in both]
    assert views[0]["table"]["game"]["id"] != game["id"]
    assert views[0]["table"]["game"]["totals"] == [0, 0]
    assert views[0]["you"]["seat"] % 2 == views[1]["you"]["seat"] % 2
