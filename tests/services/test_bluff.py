"""A match of bluff through every service."""

import asyncio
import json
from contextlib import suppress

import httpx
from pydantic import TypeAdapter

from pisti_client import Refusal, engine_view
from pisti_protocol.from_browser import Ready
from pisti_protocol.internal import to_bot
from pisti_protocol.to_browser import TableUpdate
from pisti_rules import BELIEVE, DealRecord, Match, card_move, replay, score, seat_view
from tests.rules.knowledge import CARD, every_position, hidden_plies, may_know, moves_made
from tests.services.games import everyone_sees, started
from tests.sites import eventually, nats_of


def claim_at_every_chance(client):
    return lambda view: card_move(view.hand[0], claim=bool(client.view.table.game.deal.stake))


async def play_match(people):
    while True:
        ends = (client.play_deal(claim_at_every_chance(client), lambda _: BELIEVE) for client in people)
        table = (await asyncio.gather(*ends))[0].table
        if table.phase == "finished":
            return table
        for client in people:
            await client.send(Ready(table=table.id, deal=table.game.deal.id))
        await everyone_sees(people, lambda view: view.table.phase == "playing")


async def archived(client, deal):
    async def stored():
        with suppress(Refusal):
            return await client.account.deal(deal)

    return await eventually(stored)


async def test_a_believed_card_reaches_nobody_else_before_its_deal_ends(site, connect):
    async with nats_of(site) as nats:
        bots = await nats.subscribe(to_bot.TURN.subject)
        await nats.flush()
        people = await started(connect, "HHC", bluff=True, open_bottom=True, jack_pisti=20, target=101)
        spectator = await connect()
        await spectator.watch(people[0].view.table.id)
        table = await play_match(people)
        await nats.flush()
        messages = [await bots.next_msg() for _ in range(bots.pending_msgs)]

    histories, matches, match = {}, {}, Match.start(2, 101)
    for line in table.game.sheet:
        stored = await archived(spectator, line.deal)
        async with httpx.AsyncClient() as web:
            download = await web.get(f"{site.url}/api/deals/{line.deal}/record")
        assert TypeAdapter(DealRecord).validate_json(download.content) == stored.record
        assert list(score(replay(stored.record))) == stored.sides
        assert [side.points for side in stored.sides] == line.points
        histories[line.deal], matches[line.deal] = every_position(stored.record), match
        match = match.after(line.points)

    kept_from = set()
    for seat, client in [*enumerate(people), (None, spectator)]:
        for frame in client.frames:
            view = json.loads(frame)["type"] == "table" and TableUpdate.model_validate_json(frame)
            if not (view and view.table.game):
                assert not CARD.search(frame)
            elif not (shown := view.table.game.deal).result:
                deal = histories[shown.id][moves_made(shown)]
                assert set(CARD.findall(frame)) <= may_know(deal, seat)
                assert {ply for ply, card in enumerate(shown.plays) if not card} == hidden_plies(deal)
                assert seat is None or engine_view(view) == seat_view(deal, seat, matches[shown.id])
                kept_from |= {seat} if hidden_plies(deal, seat) else set()
    for sent in (each for message in messages for each in json.loads(message.data)["turns"]):
        if (turn := to_bot.ComputerTurn.model_validate(sent)).table == table.id:
            deal = histories[turn.deal][moves_made(turn.view)]
            assert set(CARD.findall(json.dumps(sent))) == may_know(deal, 3)
            assert {ply for ply, card in enumerate(turn.view.plays) if not card} == hidden_plies(deal, 3)
            kept_from |= {3} if hidden_plies(deal, 3) else set()
    assert len(kept_from) >= 4
