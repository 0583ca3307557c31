"""A tournament through the public protocol: seats, secrecy between its tables, chat and the download."""

import asyncio
import csv
import io
import time
import zipfile
from datetime import UTC, datetime, timedelta

import httpx
from icalendar import Calendar

from pisti_client import Account
from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from pisti_protocol.events import EventAdmission, EventChange, EventOrder, EventPlan, EventSeat, EventUpdate
from pisti_protocol.http import TypedCode
from pisti_protocol.to_browser import Chat, Closed, Whereabouts
from tests.chaos.faults import frozen, kill, revive
from tests.services.games import deal_of, history_of, host, refusal, refused
from tests.services.test_page import tags
from tests.sites import eventually


async def sit(client):
    seat = await client.expect(EventSeat)
    return await client.take_seat(asked.Sit(table=seat.table, chair=seat.chair))


async def test_a_slow_table_learns_nothing_from_a_quick_one_and_all_go_on_to_the_next_round(site, connect):
    organiser, *people = [await connect() for _ in range(9)]
    event = await organiser.account.organise(EventPlan(name="Gece", rounds=2, deals=1))
    for client in people:
        await client.account.enter(event)
    await organiser.account.order(event, EventOrder(kind="start"))
    await asyncio.gather(*map(sit, people))
    quick = [client for client in people if client.view.table.id == people[0].view.table.id]
    slow = [client for client in people if client not in quick]
    spy, table = slow[0], quick[0].view.table.id
    assert (len(quick), deal_of(spy).commit) == (4, deal_of(quick[0]).commit)

    await asyncio.gather(*(client.play_deal() for client in quick))
    deal = deal_of(quick[0])
    await history_of(quick[0])
    # So the next round has no old chair to vacate.
    lobby_tab = await connect(quick[0].account.cookie)
    await lobby_tab.watch_lobby()
    await lobby_tab.expect(Whereabouts, lambda found: found.table is None)
    assert (await quick[0].account.deal(deal.id)).event.number == 0
    assert await refusal(quick[0].take_seat(asked.ReplayDeck(deal=deal.id, seat=1))) == "replay_later"
    for reader in (await connect(spy.account.cookie), organiser):
        assert await refusal(reader.watch(table)) == "private_table"
        for asking in (reader.account.deal(deal.id), reader.account.steps(deal.id)):
            assert await refusal(asking) == "deck_sealed"
        assert await refusal(reader.account.review(deal.id, 0)) == "deck_sealed"
        assert await refusal(reader.account.event_deck(event, 0)) == "deck_sealed"
        profile, view = (
            await reader.account.profile(quick[0].player.id),
            (await reader.account.event(event)).event,
        )
        assert (profile.games, profile.totals, {place.score for place in view.standings}) == ([], [], {0})
    async with httpx.AsyncClient(headers=spy.account.headers) as web:
        assert deal.result.record.salt not in (await web.get(f"{site.url}/api/me/export")).text

    await asyncio.gather(*(client.play_deal() for client in slow))
    await organiser.follow(asked.WatchEvent(event=event))
    await organiser.expect(EventUpdate, lambda update: update.event.phase == "break")
    assert (await spy.account.deal(deal.id)).record.salt == (await spy.account.event_deck(event, 0)).salt
    await organiser.account.order(event, EventOrder(kind="start"))
    await asyncio.gather(*map(sit, people))
    assert deal_of(spy).commit != deal.commit

    await organiser.account.order(event, EventOrder(kind="end"))
    await spy.expect(Closed, lambda closed: closed.table == spy.view.table.id)
    assert spy.view.table.game.result.ending == "void"
    assert [placing.event for placing in (await spy.account.history()).events] == [event]


async def test_a_round_ends_no_other_game_unasked_and_only_its_people_write_in_its_chat(site, connect):
    busy, visitor = await host(connect, "CCC", private=True), await connect()
    await busy.until(lambda view: view.table.game)
    await busy.account.rename("=1+1;@x")
    event = await busy.account.organise(EventPlan(name="Gece"))
    code = TypedCode(code=(await busy.account.event(event)).event.code.lower())
    assert (await visitor.account.request("POST", "join", EventAdmission, code)).event == event
    await busy.account.enter(event)
    await busy.account.order(event, EventOrder(kind="start"))
    assert await refusal(sit(busy)) == "already_playing"
    assert (await busy.watch(busy.view.table.id)).you

    # A private table's chat is not to be had by calling the table a tournament.
    await busy.send(asked.Say(room=busy.view.table.id, id=new_id(), text="secret"))
    await busy.expect(Chat, lambda chat: chat.lines)
    assert await refused(visitor, asked.WatchEvent(event=busy.view.table.id)) == "no_event"
    for client in (busy, visitor):
        await client.follow(asked.WatchEvent(event=event))
        await client.expect(EventUpdate)
    assert await refused(visitor, asked.Say(room=event, id=new_id(), text="hello")) == "not_entered"
    await busy.send(asked.Say(room=event, id=new_id(), text="welcome"))
    await visitor.expect(Chat, lambda chat: chat.lines)
    assert not any("secret" in frame for frame in visitor.frames)

    async with httpx.AsyncClient() as web:
        text = (await web.get(f"{site.url}/api/events/{event}/standings.csv")).content.decode("utf-8-sig")
        workbook = await web.get(f"{site.url}/api/events/{event}/standings.xlsx")
    assert "=1+1;@x" in zipfile.ZipFile(io.BytesIO(workbook.content)).read("xl/sharedStrings.xml").decode()
    assert [row["name"] for row in csv.DictReader(io.StringIO(text))] == ["'=1+1;'@x"]
    await busy.account.order(event, EventOrder(kind="end"))


async def test_a_ticket_makes_one_event_for_one_organiser_and_plan(connect):
    first, second, ticket = await connect(), await connect(), new_id()

    async def organise(client, name, path=f"events?ticket={ticket}"):
        return (await client.account.request("POST", path, EventAdmission, EventPlan(name=name))).event

    event = await organise(first, "Gece")
    assert await organise(first, "Gece") == event
    others = [await organise(second, "Gece"), await organise(first, "Sabah")]
    others += [await organise(first, "Gece", "events") for _ in range(2)]
    assert len({event, *others}) == 5


async def test_a_reload_or_a_gateways_restart_costs_no_seat_but_staying_away_does(start_site, connect):
    site = await start_site(copies={"gateway": 2}, event_break_seconds=0)
    stays, reloads = await connect(url=site.url), await connect(url=site.url)
    await (absent := Account(site.url)).start()
    event, lonely = [await stays.account.organise(EventPlan(name=name)) for name in ("Gece", "Tek")]
    for account in (stays.account, reloads.account, absent):
        await account.enter(event)
    await absent.enter(lonely)

    async def has(tournament, fact):
        return getattr((await absent.event(tournament)).event, fact)

    await kill(site.processes("gateway"))
    await asyncio.gather(stays.close(), reloads.close())
    await revive(site.processes("gateway"))
    for tournament in (event, lonely):
        await stays.account.order(tournament, EventOrder(kind="start"))
    stays = await connect(stays.account.cookie, site.url)
    await (await connect(reloads.account.cookie, site.urls[1])).close()
    await stays.expect(EventSeat)
    parts = [(await account.event(event)).you for account in (reloads.account, absent)]
    assert [(part.has_sat, part.away) for part in parts] == [(True, False), (False, True)]

    await eventually(lambda: has(lonely, "waiting"))
    assert (await (await connect(absent.cookie, site.url)).expect(EventSeat)).event == lonely


async def test_a_calendar_and_a_preview_follow_a_weekly_tournament(start_site):
    site, name = await start_site(), '"><b>Kupa; a,b\\ &amp;'
    await (organiser := Account(site.url)).start()
    start = (datetime.now(UTC) + timedelta(days=2)).replace(hour=18, minute=0, second=0, microsecond=0)
    plan = EventPlan(name=name, starts_at=round(start.timestamp() * 1000), listed=True)
    assert await refusal(organiser.organise(plan, "Mars/Olympus")) == "bad_time"
    event = await organiser.organise(plan, "Asia/Kolkata")
    private = await organiser.organise(plan.model_copy(update={"listed": False}))
    series = (await organiser.event(event)).event.series

    async def entries(link):
        return Calendar.from_ical((await web.get(f"/api/events/{link}/calendar.ics")).content).events

    async with httpx.AsyncClient(base_url=site.url) as web:
        [first] = await entries(event)
        assert (first["summary"], first.start, first["url"]) == (name, start, f"{site.url}/e/{event}")
        assert first["dtstart"].to_ical().endswith(b"Z")
        assert first.alarms.times[0].trigger == start - timedelta(minutes=10)
        await organiser.change_event(series, EventChange(starts_at=plan.starts_at + 3_600_000))
        [moved] = await entries(series)
        assert (moved["uid"], moved["sequence"], moved.start.hour) == (first["uid"], 1, 19)
        await organiser.order(series, EventOrder(kind="skip"))
        following, skipped = await entries(series)
        assert (skipped["uid"], skipped["sequence"], skipped["status"]) == (first["uid"], 2, "CANCELLED")
        assert (following.start, following["status"]) == (start + timedelta(days=7), "CONFIRMED")

        shown = await web.get(f"/e/{series}?lang=en")
        assert tags(shown)["og:title"] == "&quot;&gt;&lt;b&gt;Kupa; a,b\\ &amp;amp;"
        assert f"{start:%A} 23:30 (UTC+05:30)" in tags(shown)["og:description"]
        plain = (await web.get(f"/e/{new_id()}")).text
        assert (await web.get(f"/e/{private}")).text == plain
        async with frozen(site.processes("club")):
            asked_at = time.monotonic()
            assert [(await web.get(f"/e/{series}")).text for _ in range(10)] == [plain] * 10
            assert time.monotonic() - asked_at < 2
