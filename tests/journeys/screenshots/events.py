"""A tournament, from its making to its podium."""

import asyncio
import random
import time

from pisti_client import Client
from pisti_protocol import from_browser as asked
from pisti_protocol.events import EventOrder, EventPlan, EventSeat
from tests.journeys.past import open_table
from tests.journeys.screenshots.tables import RESULT
from tests.journeys.screenshots.tourist import LONG_NAME, Tourist
from tests.sites import eventually

CLUB = ("Ayla", "Berk", "Ceren", "Doruk", "Elif", "Ferit", "Gülşah", "Hakan", "İpek", "Kaan", "Leyla", "Mert")


async def round_(me: Tourist) -> None:
    twin, partner = await me.twin(), await me.guest("Nilüfer")
    event = await partner.account.organise(EventPlan(name="Cuma gecesi", rounds=1, deals=2))
    for player in (partner, twin):
        await player.account.enter(event)
    await open_table(me, twin, "CCC")
    await me.hand.first.wait_for()
    await partner.account.order(event, EventOrder(kind="start"))
    seat = await partner.expect(EventSeat)
    await me.shoot("round-starts-elsewhere", "dialog")
    await me.press("Leave it for the tournament")
    await me.until(lambda view: view["table"]["id"] == seat.table)
    await partner.take_seat(asked.Sit(table=seat.table, chair=seat.chair))
    await me.shoot("round", ".seat:has-text('Nilüfer')")
    await me.menu("Leave the table")
    await me.shoot_sheet("round-leave")
    await twin.watch(seat.table)
    first, _ = await asyncio.gather(twin.play_deal(), partner.play_deal())
    await me.shoot("round-between", RESULT)
    for player in (twin, partner):
        await player.send(asked.Ready(table=seat.table, deal=first.table.game.deal.id))
    for player in (twin, partner):
        await player.until(lambda view: view.table.phase == "playing")
    await asyncio.gather(twin.play_deal(), partner.play_deal())
    await me.button("To the standings").wait_for()
    await me.shoot("round-over")
    await me.go(f"/deal/{first.table.game.deal.id}")
    await me.shoot("round-review", f"a[href='/e/{event}']")


async def organising(me: Tourist) -> None:
    await me.follow("/events")
    await me.shoot("events-none")
    await me.press("Organise a tournament")
    await me.choose("Fixed pairs")
    await me.shoot("event-plan", "dialog")
    await me.press("Create")
    await me.page.wait_for_url("**/e/*")
    event = me.page.url.rpartition("/")[2]
    guests = [await me.guest(name) for name in ("Şükrü", "Nazlı", LONG_NAME, "Işık", "Melis")]
    for each in guests:
        await each.account.enter(event)
    organiser, *others = [place.players[0].id for place in (await each.account.event(event)).event.standings]
    for each, partner in zip(guests, (others[1], others[0], organiser), strict=False):
        await each.account.enter(event, partner)
    await me.shoot("event-gathering", "main :text('Melis')")
    await me.press("Choose a partner")
    await me.shoot_sheet("event-partner")
    await me.press("Delete")
    await me.shoot_sheet("event-delete")

    host = guests[0].account
    listed = await host.organise(EventPlan(name="Kadıköy Cuma Kupası", listed=True))
    await host.enter(listed)
    for name, path in [("events", "/events"), ("lobby-event", "/")]:
        await me.go(path)
        await me.shoot(name, "a[href^='/e/']")
    await me.follow(f"/e/{listed}")
    await me.shoot("event-guest", ".hall")
    await host.order(listed, EventOrder(kind="start"))
    await me.shoot("event-latecomer", ".hall:not(.gathering)")
    later = await host.organise(EventPlan(name="Pazar Kupası", starts_at=round(time.time() + 86_400) * 1000))
    await (await me.twin()).account.enter(later)
    await me.follow(f"/e/{later}")
    await me.shoot("event-remind-me", ".hall")


async def weekly(me: Tourist) -> None:
    own, host, *others = [await me.twin(), *[await me.guest(name) for name in (*CLUB[:3], LONG_NAME)]]
    start = (int(time.time()) // 3600 + 60) * 3_600_000
    plan = EventPlan(name="Salı Piştisi", starts_at=start)
    theirs = await host.account.organise(plan, "Europe/Istanbul")
    await own.account.enter(theirs)
    await host.account.order(theirs, EventOrder(kind="skip"))
    for name, path in [("lobby-next-week", "/"), ("events-next-week", "/events")]:
        await me.go(path)
        await me.shoot(name, "a[href^='/e/']")
    await me.follow(f"/e/{theirs}")
    await me.shoot("event-skipped", "a[download]")
    theirs = (await host.account.event(theirs)).event.next.event
    await host.account.enter(theirs)
    for each in others:
        await each.account.decline(theirs)
    await me.follow(f"/e/{theirs}")
    await me.shoot("event-are-you-coming", ".declined")
    await me.press("I cannot come")
    await me.shoot("event-declined", ".note p")

    mine = await own.account.organise(plan, "Europe/Istanbul")
    await own.account.enter(mine)
    await me.follow(f"/e/{mine}")
    await me.shoot("event-weekly", ".rename")
    await me.press("Change name or time")
    await me.shoot_sheet("event-change")
    await own.account.order(mine, EventOrder(kind="delete"))
    await me.shoot("event-series-over", "main nav button")
    await me.press("The same again")
    await me.shoot_sheet("event-again")

    # A guest who has never opened the site is not here, and the browser then becomes that guest.
    await (late := Client(me.url)).account.start()
    await late.account.enter(theirs)
    await host.account.order(theirs, EventOrder(kind="start"))
    await host.expect(EventSeat)
    await me.become(late)
    await me.go(f"/e/{theirs}")
    await me.shoot("event-missed", ".note b")


async def hall(me: Tourist) -> None:
    """The tourist organises, and plays through a client."""
    own = await me.twin()
    await me.page.goto("about:blank")
    *people, latecomer = [own, *[await me.guest(name) for name in CLUB]]
    event = await own.account.organise(EventPlan(name="Moda Kahvesi Pişti Gecesi", rounds=2, deals=1))

    async def play(player: Client) -> None:
        seat = await player.expect(EventSeat, lambda seat: (seat.event, seat.round) == (event, number))
        await player.take_seat(asked.Sit(table=seat.table, chair=seat.chair, leave_game=True))
        await player.play_deal(lambda view: random.choice(view.hand))

    async def scored() -> bool:
        return (await own.account.event(event)).event.decks_scored == number

    for player in people:
        await player.account.enter(event)
    await me.go(f"/e/{event}#screen")
    await me.shoot("event-screen-gathering", ":text('Moda Kahvesi')")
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
        await me.shoot(f"event-screen-{name}", ":text('Moda Kahvesi')")
        await me.escape()
        await me.shoot(f"event-{name}", ".hall")
    await me.page.locator(".chalkboard li[aria-current=true]").click()
    await me.shoot_sheet("event-score-card")
    for fold in await me.page.locator(".more summary").all():
        await fold.click()
    await me.shoot("event-decks", ".baize button")
    await me.page.locator(".baize button").first.click()
    await me.shoot_sheet("event-deck")
