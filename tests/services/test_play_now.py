"""Play now across tables, on a site with two gateways and two lobbies."""

import asyncio

import pytest

from pisti_protocol.from_browser import Open, PlayNow, Ready, Remove, Sit
from pisti_protocol.to_browser import Audience
from tests.services.games import everyone_sees, guest, host, leave, play_deal, refused, setup
from tests.sites import close_every_table, eventually, running_site


@pytest.fixture(scope="module")
async def site(tmp_path_factory):
    copies = {"gateway": 2, "lobby": 2, "chat": 0}
    async with running_site(tmp_path_factory.mktemp("site"), copies, play_now_seconds=0.5) as own:
        yield own


@pytest.fixture(autouse=True)
async def _empty_room(site):
    await close_every_table(site)


async def dealt_in(connect):
    client = await connect()
    await client.take_seat(PlayNow())
    await client.until(lambda view: view.you and view.you.hand)
    return client


async def together(*people):
    async def at_one_table():
        return len({client.view.table.id for client in people}) == 1

    await eventually(at_one_table)
    return await everyone_sees(people, lambda view: view.you and view.table.phase == "playing")


def again(client):
    return client.send(Ready(table=client.view.table.id, deal=client.view.table.game.deal.id))


async def test_a_lone_player_is_dealt_in_and_the_next_takes_a_computers_chair(connect):
    first = await dealt_in(connect)
    second = await dealt_in(connect)
    assert second.view.table.game.id == first.view.table.game.id
    assert (await first.take_seat(PlayNow())).table.id == second.view.table.id
    for view in await play_deal([first, second]):
        assert [stint.player for stint in view.table.game.result.stints[4:]] == [second.player]
    assert any('"joined"' in frame for frame in first.frames)


async def test_someone_who_left_a_game_is_not_brought_back_to_it_and_half_empty_tables_merge(connect):
    first, second = await dealt_in(connect), await dealt_in(connect)
    await second.send(leave(second))
    await second.until(lambda view: view.table.chairs[view.you.seat].left)
    assert (await second.take_seat(PlayNow())).table.id != first.view.table.id
    await second.until(lambda view: view.table.game)
    await play_deal([first, second])
    await asyncio.gather(again(first), again(second))
    views = await together(first, second)
    assert views[0].table.game.id == views[1].table.game.id


async def test_a_host_keeps_the_line_up_and_a_guest_who_cannot_start_it_is_dealt_in_elsewhere(connect):
    owner = await host(connect, "HHH")
    moved = await dealt_in(connect)
    assert moved.view.table.id != owner.view.table.id
    assert any(f'"moved_from":"{owner.view.table.id}"' in frame for frame in moved.frames)
    view = await owner.until(lambda view: view.table.version > 2 and not view.table.chairs[1].player)
    assert ([chair.kind for chair in view.table.chairs], view.table.phase) == (["human"] * 4, "waiting")

    # The last chair of a host comes before a computer's.
    pair = await host(connect, "CHC")
    assert (await dealt_in(connect)).view.table.id == pair.view.table.id


async def test_a_host_who_removed_a_guest_gets_company_at_play_nows_table_also_while_reading_a_result(
    connect,
):
    strict = await host(connect, "HHH")
    removed = await guest(connect, strict, 1)
    await strict.send(Remove(table=strict.view.table.id, player=removed.player.id))
    await removed.until(lambda view: not view.you)
    await strict.take_seat(PlayNow())
    table = (await strict.until(lambda view: view.table.game)).table.id
    second = await dealt_in(connect)
    assert second.view.table.id == table

    await play_deal([strict, second])
    await removed.take_seat(PlayNow())
    assert (await removed.until(lambda view: view.you and view.you.hand)).table.id == table


async def test_a_running_game_is_given_up_only_when_that_is_asked_for(connect):
    player = await host(connect, "CCC")
    assert await refused(player, PlayNow()) == "already_playing"
    friend = await host(connect, "H")
    view = await player.take_seat(Sit(table=friend.view.table.id, chair=1, leave_game=True))
    assert view.table.id == friend.view.table.id


async def test_people_and_spectators_are_counted_across_gateways(connect, site):
    player = await connect(url=site.urls[0])
    table = (await player.take_seat(Open(setup=setup("HHH")))).table.id
    near, far = await connect(url=site.urls[0]), await connect(url=site.urls[1])
    second_tab = await connect(far.account.cookie, site.urls[1])
    for spectator in (near, far, second_tab):
        await spectator.watch(table)
    await player.expect(Audience, lambda audience: audience.watching == 2)
    await near.watch_lobby()
    await player.expect(Audience, lambda audience: audience.watching == 1)

    async def all_counted():
        return (await near.watch_lobby()).here == 3

    await eventually(all_counted)
