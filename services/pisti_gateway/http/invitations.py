"""The API of private tables' codes and links."""

from fastapi import APIRouter

from pisti_gateway.access.limits import Limits
from pisti_gateway.http.description import OPEN
from pisti_gateway.http.guard import Admitted, Unconfirmed
from pisti_protocol import http
from pisti_protocol.base import Id
from pisti_protocol.errors import Refusal
from pisti_protocol.events import EventAdmission
from pisti_protocol.internal import to_club, to_club_tournaments, to_lobby
from pisti_protocol.internal.calls import AboutPlayer
from pisti_protocol.internal.invitations import CODE_LENGTH
from pisti_protocol.text import clean_code
from pisti_runtime.bus import Bus


def routes(bus: Bus, limits: Limits) -> APIRouter:
    router = APIRouter(tags=["invitations"])

    def own(table: str, caller: Admitted) -> to_club.OwnInvitation:
        player = caller.require().identity.id
        limits.edit(player, caller.address)
        return to_club.OwnInvitation(player=player, table=table)

    @router.post("/join", summary="Find a private table or a tournament by its code", openapi_extra=OPEN)
    async def join(typed: http.TypedCode, caller: Unconfirmed) -> http.Admission | EventAdmission:
        # The lobby first, so that an open table can be joined while the club is down.
        with limits.code(caller.address):
            typed.code = clean_code(typed.code, CODE_LENGTH, to_club_tournaments.CODE_LENGTH)
            if len(typed.code) == to_club_tournaments.CODE_LENGTH:
                return await bus.call(to_club_tournaments.BY_CODE, typed)
            try:
                return await bus.call(to_lobby.JOIN, typed)
            except Refusal as refusal:
                if refusal.code != "wrong_code":
                    raise
            return await bus.call(to_club.JOIN, typed)

    @router.get("/me/invitations", summary="List the player's private tables")
    async def invitations(caller: Admitted) -> http.Invitations:
        return await bus.call(to_club.INVITATIONS, AboutPlayer(player=caller.require().identity.id))

    @router.post("/me/invitations/{table}/replace", summary="Replace a private table's key and code")
    async def replace_invitation(table: Id, caller: Admitted) -> http.Invitation:
        return await bus.call(to_club.REPLACE_LINK, own(table, caller), resend=False)

    @router.delete("/me/invitations/{table}", summary="Withdraw a private table's invitation")
    async def withdraw_invitation(table: Id, caller: Admitted) -> http.Invitations:
        return await bus.call(to_club.WITHDRAW, own(table, caller), resend=False)

    return router
