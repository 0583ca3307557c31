"""The HTTP API: identity, history and private tables' codes."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request, Response
from pydantic import TypeAdapter

from pisti_gateway.context import Context
from pisti_gateway.identity import address_of, new_player
from pisti_protocol import http, subjects
from pisti_protocol.advice import Review
from pisti_protocol.base import Id
from pisti_protocol.commands import AboutDeal, AboutPlayer, ReviewDeal
from pisti_protocol.text import clean_name
from pisti_protocol.views import Player
from pisti_rules import DealRecord

_RECORDS = TypeAdapter(DealRecord)
_REVIEW_SECONDS = 25


async def _guarded(request: Request, response: Response) -> Context:
    context: Context = request.app.state.context
    address, player = address_of(request), context.identities.find(request)
    context.identities.check_origin(request)
    context.sanctions.check_ban(address, *([player.id] if player else []))
    context.limits.requests.spend(address)
    response.headers["cache-control"] = "no-store"
    return context


Gateway = Annotated[Context, Depends(_guarded)]


async def _player(request: Request, gateway: Gateway) -> Player:
    return gateway.identities.require(request)


Me = Annotated[Player, Depends(_player)]
router = APIRouter(prefix="/api")


@router.post("/session")
async def start_session(request: Request, response: Response, gateway: Gateway) -> Player:
    player = gateway.identities.find(request)
    if not player:
        gateway.limits.new_players.spend(address_of(request))
    return gateway.identities.remember(player or new_player(), request, response)


@router.put("/me")
async def rename(new: http.NewName, me: Me, request: Request, response: Response, gateway: Gateway) -> Player:
    player = Player(id=me.id, name=clean_name(new.name))
    gateway.sanctions.check_mute(me.id, address_of(request))
    await gateway.bus.publish(subjects.RENAMED, player)
    # The cookie is what holds a name; the lobby's copy only labels past deals.
    gateway.tasks.spawn(gateway.bus.call(subjects.RENAME, player))
    return gateway.identities.remember(player, request, response)


@router.delete("/me")
async def forget(me: Me, request: Request, response: Response, gateway: Gateway) -> Player:
    gateway.limits.new_players.spend(address_of(request))
    await gateway.bus.call(subjects.UNSAY, AboutPlayer(player=me.id))
    await gateway.bus.call(subjects.FORGET, AboutPlayer(player=me.id))
    return gateway.identities.remember(new_player(), request, response)


@router.get("/me/games")
async def history(me: Me, gateway: Gateway) -> http.History:
    return await gateway.bus.call(subjects.HISTORY, AboutPlayer(player=me.id))


@router.post("/me/transfer")
async def transfer(me: Me, gateway: Gateway) -> http.TransferCode:
    return await gateway.bus.call(subjects.TRANSFER, me, resend=False)


@router.post("/me/adopt")
async def adopt(typed: http.TypedCode, request: Request, response: Response, gateway: Gateway) -> Player:
    gateway.limits.codes.spend(address_of(request))
    player = await gateway.bus.call(subjects.ADOPT, typed, resend=False)
    return gateway.identities.remember(player, request, response)


@router.post("/join")
async def join(typed: http.TypedCode, request: Request, gateway: Gateway) -> http.Admission:
    gateway.limits.codes.spend(address_of(request))
    return await gateway.bus.call(subjects.JOIN, typed)


@router.get("/deals/{deal}")
async def stored_deal(deal: Id, gateway: Gateway) -> http.StoredDeal:
    return await gateway.bus.call(subjects.DEAL, AboutDeal(deal=deal))


@router.get("/deals/{deal}/record")
async def download_record(deal: Id, gateway: Gateway) -> Response:
    record = (await stored_deal(deal, gateway)).record
    disposition = {"content-disposition": f'attachment; filename="pisti-{deal}.jsonl"'}
    return Response(_RECORDS.dump_json(record) + b"\n", headers=disposition, media_type="application/jsonl")


@router.get("/deals/{deal}/review/{seat}")
async def review(
    deal: Id, seat: Annotated[int, Path(ge=0, le=3)], request: Request, gateway: Gateway
) -> Review:
    gateway.limits.reviews.spend(address_of(request))
    ask = ReviewDeal(deal=deal, seat=seat)
    return await gateway.bus.call(subjects.REVIEW, ask, seconds=_REVIEW_SECONDS, resend=False)
