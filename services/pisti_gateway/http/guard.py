"""What every API request passes first."""

import json
from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import Depends, Request, Response

from pisti_gateway.access import engines
from pisti_gateway.access.door import Caller, Door, address_of
from pisti_gateway.access.limits import Limits
from pisti_protocol.errors import Refusal


class Guard:
    def __init__(self, door: Door, limits: Limits) -> None:
        self._door = door
        self._limits = limits

    async def admit(self, request: Request, *, even_if_banned: bool, confirmed: bool) -> Caller:
        self._door.check_origin(request)
        self._limits.requests.spend(address_of(request))
        caller = await self._door.admit(request, even_if_banned=even_if_banned, confirmed=confirmed)
        if caller.credential and caller.credential.identity.engine:
            engines.check_request(request.method, request.scope["path"])
        if request.scope["route"].body_field:
            await _require_unicode(request)
        return caller


async def _require_unicode(request: Request) -> None:
    """JSON can spell half of a surrogate pair, which nothing further on could encode."""
    try:
        json.dumps(await request.json(), ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise Refusal("malformed", "the body has a lone surrogate, which is not text") from None
    except (ValueError, RecursionError):
        # Validation says what is wrong with it.
        return


def _admitting(
    *, even_if_banned: bool = False, confirmed: bool = True
) -> Callable[[Request, Response], Awaitable[Caller]]:
    async def admit(request: Request, response: Response) -> Caller:
        response.headers["cache-control"] = "no-store"
        guard: Guard = request.app.state.guard
        return await guard.admit(request, even_if_banned=even_if_banned, confirmed=confirmed)

    return admit


Admitted = Annotated[Caller, Depends(_admitting())]
"""The club has confirmed the device, or the request is refused."""
EvenIfBanned = Annotated[Caller, Depends(_admitting(even_if_banned=True))]
"""For a person's rights over their own data."""
Unconfirmed = Annotated[Caller, Depends(_admitting(confirmed=False))]
"""For what tells nothing personal, and must work without the club."""
Leaving = Annotated[Caller, Depends(_admitting(even_if_banned=True, confirmed=False))]
