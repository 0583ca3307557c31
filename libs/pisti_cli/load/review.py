"""The requests with which a page gets a result's figure."""

import asyncio
import random
from collections.abc import Callable

import orjson

from pisti_cli.load.http import Ask, connection
from pisti_client import Account

_UNSTORED_RETRY_SECONDS = (0.1, 0.2, 0.4, 0.8, 1.5)
_RETRY_SECONDS = 2
_ANSWER_SECONDS = 60


class _RefusedError(Exception):
    def __init__(self, code: str, seconds: float | None = None) -> None:
        self.code, self.seconds = code, seconds or _RETRY_SECONDS


async def read_review(account: Account, deal: str, seat: int, on_error: Callable[[str], None]) -> None:
    """Tries until it has come."""
    while True:
        try:
            async with asyncio.timeout(_ANSWER_SECONDS), connection(account) as ask:
                await _get(ask, f"/api/deals/{deal}")
                await _get(ask, f"/api/deals/{deal}/review/{seat}")
                return
        except _RefusedError as refused:
            failure = refused
        except OSError:
            failure = _RefusedError("unanswered")
        on_error(failure.code)
        await asyncio.sleep(failure.seconds * random.uniform(1, 1.5))


async def _get(ask: Ask, path: str) -> None:
    """A deal is stored a moment after it ends, so its absence is not believed at first."""
    retries = iter(_UNSTORED_RETRY_SECONDS)
    while (reply := await ask(f"GET {path}")).status != 200:
        try:
            error = orjson.loads(reply.body)
        except ValueError:
            raise _RefusedError(f"http_{reply.status}") from None
        if error["code"] != "no_deal" or not (seconds := next(retries, None)):
            raise _RefusedError(error["code"], error["seconds"])
        await asyncio.sleep(seconds)
