"""The API of tournaments, which it calls events."""

import asyncio
import hmac
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from pydantic import SecretStr

from pisti_gateway.access.door import Caller
from pisti_gateway.access.limits import Limits
from pisti_gateway.access.sanctions import Sanctions
from pisti_gateway.feeds.tournament import parts_in
from pisti_gateway.http import calendar_file
from pisti_gateway.http import standings_files as files
from pisti_gateway.http.description import OPEN, file_of
from pisti_gateway.http.guard import Admitted
from pisti_gateway.http.languages import language_of
from pisti_gateway.http.page import origin_of
from pisti_gateway.settings import GatewaySettings
from pisti_protocol import events
from pisti_protocol.base import Id, new_id
from pisti_protocol.internal import to_club
from pisti_protocol.internal import to_club_tournaments as club
from pisti_protocol.internal.calls import Nothing
from pisti_protocol.internal.to_table import AboutTable
from pisti_protocol.players import Player
from pisti_runtime.bus import Bus


def routes(bus: Bus, limits: Limits, sanctions: Sanctions, settings: GatewaySettings) -> APIRouter:
    router = APIRouter(tags=["tournaments"])

    async def next_number() -> int:
        return (await bus.call(to_club.NUMBER, Nothing())).number

    def admit_organiser(caller: Caller) -> Player:
        me = caller.require().identity
        sanctions.check_mute(me.id, caller.address)
        limits.edit(me.id, caller.address)
        limits.new_tournaments.spend(caller.address)
        return me.player

    @router.get("/events", summary="List the public tournaments, and the player's own", openapi_extra=OPEN)
    async def tournaments(caller: Admitted) -> events.Events:
        return await bus.call(club.LIST, club.AskList(reader=caller.id))

    @router.post("/events", summary="Organise a tournament; the same plan and ticket make no second one")
    async def organise(
        plan: events.EventPlan, caller: Admitted, ticket: Id | None = None, weekly: events.Zone | None = None
    ) -> events.EventAdmission:
        me = admit_organiser(caller)
        made = _tournament_id(settings.secret, me.id, f"{ticket or new_id()}{weekly or ''}", plan)
        repeat = club.Repeat(every_days=7, zone=weekly) if weekly else None
        return await bus.call(
            club.ORGANISE, club.Organise(tournament=made, plan=plan, organiser=me, repeat=repeat)
        )

    @router.post("/events/{event}/again", summary="Hold a finished tournament again, as its organiser")
    async def hold_again(event: Id, again: events.EventAgain, caller: Admitted) -> events.EventAdmission:
        ask = club.HoldAgain(tournament=event, organiser=admit_organiser(caller), again=again)
        return await bus.call(club.HOLD_AGAIN, ask)

    @router.post("/events/{event}/changes", summary="Change a tournament's name or time, or have it recur")
    async def change_tournament(event: Id, change: events.EventChange, caller: Admitted) -> Nothing:
        me = caller.require()
        if change.name is not None:
            sanctions.check_mute(me.identity.id, caller.address)
        limits.edit(me.identity.id, caller.address)
        # A late copy could undo the next change.
        return await bus.call(club.AMEND, club.Amend(tournament=event, actor=me, change=change), resend=False)

    @router.get("/events/{event}", summary="Read a tournament, with all its standings", openapi_extra=OPEN)
    async def tournament(event: Id, caller: Admitted) -> events.EventUpdate:
        state = await bus.call(club.STATE, club.AskState(tournament=event))
        you = parts_in(state).get(caller.id or "", events.EventPart())
        return events.EventUpdate(event=state.view, remaining_ms=state.remaining_ms, you=you)

    @router.get(
        "/events/{event}/standings.csv",
        summary="Download the standings as CSV",
        openapi_extra=OPEN | files.LANGUAGE,
        **file_of(files.CSV),
    )
    async def standings_csv(event: Id, caller: Admitted, request: Request) -> Response:
        view = (await tournament(event, caller)).event
        return files.as_csv(files.of_tournament(view.standings, language_of(request)), view.id)

    @router.get(
        "/events/{event}/standings.xlsx",
        summary="Download the standings for Excel",
        openapi_extra=OPEN | files.LANGUAGE,
        **file_of(files.XLSX),
    )
    async def standings_xlsx(event: Id, caller: Admitted, request: Request) -> Response:
        limits.workbooks.spend(caller.address)
        view = (await tournament(event, caller)).event
        sheet = files.of_tournament(view.standings, language_of(request))
        return await asyncio.to_thread(files.as_xlsx, sheet, view.id)

    @router.get(
        "/events/{event}/calendar.ics",
        summary="Download a tournament, or those of a series, for a calendar",
        openapi_extra=OPEN | files.LANGUAGE,
        **file_of("text/calendar"),
    )
    async def calendar(event: Id, _: Admitted, request: Request) -> Response:
        dates = (await bus.call(club.DATES, club.AboutTournament(tournament=event))).dates
        origin = settings.public_origin or origin_of(request)
        file = await asyncio.to_thread(calendar_file.as_ics, dates, language_of(request), origin)
        return files.download(file, f"{event}.ics", "text/calendar")

    @router.put("/events/{event}/entry", summary="Join a tournament, choose a partner, or decline")
    async def enter_tournament(
        event: Id, caller: Admitted, choice: events.EntryChoice | None = None
    ) -> Nothing:
        me, choice = caller.require().identity, choice or events.EntryChoice()
        limits.approach(me.id, caller.address)
        ask = club.Enter(tournament=event, player=me.player, asked=await next_number(), **vars(choice))
        return await bus.call(club.ENTER, ask)

    @router.delete("/events/{event}/entry", summary="Leave a tournament")
    async def leave_tournament(event: Id, caller: Admitted) -> Nothing:
        me = caller.require().identity
        limits.approach(me.id, caller.address)
        ask = club.Withdraw(tournament=event, player=me.id, asked=await next_number())
        return await bus.call(club.WITHDRAW, ask)

    @router.post("/events/{event}/orders", summary="Run a tournament, as its organiser or a moderator")
    async def give_order(event: Id, order: events.EventOrder, caller: Admitted) -> Nothing:
        me = caller.require()
        limits.approach(me.identity.id, caller.address)
        if order.kind == "start":
            limits.starts.spend(caller.address)
        elif order.kind == "skip":
            limits.new_tournaments.spend(caller.address)
        # A late copy could undo the next order.
        return await bus.call(club.ORDER, club.Order(tournament=event, actor=me, order=order), resend=False)

    @router.get(
        "/events/{event}/decks", summary="List the commitments to a tournament's decks", openapi_extra=OPEN
    )
    async def decks(event: Id, _: Admitted) -> events.DeckCommits:
        return await bus.call(club.DECKS, club.AboutTournament(tournament=event))

    @router.get(
        "/events/{event}/decks/{number}",
        summary="Read an open deck, and what each table made of it",
        openapi_extra=OPEN,
    )
    async def deck(event: Id, number: Annotated[int, Path(ge=0, le=1000)], _: Admitted) -> events.OpenDeck:
        return await bus.call(club.DECK, club.AboutDeck(tournament=event, number=number))

    @router.get(
        "/events/{event}/players/{player}",
        summary="Read an entrant's score, deck by deck",
        openapi_extra=OPEN,
    )
    async def score_card(event: Id, player: Id, _: Admitted) -> events.ScoreCard:
        return await bus.call(club.CARD, club.AboutEntrant(tournament=event, player=player))

    @router.get(
        "/tables/{table}/event", summary="Find the tournament that a table belongs to", openapi_extra=OPEN
    )
    async def tournament_of_table(table: Id, _: Admitted) -> events.TablesEvent:
        # Only the table's own players are told its id, so whoever has it has been sent it by one.
        return await bus.call(club.BY_TABLE, AboutTable(table=table))

    return router


def _tournament_id(secret: SecretStr, organiser: str, ticket: str, plan: events.EventPlan) -> str:
    """The same for a repeated request. It is a private tournament's link, so it must not be guessable."""
    request = f"event {organiser} {ticket} ".encode() + plan.to_bytes()
    return hmac.digest(secret.get_secret_value().encode(), request, "sha256")[:8].hex()
