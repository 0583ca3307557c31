"""Which passwords are accepted, and hashing them without taking the CPU from games."""

import asyncio
import os
import sys
import threading
import time
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from pisti_protocol.errors import Refusal

Result = TypeVar("Result")
SHORTEST, LONGEST = 15, 256
# OWASP's figures for Argon2id.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
# zxcvbn's time grows far faster than the length, and multiplies with each sign that could stand for a letter.
_JUDGED_CHARACTERS = 40
_RARE_SIGNS = str.maketrans("{[<|+%", "~~~~~~")
_FEWEST_GUESSES = 10**9
_OWN_WORDS = [
    "pisti",
    "sifre",
    "parola",
    "galatasaray",
    "fenerbahce",
    "besiktas",
    "trabzonspor",
    "istanbul",
    "turkiye",
    "seniseviyorum",
]
_MOST_WAITING = 200
_PATIENCE_SECONDS = 15


class _Queue:
    """One thread, so that no flood takes more than part of one core."""

    def __init__(self, start: Callable[[], None] | None = None) -> None:
        self._thread = ThreadPoolExecutor(1, "passwords", start)
        self._waiting = 0

    async def run(self, work: Callable[[], Result]) -> Result:
        too_late = time.monotonic() + _PATIENCE_SECONDS

        def if_still_wanted() -> Result:
            if time.monotonic() > too_late:
                raise _busy()
            return work()

        if self._waiting >= _MOST_WAITING:
            raise _busy()
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, if_still_wanted)
        finally:
            self._waiting -= 1


class Passwords:
    def __init__(self) -> None:
        self._hashing = _Queue(_give_way)
        # It holds the GIL, so at a low priority it would hold up the whole club. Nor is it thread-safe.
        self._judging = _Queue()

    async def hash_new(self, password: str, username: str) -> str:
        password = _normal(password)
        if not SHORTEST <= len(password) <= LONGEST:
            raise Refusal(
                "password_length", f"a password has {SHORTEST} to {LONGEST} characters; a few words will do"
            )
        if await self._judging.run(lambda: _is_common(password, username)):
            raise Refusal("password_common", "that password is too easy to guess; try a few unrelated words")
        return await self._hashing.run(lambda: _HASHER.hash(password))

    async def matches(self, hashed: str | None, password: str) -> bool:
        """It takes as long for an account that does not exist."""

        def verify() -> bool:
            try:
                return _HASHER.verify(hashed, _normal(password)) if hashed else not _HASHER.hash(password)
            except VerifyMismatchError:
                return False

        return await self._hashing.run(verify)


def _normal(password: str) -> str:
    """Keyboards differ in how they compose ş or ğ."""
    return unicodedata.normalize("NFKC", password)


def _is_common(password: str, username: str) -> bool:
    # Its word lists are large, and a club may never need them.
    from zxcvbn import zxcvbn

    judged = _plain(password)[:_JUDGED_CHARACTERS].translate(_RARE_SIGNS)
    return not judged or zxcvbn(judged, [_plain(username), *_OWN_WORDS])["guesses"] < _FEWEST_GUESSES


def _plain(text: str) -> str:
    """Without case or accents, which add little to a guess. İ, I, ı and i are one letter."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("ı", "i"))
    return unicodedata.normalize("NFC", "".join(each for each in letters if not unicodedata.combining(each)))


def _give_way() -> None:
    # Only Linux has a priority for each thread.
    if sys.platform == "linux":
        os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), max(10, os.nice(0)))


def _busy() -> Refusal:
    return Refusal("unavailable", "too many passwords are being checked at once")
