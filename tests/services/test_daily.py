"""The daily deal: the same decks for all, once each, and none of them given away early."""

import json
from datetime import date, timedelta

import httpx

import pisti_ai
from pisti_client import Client
from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_key
from pisti_protocol.friends import Delivery, TableChoice
from tests.chaos.faults import kill, revive
from tests.services.games import deal_of, history_of, host, in_turn, leave, refusal, refused
from tests.sites import eventually


async def play_deck(client):
    """Always the hand's first card, so that everyone makes the same plays."""
    await client.take_seat(asked.PlayDaily())
    return (await client.play_deal()).table.game.deal


async def placed(client):
    async def judged():
        daily = await client.account.daily()
        return daily.you and daily

    return await eventually(judged)


async def decks_are(client, *states):
    async def as_expected():
        return tuple(deck.state for deck in (await client.account.daily()).decks) == states

    await eventually(as_expected)


async def everything_about(site, client, deal):
    """The status of each address that has the deal's cards."""
    async with httpx.AsyncClient(headers=client.account.headers if client else {}) as web:
        paths = ("", "/record", "/steps", "/review/0", "/review/1")
        return {(await web.get(f"{site.url}/api/deals/{deal}{path}")).status_code for path in paths}


async def test_everyone_gets_the_same_three_decks_and_answers_once(start_site, connect):
    site = await start_site()
    one, other = await connect(url=site.url), await connect(url=site.url)
    records = [[(await play_deck(client)).result.record for _ in range(3)] for client in (one, other)]
    assert len({record.deck for record in records[0]}) == 3
    for mine, theirs in zip(*records, strict=True):
        assert (mine.deck, mine.dealer, mine.plays) == (theirs.deck, theirs.dealer, theirs.plays)
        assert mine.commit != theirs.commit
    assert await refusal(one.take_seat(asked.PlayDaily())) == "daily_done"
    assert await refused(one, asked.Ready(table=one.view.table.id, deal=deal_of(one).id)) == "wrong_phase"

    await placed(one)
    daily = await placed(other)
    reviews = [await other.account.review(deck.deal, 0) for deck in daily.decks]
    assert daily.you.points_lost == round(sum(review.points_lost for review in reviews), 2)
    assert ([place.rank for place in daily.board], daily.players, daily.streak) == ([1, 1], 2, 1)
    assert [game.daily.number for game in (await history_of(one, 3)).games] == [2, 1, 0]
    assert await one.account.invitations() == []
    await one.account.delete()
    assert [place.player for place in (await other.account.daily()).board] == [other.player]


async def test_each_level_loses_what_a_person_would_by_its_plays_once_a_bot_is_about(start_site, connect):
    site = await start_site(copies={"club": 2})
    reader = await connect(url=site.url)
    await kill(site.processes("bot"))
    assert (await reader.account.daily()).levels == []
    await revive(site.processes("bot"))

    async def worked_out():
        return (await reader.account.daily()).levels

    lost = {each.level: each.points_lost for each in await eventually(worked_out)}
    assert (sorted(lost), (await reader.account.daily()).players) == (["easy", "hard", "medium"], 0)

    async def mimic(level):
        person = await connect(url=site.url)
        for _ in range(3):
            await person.take_seat(asked.PlayDaily())
            await person.play_deal(lambda view: pisti_ai.choose(view, level, seed=pisti_ai.seed_of(view) ^ 1))
        return (await placed(person)).you.points_lost

    assert {level: await mimic(level) for level in ("easy", "medium")} == {
        "easy": lost["easy"],
        "medium": lost["medium"],
    }


async def test_no_frame_link_or_review_gives_a_deck_away_before_the_day_is_over(site, connect):
    player, spy = await connect(), await connect()
    await player.account.befriend(spy.player.id)
    await spy.account.befriend(player.player.id)

    async def shut_out():
        table = player.view.table.id
        for key in (None, new_key()):
            assert await refusal(spy.watch(table, key)) == "private_table"
            assert await refusal(spy.take_seat(asked.Sit(table=table, chair=1, key=key))) == "private_table"
        inviting = f"me/friends/{spy.player.id}/invite", Delivery, TableChoice(table=table)
        assert await refusal(player.account.request("POST", *inviting)) == "private_table"
        assert player.view.you.invite is None
        assert table not in [listing.id for listing in (await spy.watch_lobby()).tables]

    await player.take_seat(asked.PlayDaily())
    await in_turn([player])
    await shut_out()
    hint = asked.AskHint(table=player.view.table.id, deal=deal_of(player).id, ply=len(deal_of(player).plays))
    assert await refused(player, hint) == "no_hints"
    # A second tab comes to the same table, and another game must be asked about first.
    async with Client(site.url, player.account.cookie) as tab:
        assert (await tab.take_seat(asked.PlayDaily())).table.id == player.view.table.id
        assert await refusal(tab.take_seat(asked.PlayNow())) == "already_playing"
    first = (await player.play_deal()).table.game.deal.id
    await shut_out()
    await decks_are(player, "played", "new", "new")

    assert await refusal(player.take_seat(asked.ReplayDeck(deal=first, seat=2))) == "replay_later"
    second = (await play_deck(player)).id
    await decks_are(player, "played", "played", "new")
    for deal in (first, second):
        assert await everything_about(site, spy, deal) == await everything_about(site, None, deal) == {403}
        assert await refusal(spy.take_seat(asked.ReplayDeck(deal=deal, seat=0))) == "deck_sealed"
    assert (await spy.account.profile(player.player.id)).games == []
    assert "table" not in {json.loads(frame)["type"] for frame in spy.frames}

    # Holding a deck's first cards opens nothing. Giving it up opens that deck alone, and for good.
    await spy.take_seat(asked.PlayDaily())
    assert await everything_about(site, spy, first) == {403}
    await spy.send(leave(spy))
    await decks_are(spy, "forfeited", "new", "new")
    assert (await everything_about(site, spy, first), await everything_about(site, spy, second)) == (
        {200},
        {403},
    )
    assert (await spy.take_seat(asked.PlayDaily())).table.occasion.daily.number == 1
    today = (await spy.account.daily()).day
    assert await refusal(spy.account.daily(str(date.fromisoformat(today) + timedelta(1)))) == "malformed"


async def test_a_refused_request_starts_no_deck(connect):
    player = await host(connect, "C")
    assert await refusal(player.take_seat(asked.PlayDaily())) == "already_playing"
    assert [deck.state for deck in (await player.account.daily()).decks] == ["new"] * 3
    await player.take_seat(asked.PlayDaily(leave_game=True))
    assert [deck.state for deck in (await player.account.daily()).decks] == ["started", "new", "new"]
