"""A tournament, from its making to its podium."""

import asyncio
import random

from pisti_client import Client
from pisti_protocol import from_browser as asked
from pisti_protocol.events import EventOrder, EventPlan, EventSeat
from tests.journeys.screenshots.tourist import (
    CLUB,
    guest,
)
from tests.journeys.visitor import (
    playing,
)
from tests.sites import eventually


async def tour_event_table(me, stack):
    partner = await guest(stack, me.url, "Nilüfer")
    event = await partner.account.organise(EventPlan(name="Cuma gecesi", rounds=1, deals=2))
    await partner.account.enter(event)
    await me.page.request.put(f"{me.url}/api/events/{event}/entry", data={})
    await me.go()
    await me.press("Play the computer")
    await me.hand.first.wait_for()
    await partner.account.order(event, EventOrder(kind="start"))
    seat = await partner.expect(EventSeat)
    await me.page.get_by_role("dialog").wait_for()
    await me.shoot("round-starts-elsewhere")
    await me.press("Leave it for the tournament")
    await me.until(lambda view: view["table"]["id"] == seat.table)
    await me.shoot("round", settle_ms=1500)
    await partner.take_seat(asked.Sit(table=seat.table, chair=seat.chair))
    await me.menu("Leave the table")
    await me.shoot("round-leave")
    await me.escape()
    _, first = await asyncio.gather(me.play_deal(), partner.play_deal())
    await me.shoot("round-between", settle_ms=2500)
    await me.press("Next deal")
    await partner.send(asked.Ready(table=seat.table, deal=first.table.game.deal.id))
    await asyncio.gather(me.until(playing), partner.until(lambda view: view.table.phase == "playing"))
    await asyncio.gather(me.play_deal(), partner.play_deal())
    await me.shoot("round-over", settle_ms=2500)
    await me.page.wait_for_url(f"**/e/{event}")
    await me.go(f"/deal/{first.table.game.deal.id}")
    await me.page.locator(f"a[href='/e/{event}']").scroll_into_view_if_needed()
    await me.shoot("round-review")


async def tour_organising(me, stack):
    await me.go("/events")
    await me.shoot("events-none")
    await me.press("Organise a tournament")
    await me.choose("Fixed pairs")
    await me.shoot("event-plan")
    await me.press("Create")
    await me.page.wait_for_url("**/e/*")
    event = me.page.url.rpartition("/")[2]
    guests = [await guest(stack, me.url, name) for name in ("Şükrü", "Nazlı", "Kerem", "Işık", "Melis")]
    for each in guests:
        await each.account.enter(event)
    organiser, *others = [place.players[0].id for place in (await each.account.event(event)).event.standings]
    for each, partner in zip(guests, (others[1], others[0], organiser), strict=False):
        await each.account.enter(event, partner)
    await me.shoot("event-gathering")
    await me.press("Choose a partner")
    await me.shoot("event-partner")
    await me.escape()

    host = guests[0].account
    listed = await host.organise(EventPlan(name="Kadıköy Cuma Kupası", listed=True))
    await host.enter(listed)
    for name, path in [("events", "/events"), ("lobby-event", "/"), ("event-guest", f"/e/{listed}")]:
        await me.go(path)
        await me.shoot(name)
    await host.order(listed, EventOrder(kind="start"))
    await me.shoot("event-latecomer")
    await host.order(listed, EventOrder(kind="end"))


async def tour_event_hall(me, stack, names=CLUB, pairing="changing"):
    """The tourist organises, and plays through a client."""
    await me.page.goto("about:blank")
    (cookie,) = (each["value"] for each in await me.page.context.cookies() if each["name"] == "pisti")
    own = await stack.enter_async_context(Client(me.url, cookie))
    *people, latecomer = [own, *[await guest(stack, me.url, name) for name in names]]
    plan = EventPlan(name="Moda Kahvesi Pişti Gecesi", rounds=2, deals=1, pairing=pairing)
    event = await own.account.organise(plan)

    async def play(player):
        seat = await player.expect(EventSeat, lambda seat: (seat.event, seat.round) == (event, number))
        await player.take_seat(asked.Sit(table=seat.table, chair=seat.chair, leave_game=True))
        await player.play_deal(lambda view: random.choice(view.hand))

    async def scored():
        return (await own.account.event(event)).event.decks_scored == number

    for player in people:
        await player.account.enter(event)
    await me.go(f"/e/{event}#screen")
    await me.shoot("event-screen-gathering", settle_ms=1500)
    for number, name in enumerate(("break", "podium"), start=1):
        await me.page.goto("about:blank")
        await own.account.order(event, EventOrder(kind="start"))
        await asyncio.gather(*map(play, people))
        await eventually(scored)
        if number == 1:
            await latecomer.account.enter(event)
            await people.pop().account.leave_event(event)
            people.append(latecomer)
        await me.go(f"/e/{event}#screen")
        await me.shoot(f"event-screen-{name}", settle_ms=1800)
        await me.escape()
        await me.shoot(f"event-{name}", settle_ms=1200)
    await me.page.locator(".chalkboard li[aria-current=true]").click()
    await me.shoot("event-score-card")
    await me.escape()
    for fold in await me.page.locator(".more summary").all():
        await fold.click()
    await me.page.locator(".more").evaluate("more => more.scrollIntoView()")
    await me.shoot("event-decks")
    await me.page.locator(".baize button").first.click()
    await me.shoot("event-deck")
    await me.page.locator("dialog .baize").scroll_into_view_if_needed()
    await me.shoot("event-deck-cards")
    await me.escape()
