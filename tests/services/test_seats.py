"""Chairs, hosts, the lobby and private tables."""

import asyncio
from collections import Counter
from functools import partial

from pisti_client import Refusal
from pisti_protocol.accounts import Me
from pisti_protocol.base import new_id
from pisti_protocol.from_browser import Configure, Fill, Move, Open, PlayNow, Ready, Reclaim, Remove, Say, Sit
from pisti_protocol.to_browser import Chat, Closed, LobbyPage, Whereabouts
from tests.services.games import (
    PASSWORD,
    empty_table,
    everyone_sees,
    guest,
    host,
    in_turn,
    leave,
    refusal,
    refused,
    setup,
    signed_up,
    started,
)
from tests.sites import eventually


def listed(page, table):
    return next((listing for listing in page.tables if listing.id == table), None)


def kinds(view):
    return "".join("P" if chair.player else chair.kind[0].upper() for chair in view.table.chairs)


async def test_of_ten_players_who_click_one_chair_one_sits(connect):
    crowd = [await connect() for _ in range(10)]
    sit = Sit(table=(await empty_table(crowd[0])).id, chair=2)
    outcomes = await asyncio.gather(*(client.take_seat(sit) for client in crowd), return_exceptions=True)
    assert Counter(o.code if isinstance(o, Refusal) else o.you.seat for o in outcomes) == {
        2: 1,
        "chair_taken": 9,
    }


async def test_the_host_chooses_before_anyone_else_sits_and_the_last_chair_starts_the_game(connect):
    owner, friend = await connect(), await connect()
    table = (await empty_table(owner)).id
    view = await owner.take_seat(Sit(table=table, chair=3))
    assert (view.table.phase, view.table.host) == ("choosing", 3)
    assert await refused(friend, Sit(table=table, chair=1)) == "host_choosing"
    await owner.send(Configure(table=table, setup=setup("CHC")))
    assert kinds(await owner.until(lambda view: view.table.phase == "waiting")) == "CHCP"
    assert await refused(friend, Sit(table=table, chair=0)) == "chair_taken"
    assert (await friend.take_seat(Sit(table=table, chair=1))).table.phase == "playing"


async def test_changing_the_menu_moves_people_rather_than_unseat_them(connect):
    owner = await host(connect, "HHH")
    table, people = owner.view.table.id, [await guest(connect, owner, 3), await guest(connect, owner, 1)]
    assert await refused(owner, Configure(table=table, setup=setup("CHC"))) == "too_many_people"
    await owner.send(Configure(table=table, setup=setup("HH")))
    await everyone_sees(people, lambda view: view.you.changed)
    for person in people:
        await person.send(Ready(table=table, terms=person.view.table.terms))
    views = await everyone_sees(people, lambda view: view.table.phase == "playing")
    assert [view.you.seat for view in views] == [2, 1]


async def test_only_the_host_has_the_hosts_powers(connect):
    owner = await host(connect, "HHH")
    table, visitor, stranger = owner.view.table.id, await guest(connect, owner, 1), await connect()
    powers = [
        Configure(table=table, setup=setup("HCC")),
        Fill(table=table),
        Remove(table=table, player=owner.player.id),
    ]
    assert [await refused(visitor, power) for power in powers] == ["not_host"] * 3
    assert [await refused(stranger, power) for power in powers] == ["not_seated"] * 3
    await visitor.send(leave(owner))
    await visitor.send(Move(table=table, chair=2))
    assert kinds(await owner.until(lambda view: view.table.chairs[2].player)) == "PHPH"

    await owner.send(Remove(table=table, player=visitor.player.id))
    assert (await visitor.until(lambda view: not view.you)).events[0].cause == "removed"
    assert await refused(visitor, Sit(table=table, chair=1)) == "removed"


async def test_the_next_person_hosts_and_the_last_one_empties_the_table(connect):
    owner = await host(connect, "HHH")
    heir = await guest(connect, owner, 2)
    await owner.send(leave(owner))
    await heir.until(lambda view: view.table.host == 2)
    table = heir.view.table.id
    await heir.send(leave(heir))
    await heir.expect(Closed)
    assert await refusal(heir.take_seat(Sit(table=table, chair=0))) == "no_table"


async def test_closing_one_of_two_sockets_leaves_the_player_present(connect):
    first, partner, bystander = await started(connect, "HHC")
    second = await connect(first.account.cookie)
    assert (await second.watch(first.view.table.id)).you == first.view.you
    await first.close()
    # The pulse that reports the bystander gone reports the closed socket too.
    await bystander.close()
    assert not (await partner.until(lambda view: view.table.chairs[2].away)).table.chairs[0].away


async def test_a_player_with_only_a_lobby_tab_is_away_and_has_a_way_back(connect):
    player, other = await started(connect, "HCC")
    table = player.view.table.id
    await player.watch_lobby()
    assert (await player.expect(Whereabouts)).table == table
    await other.until(lambda view: view.table.chairs[0].away)
    assert not (await player.watch(table)).table.chairs[0].away


async def test_a_player_has_one_seat(connect):
    owner = await host(connect, "HHH")
    wanderer = await guest(connect, owner, 1)
    await wanderer.take_seat(Open(setup=setup("CCC")))
    await owner.until(lambda view: view.events and view.events[0].type == "unseated")
    assert await refused(wanderer, Sit(table=owner.view.table.id, chair=1)) == "already_playing"


async def test_a_seat_that_was_left_can_be_taken_back_until_its_owner_sits_elsewhere(connect):
    people = await started(connect, "HHH")
    leaver, other = people[:2]
    table = leaver.view.table.id
    await leaver.send(leave(leaver))
    assert (await other.until(lambda view: view.table.chairs[0].held)).table.chairs[0].left
    await leaver.send(Reclaim(table=table))
    await other.until(lambda view: not view.table.chairs[0].held)
    await leaver.send(leave(leaver))
    await other.until(lambda view: view.table.chairs[0].held)
    await leaver.take_seat(Open(setup=setup("HHH")))
    assert await refused(leaver, Reclaim(table=table)) == "not_seated"
    assert (await leaver.watch(table)).you is None


async def test_a_private_table_is_reached_only_by_its_key_or_code(connect):
    owner, stranger, friend = await host(connect, "HHH"), await connect(), await connect()
    table = owner.view.table.id
    await stranger.watch(table)
    await owner.send(Configure(table=table, setup=setup("HHH", private=True)))
    invite = (await owner.until(lambda view: view.you.invite)).you.invite
    assert await refusal(stranger.until(lambda view: view.table.options.private)) == "private_table"
    assert await refusal(stranger.watch(table, "0" * 32)) == "private_table"
    assert await refused(stranger, Sit(table=table, chair=1)) == "private_table"
    assert await refusal(stranger.account.join("22222222")) == "wrong_code"
    assert not any(invite.key in frame or invite.code in frame for frame in stranger.frames)

    admission = await friend.account.join(f" {invite.code[:4].lower()} - {invite.code[4:]}\n")
    assert (await friend.watch(admission.table, admission.key)).you is None
    assert (await friend.take_seat(Sit(table=table, chair=2, key=admission.key))).you.seat == 2


async def test_a_guest_removed_from_a_private_table_gets_nothing_more_though_they_hold_its_key(connect):
    owner = await host(connect, "HHH", private=True)
    table, key, removed = owner.view.table.id, owner.view.you.invite.key, await guest(connect, owner, 1)
    second_tab = await connect(removed.account.cookie)
    for tab in (removed, second_tab):
        await tab.watch(table, key)
    await owner.send(Remove(table=table, player=removed.player.id))
    for tab in (removed, second_tab):
        assert await refusal(tab.until(lambda _: False)) == "removed"
    await owner.send(Say(room=table, id=new_id(), text="at last"))
    await owner.send(Fill(table=table))
    await owner.expect(Chat, lambda chat: chat.lines)
    await owner.play_deal()
    assert await refusal(removed.watch(table, key)) == "removed"
    assert not any("at last" in frame or '"deal"' in frame for frame in removed.frames + second_tab.frames)


async def test_the_lobby_is_live_paged_and_never_out_of_empty_tables(start_site, connect):
    site = await start_site(copies={"lobby": 2, "table": 2, "bot": 0}, play_now_seconds=600)
    connect = partial(connect, url=site.url)
    reader, owner = await connect(), await connect()
    place = await empty_table(owner)
    await asyncio.gather(reader.watch_lobby(), owner.take_seat(Sit(table=place.id, chair=1)))
    secret = (await host(connect, "HHH", private=True)).view.table.id
    await owner.send(Configure(table=place.id, setup=setup("HCC")))
    page = await reader.expect(LobbyPage, lambda page: listed(page, place.id).phase == "waiting")
    assert listed(page, place.id).chairs[1].player == owner.player
    assert [table.number for table in page.tables] == list(range(1, 13))
    assert not listed(page, secret)

    await owner.send(leave(owner))
    page = await reader.expect(LobbyPage, lambda page: not listed(page, place.id))
    assert [(table.number, table.phase) for table in page.tables] == [(n, "empty") for n in range(1, 13)]

    # A crowd that presses Play now together fills whole tables.
    crowd = [await connect() for _ in range(42)]
    views = await asyncio.gather(*(client.take_seat(PlayNow()) for client in crowd))
    sizes = Counter(view.table.id for view in views)
    assert sorted(sizes.values()) == [2] + [4] * 10
    waiting = min(sizes, key=sizes.get)

    async def all_listed():
        pages = [await reader.watch_lobby(number) for number in (0, 1)]
        return {t.id for page in pages for t in page.tables if t.phase != "empty"} == set(sizes) and pages

    pages = await eventually(all_listed)
    assert listed(pages[0], waiting)
    assert all(sum(table.phase == "empty" for table in page.tables) >= 3 for page in pages)

    last = next(c for c in crowd if c.view.table.id == waiting and c.view.you.seat != c.view.table.host)
    await last.send(Fill(table=waiting))
    assert sorted(kinds(await last.until(lambda view: view.table.phase == "playing"))) == list("CCPP")


async def test_play_now_avoids_hosts_who_remove_arrivals_and_waiting_tables_are_listed_first(
    start_site, connect
):
    connect = partial(connect, url=(await start_site(copies={"bot": 0}, play_now_seconds=600)).url)
    strict, other = await host(connect, "HHC"), await host(connect, "HHH")
    first, second = await connect(), await connect()
    table = (await first.take_seat(PlayNow())).table.id
    assert table == strict.view.table.id
    await strict.send(Remove(table=table, player=first.player.id))
    await first.until(lambda view: not view.you)
    view = await first.take_seat(PlayNow())
    assert (view.table.host, view.you.may_fill) == (view.you.seat, True)
    await strict.take_seat(Open(setup=setup("HHC")))
    await first.send(leave(first))
    await first.expect(Closed)
    assert (await second.take_seat(PlayNow())).table.id == other.view.table.id

    for absent in [strict, other, first, second, *[await host(connect, "HHH") for _ in range(9)]]:
        await absent.close()
    present, reader = await host(connect, "HHH"), await connect()

    async def listed_first():
        occupied = [table.id for table in (await reader.watch_lobby()).tables if table.phase != "empty"]
        return occupied[0] == present.view.table.id

    await eventually(listed_first)


async def test_a_table_that_closed_while_the_socket_was_down_does_not_refuse_the_next_seat(connect):
    me = await host(connect, "HHH")
    await me.send(leave(me))
    closed = await me.expect(Closed)
    await me.link.send(me.link.on_open)
    assert await me.expect(Closed) == closed
    assert (await me.take_seat(Open(setup=setup("HHH")))).you


async def test_a_guests_game_goes_to_their_account_which_gives_up_its_waiting_table(connect):
    visitor, member = await host(connect, "C", private=True), await host(connect, "HHH")
    table, hand = visitor.view.table.id, (await in_turn([visitor]))[0].view.you.hand
    await visitor.account.sign_in(await signed_up(member.account), PASSWORD)
    await visitor.account.request("POST", "account/guest", Me)
    heir = await connect(visitor.account.cookie)
    await heir.watch_lobby()
    await heir.expect(Whereabouts, lambda where: where.table == table)
    assert (await heir.watch(table)).you.hand == hand
    assert await refusal(heir.watch(member.view.table.id)) == "no_table"


async def test_someone_whom_the_host_has_blocked_finds_every_chair_taken(connect):
    owner, blocked = await host(connect, "H"), await connect()
    await owner.account.block(blocked.player.id)
    assert await refusal(blocked.take_seat(Sit(table=owner.view.table.id, chair=1))) == "chair_taken"
    await guest(connect, owner, 1)
