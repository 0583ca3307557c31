"""Whole games, and the plays in them."""

import asyncio
import json
import re
from contextlib import suppress

import pytest

from pisti_client import Refusal, engine_view, my_turn
from pisti_protocol.from_browser import AskCoach, AskHint, ChangePartners, Fill, Learn, Leave, Ready, Sit
from pisti_protocol.to_browser import Hint
from pisti_rules import DECK, commitment, replay, score, seat_view, start_deal
from pisti_table.domain import lesson
from tests.services.games import (
    deal_of,
    everyone_sees,
    guest,
    in_turn,
    play_deal,
    play_of,
    refused,
    started,
)
from tests.sites import eventually


@pytest.mark.parametrize(
    ("others", "options"),
    [
        ("HHH", {}),
        ("HHC", {"level": "medium"}),
        ("CHC", {"level": "hard"}),
        ("CCC", {"partners": False}),
        ("HC", {"rules": "coffeehouse"}),
        ("H", {}),
    ],
)
async def test_a_game_ends_with_the_score_of_its_record(connect, others, options):
    people = await started(connect, others, **options)
    commit = deal_of(people[0]).commit
    for view in await play_deal(people):
        result = view.table.game.deal.result
        points = [side.points for side in score(replay(result.record))]
        assert view.table.phase == "finished"
        assert [side.points for side in result.sides] == view.table.game.totals == points
        assert view.table.game.winner == (
            points.index(max(points)) if points.count(max(points)) == 1 else None
        )
        assert result.record.rules == view.table.options.deal_rules()
        assert commitment(result.record.salt, result.record.deck) == commit


async def test_no_frame_holds_a_card_that_its_reader_may_not_know(connect):
    people = await started(connect, "HHH")
    table = people[0].view.table.id
    spectator = await connect()
    await spectator.watch(table)
    for _ in range(20):
        player, _ = await in_turn(people)
        ply = len((await player.play(player.view.you.hand[0])).table.game.deal.plays)
        await everyone_sees(people, lambda view, ply=ply: len(view.table.game.deal.plays) == ply)
    await asyncio.gather(*(client.watch(table) for client in [*people, spectator]))
    record = (await play_deal(people))[0].table.game.deal.result.record

    deals = [start_deal(record.rules, record.dealer, record.deck)]
    for card in record.plays:
        deals.append(deals[-1].play(card))
    checked = 0
    for seat, client in [*enumerate(people), (None, spectator)]:
        for frame in client.frames:
            game = json.loads(frame).get("table", {}).get("game") if '"type":"table"' in frame else None
            deal = deals[len(game["deal"]["plays"])] if game else None
            if deal and deal.over:
                continue
            known = {deal.open, *deal.buried, *deal.plays} if deal else set()
            if deal and seat is not None:
                known |= {*seat_view(deal, seat).hand, *seat_view(deal, seat).closed}
            assert set(re.findall(r'"([A2-9TJQK][CDHS])"', frame)) <= known
            assert record.salt not in frame
            assert '"points"' not in frame
            checked += bool(deal)
    assert checked > 4 * 48


async def test_the_stored_view_is_the_one_that_was_sent(connect):
    people = await started(connect, "H")
    twins = [await connect(client.account.cookie) for client in people]
    for ply in range(1, 49):
        player, _ = await in_turn(people)
        await player.play(player.view.you.hand[-1])
        sent = await everyone_sees(people, lambda view, ply=ply: len(view.table.game.deal.plays) == ply)
        for update, twin in zip(sent, twins, strict=True) if ply % 3 == 0 else ():
            stored = await twin.watch(update.table.id)
            assert (stored.you, stored.table.game) == (update.you, update.table.game)


async def test_a_play_sent_twice_takes_one_card(connect):
    player, _ = await in_turn(await started(connect, "HHH"))
    first, second = player.view.you.hand[:2]
    play = play_of(player)
    # Of two different cards that are on their way at once, either may be the one that is played.
    for cards in ((first, first), (second, first)):
        for card in cards:
            await player.send(play.model_copy(update={"card": card}))
        await player.until(lambda view: view.table.game.deal.plays)

    async def refusals():
        return sum('"code":"stale"' in frame for frame in player.frames)

    await eventually(refusals)
    await player.watch(play.table)
    assert len(player.view.you.hand) == 3
    assert deal_of(player).plays == [first]
    assert await refusals() == 1


async def test_an_illegal_play_gets_a_typed_error_and_changes_nothing(connect):
    player, (other, *_) = await in_turn(await started(connect, "HHH"))
    spectator = await connect()
    before = (await spectator.watch(player.view.table.id)).table
    assert await refused(other, play_of(other)) == "not_your_turn"
    assert await refused(other, play_of(player)) == "not_your_turn"
    assert await refused(spectator, play_of(player)) == "not_seated"
    assert await refused(player, play_of(player, card=other.view.you.hand[0])) == "not_your_card"
    assert await refused(player, play_of(player, ply=4)) == "not_your_turn"
    assert await refused(player, play_of(player, table="0" * 16)) == "no_table"
    after = (await spectator.watch(before.id)).table
    assert (after.version, after.game) == (before.version, before.game)


async def test_a_match_passes_the_deal_on_until_a_side_reaches_the_target(connect):
    people = await started(connect, "HCC", target=51)
    dealers = []
    while True:
        table = (await play_deal(people))[0].table
        dealers.append(table.game.deal.dealer)
        if table.phase == "finished":
            break
        assert table.game.winner is None
        for client in people:
            await client.send(Ready(table=table.id, deal=table.game.deal.id))
        await everyone_sees(people, lambda view: view.table.phase == "playing")
    assert dealers == [(dealers[0] + n) % 4 for n in range(len(dealers))]
    assert table.game.totals == [sum(line.points[side] for line in table.game.sheet) for side in (0, 1)]
    assert table.game.totals[table.game.winner] == max(table.game.totals) >= 51


async def test_four_players_asking_to_play_again_start_one_game(connect):
    people = await started(connect, "HHH")
    table = (await play_deal(people))[0].table
    ready = Ready(table=table.id, deal=table.game.deal.id)
    await asyncio.gather(*(client.send(ready) for client in people * 2))
    await everyone_sees(people, lambda view: view.table.phase == "playing")
    wins = [int(seat % 2 == table.game.winner) for seat in range(4)]
    assert [chair.wins for chair in people[0].view.table.chairs] == wins
    await play_deal(people)
    assert (
        len({game for frame in people[0].frames for game in re.findall(r'"game":\{"id":"(\w+)', frame)}) == 2
    )


async def test_partners_can_change_for_the_next_game(connect):
    people = await started(connect, "HHH")
    table = (await play_deal(people))[0].table
    await people[1].send(ChangePartners(table=table.id, change=True))
    await everyone_sees(people, lambda view: view.table.change_partners)
    for client in people:
        await client.send(Ready(table=table.id, deal=table.game.deal.id))
    views = await everyone_sees(people, lambda view: view.table.phase == "playing")
    assert [view.you.seat for view in views] == [0, 2, 3, 1]


async def test_chairs_left_after_a_game_open_to_a_newcomer_or_a_computer(connect):
    owner, *leavers = await started(connect, "HHC")
    table = (await play_deal([owner, *leavers]))[0].table
    for client in leavers:
        await client.send(Leave(table=table.id, occupancy=client.view.you.occupancy))
    await owner.until(lambda view: not view.table.chairs[1].player and not view.table.chairs[2].player)
    newcomer = await guest(connect, owner, 1)
    await owner.send(Fill(table=table.id))
    await newcomer.until(lambda view: view.you.changed == ["line_up"])
    await newcomer.send(Ready(table=table.id, deal=table.game.deal.id))
    view = await newcomer.until(lambda view: view.table.phase == "playing")
    assert [chair.kind for chair in view.table.chairs] == ["human", "human", "computer", "computer"]


async def test_a_newcomer_takes_an_abandoned_seat_only_between_deals(connect):
    owner, leaver = await started(connect, "HCC", target=151)
    table, newcomer = owner.view.table.id, await connect()
    await leaver.send(Leave(table=table, occupancy=leaver.view.you.occupancy))
    await owner.until(lambda view: view.table.chairs[1].replaceable)
    assert await refused(newcomer, Sit(table=table, chair=1)) == "wrong_phase"
    await owner.play_deal()
    assert await refused(newcomer, Sit(table=table, chair=0)) == "chair_taken"
    view = await newcomer.take_seat(Sit(table=table, chair=1))
    assert (view.you.seat, view.table.chairs[1].held) == (1, False)
    await leaver.until(lambda view: view.you is None)


async def test_the_guided_game_gives_a_capture_a_pisti_and_a_pile_for_the_jack(connect):
    assert sorted(lesson.SPEC.decks[0].cards) == sorted(DECK)
    learner = await connect()
    view = await learner.take_seat(Learn())
    assert (view.table.clock, view.table.options.private) == (None, True)
    await learner.play("7S")
    (lone,) = (await learner.until(my_turn)).table.game.deal.pile
    await learner.play(next(card for card in learner.view.you.hand if card[0] == lone[0]))
    deal = (await learner.until(my_turn)).table.game.deal
    assert (len(deal.sides[0].pistis), len(deal.pile)) == (1, 3)
    assert "JC" in learner.view.you.hand

    await learner.send(AskCoach(**play_of(learner).model_dump(include={"table", "deal", "ply"})))
    assert {advice.card for advice in (await learner.expect(Hint)).cards} == set(learner.view.you.hand)
    await learner.play_deal()

    async def stored():
        with suppress(Refusal):
            return await learner.account.deal(deal.id)

    assert (await eventually(stored)).hinted == []


async def test_hints_are_only_for_a_tables_one_person(connect):
    (alone,) = await started(connect, "CCC")
    await alone.until(my_turn)
    await alone.send(AskHint(**play_of(alone).model_dump(include={"table", "deal", "ply"})))
    assert {advice.card for advice in (await alone.expect(Hint)).cards} == set(engine_view(alone.view).hand)
    ask = AskCoach(**play_of(alone).model_dump(include={"table", "deal", "ply"}))
    assert await refused(alone, ask) == "no_hints"

    player, _ = await in_turn(await started(connect, "HCC"))
    ask = AskHint(**play_of(player).model_dump(include={"table", "deal", "ply"}))
    assert await refused(player, ask) == "not_alone"
