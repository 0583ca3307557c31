"""Identity, past games and reviews."""

from functools import partial

import httpx
from typer.testing import CliRunner

from pisti_cli.main import app
from pisti_client import Account
from pisti_protocol.base import new_id
from pisti_protocol.from_browser import Ready, Say
from pisti_protocol.to_browser import Chat
from tests.services.games import deal_of, play_deal, refusal, started
from tests.sites import eventually


async def history_of(client, games=1):
    async def counted():
        history = await client.account.history()
        return sum(totals.games for totals in history.totals) == games and history

    return await eventually(counted)


async def test_a_finished_game_enters_each_players_history_with_its_record(site, connect):
    people = await started(connect, "CHC", level="medium")
    game = (await play_deal(people))[0].table.game
    histories = [await history_of(client) for client in people]
    for history, seat in zip(histories, (0, 2), strict=True):
        (past,), (totals,) = history.games, history.totals
        assert (past.id, past.seat, past.totals, past.deals) == (game.id, seat, game.totals, [game.deal.id])
        assert past.outcome == {0: "won", 1: "lost", None: "drawn"}[game.winner]
        assert (totals.opposition, totals.wins, totals.pistis) == ("medium", game.winner == 0, past.pistis)
    assert sum(history.games[0].pistis for history in histories) == game.deal.result.sides[0].pistis

    stored = await Account(site.url).deal(game.deal.id)
    assert [seat.player for seat in stored.seats] == [people[0].player, None, people[1].player, None]
    async with httpx.AsyncClient() as web:
        download = await web.get(f"{site.url}/api/deals/{game.deal.id}/record")
    replayed = CliRunner().invoke(app, ["replay", "-", "--json"], input=download.content)
    assert f'"points": {game.totals}' in replayed.stdout


async def test_a_deal_cannot_be_read_or_reviewed_before_it_ends(connect):
    (player,) = await started(connect, "CCC")
    deal = deal_of(player).id
    assert await refusal(player.account.deal(deal)) == "no_deal"
    assert await refusal(player.account.review(deal, 1)) == "no_deal"


async def test_a_review_marks_only_the_seats_own_plays_and_is_cached(site, connect):
    (player,) = await started(connect, "C")

    def careless(view):
        return min(view.hand, key=lambda card: card[0] == (view.plays or [view.open])[-1][0])

    deal = (await player.play_deal(careless)).table.game.deal
    await history_of(player)
    review = await player.account.review(deal.id, 0)
    assert review.mistakes
    for mistake in review.mistakes:
        assert (deal.dealer + 1 + mistake.ply) % 2 == 0
        assert mistake.played.card == deal.plays[mistake.ply] != mistake.better.card
    (bot,) = site.processes("bot")
    await bot.stop()
    try:
        assert await player.account.review(deal.id, 0) == review
    finally:
        await bot.start()
        await bot.ready()


async def test_a_player_can_delete_their_name_history_and_chat(connect):
    leaver, stayer = people = await started(connect, "H")
    table = leaver.view.table.id
    await leaver.send(Say(room=table, id=new_id(), text="hello"))
    await stayer.expect(Chat, lambda chat: chat.lines)
    deal = (await play_deal(people))[0].table.game.deal.id
    await history_of(leaver)
    await history_of(stayer)
    old = Account(leaver.account.url, leaver.account.cookie)

    assert (await leaver.account.delete()).id != leaver.player.id
    history = await old.history()
    assert (history.games, history.totals) == ([], [])
    assert [seat.player for seat in (await stayer.account.deal(deal)).seats] == [None, stayer.player]
    await stayer.until(lambda view: not view.table.chairs[0].player)
    await stayer.watch(table)
    assert (await stayer.expect(Chat)).lines == []
    assert len((await stayer.account.history()).games) == 1


async def test_a_name_deleted_in_mid_game_leaves_the_table_too(connect):
    leaver, stayer = await started(connect, "H")
    await leaver.account.delete()
    chair = (await stayer.until(lambda view: view.table.chairs[0].left)).table.chairs[0]
    assert (chair.player.name, chair.held) == ("—", True)


async def test_a_code_carries_an_identity_to_one_other_device(site, connect):
    player = await connect()
    me = await player.account.rename("Işıl")
    code = (await player.account.transfer_code()).code
    phone = Account(site.url)
    assert await phone.adopt(" ".join(code.lower())) == me
    assert (await connect(phone.cookie)).player == me
    assert await refusal(Account(site.url).adopt(code)) == "wrong_code"


async def test_the_oldest_records_go_when_the_budget_is_full_and_totals_stay(start_site, connect):
    connect = partial(connect, url=(await start_site(keep_megabytes=0.003)).url)
    (player,) = await started(connect, "C")
    deals = []
    for games in (1, 2, 3):
        deals.append((await player.play_deal()).table.game.deal.id)
        history = await history_of(player, games)
        await player.send(Ready(table=player.view.table.id, deal=deals[-1]))
        await player.until(lambda view: view.table.phase == "playing")
    assert history.games[0].deals == deals[-1:]
    assert len(history.games) < 3
    assert await refusal(player.account.deal(deals[0])) == "no_deal"
    assert (await player.account.deal(deals[-1])).id == deals[-1]
