"""The API of engines: for their owners, for themselves, and for those who would play them."""

from itertools import islice

from fastapi import APIRouter, Request, Response

from pisti_gateway.access.cookies import agent_of
from pisti_gateway.access.door import Caller
from pisti_gateway.access.limits import Limits
from pisti_gateway.feeds.headcount import Headcounts
from pisti_gateway.http.description import OPEN
from pisti_gateway.http.guard import Admitted
from pisti_gateway.http.inviting import own_table, send_invitation
from pisti_gateway.http.sessions import Sessions
from pisti_protocol.base import Id
from pisti_protocol.engines import Engine, Engines, NewEngine, NewToken, OwnEngines, Token
from pisti_protocol.errors import Refusal
from pisti_protocol.friends import Delivery, TableChoice
from pisti_protocol.internal import to_club_engines as club
from pisti_protocol.players import Player
from pisti_runtime.bus import Bus

_CONSIDERED, _LISTED = 500, 12


def routes(bus: Bus, limits: Limits, sessions: Sessions, headcounts: Headcounts) -> APIRouter:
    router = APIRouter(tags=["engines"])

    def own(engine: str, caller: Caller) -> club.AboutOwnEngine:
        limits.edit(caller.require().identity.id, caller.address)
        return club.AboutOwnEngine(owner=caller.require(), engine=engine)

    @router.get("/me/engines", summary="List the account's engines")
    async def own_engines(caller: Admitted) -> OwnEngines:
        found, states = await bus.call(club.OWN, caller.require()), headcounts.engines()
        for engine in found.engines:
            engine.state = states.get(engine.player.id, "away") if engine.has_token else "away"
        return found

    @router.post("/me/engines", summary="Make an engine, and show its token once")
    async def make_engine(new: NewEngine, caller: Admitted) -> NewToken:
        me = caller.require()
        sessions.sanctions.check_mute(me.identity.id, caller.address)
        limits.edit(me.identity.id, caller.address)
        return await bus.call(club.MAKE, club.MakeEngine(owner=me, username=new.username), resend=False)

    @router.post("/me/engines/{engine}/token", summary="Replace an engine's token")
    async def replace_token(engine: Id, caller: Admitted) -> NewToken:
        return await bus.call(club.REPLACE_TOKEN, own(engine, caller), resend=False)

    @router.delete("/me/engines/{engine}/token", summary="Revoke an engine's token")
    async def revoke_token(engine: Id, caller: Admitted) -> OwnEngines:
        sessions.players.note(await bus.call(club.REVOKE_TOKEN, own(engine, caller), resend=False))
        return await own_engines(caller)

    @router.delete("/me/engines/{engine}", summary="Delete an engine")
    async def delete_engine(engine: Id, caller: Admitted) -> OwnEngines:
        sessions.players.note(await bus.call(club.DELETE, own(engine, caller), resend=False))
        return await own_engines(caller)

    @router.post("/engines/sign-in", summary="Exchange an engine's token for its cookie", openapi_extra=OPEN)
    async def sign_in_engine(given: Token, caller: Admitted, request: Request, response: Response) -> Player:
        with limits.code(caller.address):
            ask = club.SignIn(token=given.token, agent=agent_of(request))
            return sessions.become(await bus.call(club.SIGN_IN, ask, resend=False), request, response)

    @router.get("/engines", summary="List the engines that wait for an invitation", openapi_extra=OPEN)
    async def free_engines(caller: Admitted) -> Engines:
        waiting = (each for each in headcounts.engines().items() if each[1] == "free")
        if not (states := dict(islice(waiting, _CONSIDERED))):
            return Engines(engines=[])
        found = await bus.call(club.DESCRIBE, club.Describe(reader=caller.id, states=states))
        return Engines(engines=[engine for engine in found.engines if engine.state == "free"][:_LISTED])

    @router.get("/engines/{engine}", summary="Describe an engine", openapi_extra=OPEN)
    async def describe_engine(engine: Id, caller: Admitted) -> Engine:
        ask = club.Describe(reader=caller.id, states={engine: headcounts.engines().get(engine, "away")})
        for found in (await bus.call(club.DESCRIBE, ask)).engines:
            return found
        raise Refusal("no_player", "no engine has that id")

    @router.post("/engines/{engine}/invite", summary="Invite an engine to your table")
    async def invite_engine(engine: Id, choice: TableChoice, caller: Admitted) -> Delivery:
        me = caller.require().identity.player
        limits.approach(me.id, caller.address)
        is_free = (await describe_engine(engine, caller)).state == "free"
        table = await own_table(bus, me, choice.table)
        if engine in table.removed:
            raise Refusal("removed", "the host removed that engine from this table")
        if table.drop_in or table.phase not in ("waiting", "finished"):
            raise Refusal("people_only", "an engine sits only at a host's table, before a game")
        if is_free:
            await send_invitation(bus, me, engine, table)
        return Delivery(here=is_free)

    return router
