"""The API of profiles, friends and blocks."""

from contextlib import suppress
from typing import Literal

from fastapi import APIRouter

from pisti_gateway.access.door import Caller
from pisti_gateway.access.limits import Limits
from pisti_gateway.feeds.headcount import Headcounts
from pisti_gateway.http.description import OPEN
from pisti_gateway.http.guard import Admitted
from pisti_gateway.http.inviting import own_table, send_invitation
from pisti_protocol.base import Id
from pisti_protocol.errors import Refusal
from pisti_protocol.friends import Contacts, Delivery, Profile, TableChoice, Together
from pisti_protocol.http import Cursor
from pisti_protocol.internal import to_club, to_club_push
from pisti_runtime.bus import Bus


def routes(bus: Bus, limits: Limits, headcounts: Headcounts) -> APIRouter:
    router = APIRouter(tags=["friends"])

    async def tie(
        caller: Caller, other: str, change: Literal["befriend", "part", "block", "unblock"]
    ) -> Contacts:
        me = caller.require().identity
        limits.approach(me.id, caller.address)
        # A late copy could undo the next change.
        await bus.call(to_club.TIE, to_club.Tie(player=me.player, other=other, change=change), resend=False)
        return await contacts(caller)

    @router.get(
        "/players/{player}", summary="Read a player's profile, with a page of their games", openapi_extra=OPEN
    )
    async def profile(player: Id, caller: Admitted, before: Cursor | None = None) -> Profile:
        return await bus.call(
            to_club.PROFILE, to_club.AskProfile(player=player, before=before, reader=caller.id)
        )

    @router.get("/players/{player}/together", summary="Read your games with a player, a page at a time")
    async def together(player: Id, caller: Admitted, before: Cursor | None = None) -> Together:
        ask = to_club.AskProfile(player=player, before=before, reader=caller.require().identity.id)
        return await bus.call(to_club.TOGETHER, ask)

    @router.get("/me/friends", summary="List friends, requests and blocks")
    async def contacts(caller: Admitted) -> Contacts:
        found = await bus.call(to_club.CONTACTS, caller.require().identity.player)
        friends = [contact for contact in found.contacts if contact.relation == "friend"]
        present = await headcounts.present([friend.player.id for friend in friends])
        for friend in friends:
            friend.here = friend.player.id in present
        return found

    @router.put("/me/friends/{player}", summary="Ask someone to be a friend, or accept")
    async def befriend(player: Id, caller: Admitted) -> Contacts:
        return await tie(caller, player, "befriend")

    @router.delete("/me/friends/{player}", summary="Take a request back, decline one, or part from a friend")
    async def part(player: Id, caller: Admitted) -> Contacts:
        return await tie(caller, player, "part")

    @router.put("/me/blocks/{player}", summary="Block someone")
    async def block(player: Id, caller: Admitted) -> Contacts:
        return await tie(caller, player, "block")

    @router.delete("/me/blocks/{player}", summary="Lift a block")
    async def unblock(player: Id, caller: Admitted) -> Contacts:
        return await tie(caller, player, "unblock")

    @router.post("/me/friends/{player}/invite", summary="Invite a friend to your table")
    async def invite_friend(player: Id, choice: TableChoice, caller: Admitted) -> Delivery:
        me = caller.require().identity
        limits.approach(me.id, caller.address)
        await bus.call(to_club.REQUIRE_FRIENDS, to_club.Pair(player=me.id, other=player))
        invited = await send_invitation(bus, me.player, player, await own_table(bus, me.player, choice.table))
        delivery = Delivery(here=bool(await headcounts.present([player])))
        # Even to someone who is here: a frozen page keeps its socket for a while. A copy would ring twice.
        with suppress(Refusal):
            ask = to_club_push.PushInvitation(friend=player, invited=invited)
            delivery.pushed = bool((await bus.call(to_club_push.INVITATION, ask, resend=False)).players)
        return delivery

    return router
