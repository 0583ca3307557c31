"""Every wait, on a site whose clocks are short."""

import asyncio
from collections import Counter
from functools import partial

import pytest

from pisti_client import Refusal, my_turn
from pisti_protocol.from_browser import Leave, Open, Pause, Ready, Reclaim, Sit, WatchSeat
from pisti_protocol.internal import to_bot
from pisti_protocol.internal.to_bot import ComputerTurns
from pisti_protocol.to_browser import Reminder, TableUpdate
from tests.services.games import (
    empty_table,
    everyone_sees,
    guest,
    host,
    in_turn,
    leave,
    play_deal,
    play_of,
    refusal,
    refused,
    setup,
    started,
)
from tests.sites import eventually, nats_of, redis_of, running_site

SHORT = {
    "menu_seconds": 1,
    "score_sheet_seconds": 1,
    "away_seconds": 1,
    "host_away_seconds": 1,
    "abandon_seconds": 2,
    "resume_seconds": 2,
    "pause_seconds": 2,
}


@pytest.fixture(scope="module")
async def site(tmp_path_factory):
    async with running_site(tmp_path_factory.mktemp("site"), {"table": 2}, turn_seconds=2, **SHORT) as site:
        yield site


async def test_a_silent_player_is_taken_over_by_a_timeout_event_and_comes_back(site, connect):
    async with nats_of(site) as nats:
        timeouts = await nats.subscribe(to_bot.TIMEOUT.subject)
        await nats.flush()
        people = await started(connect, "H", level="hard")
        silent, (other,) = await in_turn(people)
        seat, hand, table = silent.view.you.seat, silent.view.you.hand, silent.view.table.id
        async for message in timeouts.messages:
            [event] = ComputerTurns.model_validate_json(message.data).turns
            if event.table == table:
                break
    assert (event.view.seat, list(event.view.hand), event.level) == (seat, hand, "medium")
    await other.until(lambda view: view.table.chairs[seat].held and view.table.game.deal.plays)
    await silent.send(Reclaim(table=table))
    await silent.until(lambda view: not view.table.chairs[seat].held and view.table.game.deal.plays)
    await other.play(other.view.you.hand[0])
    card = (await silent.until(my_turn)).you.hand[-1]
    await silent.play(card)
    assert (await other.until(lambda view: len(view.table.game.deal.plays) > 2)).table.game.deal.plays[
        2
    ] == card


async def test_a_tab_that_looks_elsewhere_is_told_of_the_takeover(connect):
    silent, _ = await started(connect, "H")
    tab = await connect(silent.account.cookie)
    await tab.send(WatchSeat(on=True))
    reminder = await tab.expect(Reminder, lambda reminder: reminder.seat and reminder.seat.held)
    assert (reminder.seat.table, reminder.seat.awaited) == (silent.view.table.id, False)


async def test_a_play_as_the_clock_ends_takes_exactly_one_card(connect):
    async def race(offset):
        """Who got there first: the person, the clock and then the person, or the computer."""
        people = await started(connect, "H")
        player, _ = await in_turn(people)
        play = play_of(player)
        await asyncio.sleep((player.view.table.clock.remaining_ms + offset) / 1000)
        await player.send(play)
        views = await everyone_sees(people, lambda view: view.table.game.deal.plays)
        assert views[0].table.game.deal.plays[0] == views[1].table.game.deal.plays[0]
        assert not any('"remaining_ms":-' in frame for frame in player.frames)
        first = TableUpdate.model_validate_json(next(f for f in player.frames if '"type":"played"' in f))
        assert sorted(first.table.game.deal.hands) == [3, 4]
        await asyncio.gather(*(client.close() for client in people))
        if first.table.chairs[first.you.seat].held:
            return "computer"
        assert first.table.game.deal.plays == [play.card]
        return "both" if first.events[0].type == "reclaimed" else "person"

    # The aim follows the moment when the computer's card lands, until plays have fallen on both sides of it.
    aim, winners = 0, Counter()
    async with asyncio.timeout(120):
        while not (winners["both"] and winners["computer"]):
            latest = Counter(await asyncio.gather(*(race(aim + offset) for offset in range(-12, 13, 4))))
            aim += 3 * (latest["person"] + latest["both"] - latest["computer"])
            winners += latest


async def test_the_owners_play_counts_until_the_computers_is_stored(start_site, connect):
    connect = partial(connect, url=(await start_site(copies={"bot": 0, "chat": 0}, turn_seconds=0.2)).url)
    player, _ = await in_turn(await started(connect, "H"))
    seat, card = player.view.you.seat, player.view.you.hand[2]
    await player.until(lambda view: view.table.chairs[seat].held)
    view = await player.play(card)
    assert (view.table.game.deal.plays, view.table.chairs[seat].held) == ([card], False)


async def test_leave_hands_the_seat_to_a_computer_at_once(connect):
    leaver, (other,) = await in_turn(await started(connect, "H", turn_seconds=60))
    assert leaver.view.table.clock.total_ms == 60_000
    you = leaver.view.you
    await leaver.send(Leave(table=leaver.view.table.id, occupancy=you.occupancy))
    async with asyncio.timeout(30):
        table = (await other.play_deal()).table
    assert table.chairs[you.seat].player is None


async def test_a_host_who_never_chooses_loses_the_chair(connect):
    owner = await connect()
    place = await empty_table(owner)
    assert (await owner.take_seat(Sit(table=place.id, chair=0))).table.clock.total_ms == 1000
    assert await refusal(owner.until(lambda _: False)) == "no_table"


async def test_a_disconnected_host_keeps_the_chair_for_the_grace_time_only(connect):
    owner = await host(connect, "HHH")
    heir = await guest(connect, owner, 1)
    await owner.close()
    assert (await heir.until(lambda view: view.table.chairs[0].away)).table.host == 0
    view = await heir.until(lambda view: view.table.host == 1)
    assert (view.table.chairs[0].player, view.events[0].cause) == (None, "away")


async def test_a_game_waits_unlisted_for_its_only_person_who_has_lapsed(connect):
    leaver, (dozer,) = await in_turn(await started(connect, "H"))
    seat, tab = leaver.view.you.seat, await connect(dozer.account.cookie)
    await leaver.send(leave(leaver))
    table = (await dozer.until(lambda view: view.table.stands and view.table.game.deal.plays[7:])).table
    assert (len(table.game.deal.plays), table.game.deal.turn, table.clock) == (8, seat, None)
    await tab.send(WatchSeat(on=True))
    await tab.expect(Reminder, lambda reminder: reminder.seat and reminder.seat.stands)

    async def unlisted():
        return table.id not in [listing.id for listing in (await tab.watch_lobby()).tables]

    await eventually(unlisted)
    assert (await dozer.play_deal()).table.phase == "finished"


async def test_a_lone_score_sheet_has_no_clock_and_waits_for_a_press(connect):
    (player,) = await started(connect, "C", target=201, turn_seconds=60)
    table = (await player.play_deal()).table
    assert (table.phase, table.stands, table.clock) == ("between", True, None)
    await player.send(Ready(table=table.id, deal=table.game.deal.id))
    await player.until(lambda view: view.table.game.deal.number == 2)


async def test_only_friends_can_do_without_a_clock_and_one_whose_connection_goes_is_stood_in_for(connect):
    player, (other,) = await in_turn(await started(connect, "H", private=True, clock=False))
    assert player.view.table.clock is None
    await player.close()
    await other.until(lambda view: view.table.chairs[player.view.you.seat].held)

    request = Open(setup=setup("H"))
    request.setup.options.clock = False
    with pytest.raises(Refusal, match="a table with no clock must be private") as refusing:
        await other.take_seat(request)
    assert refusing.value.code == "malformed"


async def test_the_score_sheet_ends_by_itself_and_two_missed_deals_open_the_seat(connect):
    player, _ = await started(connect, "HCC", target=151)
    for missed in (1, 2):
        await player.until(lambda view: view.table.phase == "playing")
        view = await player.play_deal()
        assert view.table.chairs[1].replaceable == (missed == 2)


async def test_whoever_holds_up_a_rematch_loses_the_chair(connect):
    people = await started(connect, "H", turn_seconds=60)
    table = (await play_deal(people))[0].table
    await people[1].send(Ready(table=table.id, deal=table.game.deal.id))
    view = await people[1].until(lambda view: view.table.host == 1)
    assert view.events[0].cause == "slow"


async def test_a_private_tables_slow_host_is_told_why_and_sits_again_without_the_key(connect):
    owner, friend = await started(connect, "H", turn_seconds=60, private=True)
    table = (await play_deal([owner, friend]))[0].table
    await friend.send(Ready(table=table.id, deal=table.game.deal.id))
    await owner.until(lambda view: not view.you)
    assert (await owner.watch(table.id)).table.lapsed == {owner.player.id: "slow"}
    assert (await owner.take_seat(Sit(table=table.id, chair=0))).table.phase == "playing"


async def test_only_a_tables_one_person_can_pause_and_not_for_ever(connect):
    player, _ = await started(connect, "HCC", turn_seconds=60)
    assert await refused(player, Pause(table=player.view.table.id, paused=True)) == "not_alone"

    (alone,) = await started(connect, "CCC", turn_seconds=15)
    await alone.until(my_turn)
    await alone.send(Pause(table=alone.view.table.id, paused=True))
    paused = await alone.until(lambda view: view.table.paused)
    resumed = await alone.until(lambda view: not view.table.paused)
    assert resumed.table.clock.remaining_ms == paused.table.clock.remaining_ms < 15_000


async def test_when_everyone_has_gone_the_chairs_and_keys_are_freed(site, connect):
    people = [*await started(connect, "HCC", turn_seconds=60), await host(connect, "HHH", private=True)]
    for client in people:
        await client.close()

    async def nothing_left():
        lasting = [key for key in await redis.keys() if await redis.ttl(key) == -1]
        kept = ("lobby:{directory}:offers", "lobby:{directory}:taken")
        return all(key.startswith(kept) for key in lasting)

    async with redis_of(site) as redis:
        assert not await nothing_left()
        await eventually(nothing_left, seconds=40)
