"""The API of past games."""

from typing import Annotated

import orjson
from fastapi import APIRouter, Path, Response

from pisti_gateway.access.door import asker_at
from pisti_gateway.access.limits import Limits
from pisti_gateway.http.description import OPEN, file_of
from pisti_gateway.http.guard import Admitted
from pisti_protocol import http, offline
from pisti_protocol.advice import Review
from pisti_protocol.base import Id
from pisti_protocol.internal import to_club, uploads
from pisti_protocol.internal import to_club_training as training
from pisti_protocol.training import Steps
from pisti_rules import as_written
from pisti_runtime.bus import Bus

# Enough for a full room's reviews, and less than the minute that proxies commonly wait.
_REVIEW_SECONDS = 55


def routes(bus: Bus, limits: Limits) -> APIRouter:
    router = APIRouter(tags=["games"])

    @router.get(
        "/me/games",
        summary="Read a page of the player's games, and their totals",
        response_model=http.History,
    )
    async def history(caller: Admitted, response: Response, before: http.Cursor | None = None) -> Response:
        ask = to_club.AskHistory(player=caller.require().identity.id, before=before)
        page = await bus.request(to_club.HISTORY.subject, ask.to_bytes())
        return Response(page, headers=response.headers, media_type="application/json")

    @router.post(
        "/me/games", summary="Upload a game that was played offline", max_body_size=offline.MOST_BYTES
    )
    async def upload(game: offline.OfflineGame, caller: Admitted) -> offline.Uploaded:
        player = caller.require().identity.player
        limits.upload(player.id, caller.address, len(game.deals))
        replayed = await bus.call(uploads.REPLAY, uploads.Upload(player=player, game=game))
        await bus.call(uploads.STORE, replayed)
        return offline.Uploaded(game=replayed.game.id)

    @router.get("/deals/{deal}", summary="Read a finished deal", openapi_extra=OPEN)
    async def stored_deal(deal: Id, caller: Admitted) -> http.StoredDeal:
        return await bus.call(to_club.DEAL, to_club.AboutDeal(deal=deal, reader=caller.id))

    @router.get(
        "/deals/{deal}/steps", summary="Read the table before each play of a deal", openapi_extra=OPEN
    )
    async def steps(deal: Id, caller: Admitted) -> Steps:
        return await bus.call(training.STEPS, to_club.AboutDeal(deal=deal, reader=caller.id))

    @router.get(
        "/deals/{deal}/record",
        summary="Download a deal's record",
        openapi_extra=OPEN,
        **file_of("application/jsonl"),
    )
    async def download_record(deal: Id, caller: Admitted) -> Response:
        record = (await stored_deal(deal, caller)).record
        headers = {
            "content-disposition": f'attachment; filename="pisti-{deal}.jsonl"',
            "cache-control": "no-store",
        }
        return Response(
            orjson.dumps(as_written(record)) + b"\n", headers=headers, media_type="application/jsonl"
        )

    @router.get("/deals/{deal}/review/{seat}", summary="Have one seat's plays judged", openapi_extra=OPEN)
    async def review(deal: Id, seat: Annotated[int, Path(ge=0, le=3)], caller: Admitted) -> Review:
        limits.reviews.spend(caller.address)
        ask = training.ReviewDeal(deal=deal, seat=seat, reader=caller.id, asker=asker_at(caller.address))
        return await bus.call(training.REVIEW, ask, seconds=_REVIEW_SECONDS, resend=False)

    return router
