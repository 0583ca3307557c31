"""Past games and reviews."""

import httpx
from typer.testing import CliRunner

from pisti_cli.main import app
from pisti_client import Account, my_turn
from pisti_protocol.from_browser import Open
from pisti_protocol.internal import to_table
from pisti_rules import replay
from tests.services.games import deal_of, history_of, leave, play_deal, refusal, setup, started
from tests.sites import nats_of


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
        steps = await web.get(f"{site.url}/api/deals/{game.deal.id}/steps")
    assert steps.headers["content-encoding"] == "gzip"
    replayed = CliRunner().invoke(app, ["replay", "-", "--json"], input=download.content)
    assert f'"points": {game.totals}' in replayed.stdout
    assert list(download.json()) == ["rules", "dealer", "deck", "plays", "salt", "commit"]
    assert list(download.json()["rules"]) == ["seats", "partners", "jack_pisti", "last_card_pisti"]


async def test_a_deal_cannot_be_read_or_reviewed_before_it_ends(connect):
    (player,) = await started(connect, "CCC")
    deal = deal_of(player).id
    assert await refusal(player.account.deal(deal)) == "no_deal"
    assert await refusal(player.account.review(deal, 1)) == "no_deal"


async def test_a_review_marks_only_the_seats_own_plays_and_is_cached(site, connect):
    def careless(view):
        return min(view.hand, key=lambda card: card[0] == (view.plays or [view.open])[-1][0])

    # A rare deal forgives even that.
    while True:
        (player,) = await started(connect, "C")
        deal = (await player.play_deal(careless)).table.game.deal
        await history_of(player)
        if (review := await player.account.review(deal.id, 0)).mistakes:
            break
    for mistake in review.mistakes:
        assert replay(deal.result.record).movers[mistake.ply] == 0
        assert mistake.played.card == deal.plays[mistake.ply] != mistake.better.card
    (bot,) = site.processes("bot")
    await bot.stop()
    try:
        assert await player.account.review(deal.id, 0) == review
    finally:
        await bot.start()
        await bot.ready()


async def test_leaving_computers_for_another_table_is_an_abandoned_game_unless_no_card_was_played(connect):
    (player,) = await started(connect, "CCC")
    for cards in (0, 10):
        for _ in range(cards):
            await player.play((await player.until(my_turn)).you.hand[0])
        game = player.view.table.game.id
        await player.send(leave(player))
        await player.until(lambda view: not view.you or view.table.chairs[0].left)
        await player.take_seat(Open(setup=setup("CCC")))
    history = await history_of(player)
    assert [(past.id, past.outcome) for past in history.games] == [(game, "abandoned")]
    assert [(totals.games, totals.wins, totals.abandoned) for totals in history.totals] == [(1, 0, 1)]


async def test_a_game_that_the_operator_closes_is_void_and_names_the_opponent(site, connect):
    player, opponent = await started(connect, "H")
    async with nats_of(site) as nats:
        await nats.request(
            to_table.CLOSE.subject, to_table.AboutTable(table=player.view.table.id).to_bytes(), 10
        )
    assert (await player.until(lambda view: view.table.game.result)).table.game.result.ending == "void"
    history = await history_of(player)
    assert (history.games[0].outcome, history.totals, history.next) == ("void", [], None)
    assert history.games[0].stints[1].player == opponent.player
