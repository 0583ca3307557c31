"""Games that were played offline reach the site."""

import asyncio

import httpx

from pisti_client import Account
from pisti_protocol.accounts import Me
from pisti_protocol.base import new_id
from pisti_protocol.offline import MOST_BYTES
from tests.services.games import PASSWORD, judged, refusal, signed_up
from tests.table.offline import played_offline


def game_of(player, **options):
    return played_offline(player, **options).model_copy(update={"id": new_id()})


async def test_an_upload_is_stored_once_and_judged_and_counts_nowhere(connect):
    me = await connect()
    game = game_of(me.player, seats=2, target=51)
    ids = await asyncio.gather(*(me.account.upload(game) for _ in range(3)))
    other_deals = game_of(me.player, seed=1).model_copy(update={"id": game.id})
    ids.append(await me.account.upload(other_deals))

    history = await me.account.history()
    (stored,) = history.games
    assert ({stored.id}, stored.offline, stored.rated, history.totals) == (set(ids), True, False, [])
    deal = await me.account.deal(stored.deals[0])
    assert (list(deal.record.deck), deal.seats[0].player.id) == (game.deals[0].deck, me.player.id)
    (trend,) = (await judged(me)).trends
    assert [point.deal for point in trend.points] == stored.deals


async def test_a_game_is_taken_from_its_player_or_their_heir_alone(connect, site):
    guest, member = await connect(), await connect()
    await guest.account.upload(game_of(guest.player))
    game, username = game_of(guest.player), await signed_up(member.account)
    assert await refusal(member.account.upload(game)) == "not_seated"
    await guest.account.sign_in(username, PASSWORD)
    await guest.account.request("POST", "account/guest", Me)
    await guest.account.upload(game)
    assert len((await member.account.history()).games) == 2
    stale = Account(site.url, member.account.cookie)
    await member.account.delete(PASSWORD)
    assert await refusal(stale.upload(game)) == "no_session"


async def test_what_is_damaged_too_large_or_too_much_is_refused(start_site, connect):
    site = await start_site(copies={"bot": 0, "chat": 0}, requests_per_minute=None)
    me = await connect(url=site.url)
    game = game_of(me.player, seats=2, target=51)
    async with httpx.AsyncClient(base_url=f"{site.url}/api/me/", headers=me.account.headers) as web:
        cut = await web.post("games", json=game.model_dump() | {"deals": [game.deals[0].model_dump()]})
        assert (cut.status_code, cut.json()["code"], cut.json()["detail"]) == (
            400,
            "bad_game",
            "the game is not over",
        )
        assert (
            await web.post("games", json=game.model_dump() | {"more": "x" * MOST_BYTES})
        ).status_code == 413

        too_long = game.model_dump() | {"deals": [game.deals[0].model_dump()] * 80}
        answers = [(await web.post("games", json=too_long)).json() for _ in range(6)]
    assert [answer["code"] for answer in answers] == ["bad_game"] * 5 + ["too_fast"]
    assert answers[-1]["seconds"] > 0
    assert (await me.account.history()).games == []
