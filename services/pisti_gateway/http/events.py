"""The API of events."""

import csv
import hmac
import io
from typing import Annotated

from fastapi import APIRouter, Path, Response
from pydantic import SecretStr

from pisti_gateway.access.limits import Limits
from pisti_gateway.access.sanctions import Sanctions
from pisti_gateway.feeds.event import parts_in
from pisti_gateway.http.guard import Admitted
from pisti_protocol import events
from pisti_protocol.base import Id, new_id
from pisti_protocol.internal import to_club_events as club
from pisti_protocol.internal.calls import Nothing
from pisti_runtime.bus import Bus


def routes(bus: Bus, limits: Limits, sanctions: Sanctions, secret: SecretStr) -> APIRouter:
    router = APIRouter()

    @router.get("/events")
    async def listed(caller: Admitted) -> events.Events:
        return await bus.call(club.EVENTS, club.AskEvents(reader=caller.id))

    @router.post("/events")
    async def organise(
        plan: events.EventPlan, caller: Admitted, ticket: Id | None = None
    ) -> events.EventAdmission:
        me = caller.require().standing
        sanctions.check_mute(me.id, caller.address)
        limits.edit(me.id, caller.address)
        limits.new_tournaments.spend(caller.address)
        event = _event_id(secret, me.id, ticket or new_id(), plan)
        return await bus.call(club.ORGANISE, club.Organise(event=event, plan=plan, organiser=me.player))

    @router.get("/events/{event}")
    async def whole(event: Id, caller: Admitted) -> events.EventUpdate:
        state = await bus.call(club.STATE, club.AskState(event=event))
        you = parts_in(state).get(caller.id or "", events.EventPart())
        return events.EventUpdate(event=state.event, remaining_ms=state.remaining_ms, you=you)

    @router.get("/events/{event}/standings.csv")
    async def download(event: Id, caller: Admitted) -> Response:
        text = standings_csv((await whole(event, caller)).event.standings)
        headers = {
            "content-disposition": f'attachment; filename="pisti-{event}.csv"',
            "cache-control": "no-store",
        }
        # Excel takes a file for UTF-8 only if it starts with the mark.
        return Response(text.encode("utf-8-sig"), headers=headers, media_type="text/csv")

    @router.put("/events/{event}/entry")
    async def enter(event: Id, caller: Admitted, choice: events.EntryChoice | None = None) -> Nothing:
        me = caller.require().standing
        limits.approach(me.id, caller.address)
        ask = club.Enter(event=event, player=me.player, partner=choice and choice.partner)
        return await bus.call(club.ENTER, ask)

    @router.delete("/events/{event}/entry")
    async def withdraw(event: Id, caller: Admitted) -> Nothing:
        me = caller.require().standing
        limits.approach(me.id, caller.address)
        return await bus.call(club.WITHDRAW, club.Withdraw(event=event, player=me.id))

    @router.post("/events/{event}/orders")
    async def order(event: Id, order: events.EventOrder, caller: Admitted) -> Nothing:
        me = caller.require()
        limits.approach(me.standing.id, caller.address)
        if order.kind == "start":
            limits.starts.spend(caller.address)
        # A late copy could undo the next order.
        return await bus.call(club.ORDER, club.Order(event=event, actor=me, order=order), resend=False)

    @router.get("/events/{event}/decks")
    async def decks(event: Id, _: Admitted) -> events.DeckCommits:
        return await bus.call(club.DECKS, club.AboutEvent(event=event))

    @router.get("/events/{event}/decks/{number}")
    async def deck(event: Id, number: Annotated[int, Path(ge=0, le=1000)], _: Admitted) -> events.OpenDeck:
        return await bus.call(club.DECK, club.AboutDeck(event=event, number=number))

    @router.get("/events/{event}/players/{player}")
    async def score_card(event: Id, player: Id, _: Admitted) -> events.ScoreCard:
        return await bus.call(club.CARD, club.AboutEntrant(event=event, player=player))

    return router


def _event_id(secret: SecretStr, organiser: str, ticket: str, plan: events.EventPlan) -> str:
    """The same for a repeated request. It is a private event's link, so it must not be guessable."""
    request = f"event {organiser} {ticket} ".encode() + plan.to_bytes()
    return hmac.digest(secret.get_secret_value().encode(), request, "sha256")[:8].hex()


def standings_csv(standings: list[events.EventPlace]) -> str:
    """A row for each person, so a pair has two."""
    rows = csv.writer(text := io.StringIO())
    rows.writerow(("rank", "name", "score", "decks_won", "stood_in", "missed"))
    rows.writerows(
        (
            place.rank,
            _as_text(player.name),
            f"{place.score:.2f}",
            place.decks_won,
            place.stood_in,
            place.missed,
        )
        for place in standings
        for player in place.players
    )
    return text.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet reads much that does not start with a letter as a formula, a number or a date.

    One that splits at semicolons, as Turkish ones do, would start a cell after each.
    """
    return ";".join(part if not part or part[0].isalpha() else f"'{part}" for part in name.split(";"))
