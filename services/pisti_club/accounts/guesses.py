"""Slowing guesses at a password, in such a way that a stranger's guesses do not lock its owner out.

A source is an address, or a browser that has been signed in to the account, which only its own guesses slow.
"""

import hashlib
import math
from typing import NamedTuple

from sqlalchemy import Connection, delete, update

from pisti_club.accounts.tables import guesses
from pisti_club.clock import HOUR, MINUTE, now
from pisti_club.db.records import Records
from pisti_protocol.base import new_id
from pisti_protocol.errors import Refusal

_FREE_TRIES, _FIRST_WAIT_MS, _LONGEST_WAIT_MS = 5, 15_000, 15 * MINUTE
_ADDRESS_TRIES, _ADDRESS_MS = 40, 10 * MINUTE
# In an hour, at one account: from the first, each address has one try; from the second, none.
_UNDER_ATTACK, _MOST_TRIES = 20, 100


class Guess(NamedTuple):
    at: int
    source: str


_GUESSES = Records(Guess, guesses)


def begin(connection: Connection, look: str, source: str, *, trusted: bool) -> str:
    """Counts the try before it is checked, or many could be made at once. Returns its id."""
    time, account = now(), _account(look)
    recent = _GUESSES.select.where(guesses.c.at.between(time - HOUR, time)).order_by(guesses.c.at)
    at_account = _GUESSES.all(connection, recent.where(guesses.c.account == account))
    own = [guess.at for guess in at_account if guess.source == source]
    waits = [0]
    if len(own) >= _FREE_TRIES:
        waits.append(own[-1] + min(_FIRST_WAIT_MS << (len(own) - _FREE_TRIES), _LONGEST_WAIT_MS))
    if not trusted:
        wrong = _GUESSES.all(connection, recent.where(guesses.c.source == source, guesses.c.wrong))
        if len(wrong) >= _ADDRESS_TRIES:
            waits.append(wrong[-_ADDRESS_TRIES].at + _ADDRESS_MS)
        most = _UNDER_ATTACK if own else _MOST_TRIES
        if len(at_account) >= most:
            waits.append(at_account[-most].at + HOUR)
    if (seconds := math.ceil((max(waits) - time) / 1000)) > 0:
        raise Refusal("too_fast", f"too many wrong passwords; try again in {seconds} s", seconds=seconds)
    connection.execute(
        guesses.insert().values(id=(guess := new_id()), account=account, source=source, at=time)
    )
    return guess


def mark_wrong(connection: Connection, guess: str) -> None:
    connection.execute(update(guesses).where(guesses.c.id == guess).values(wrong=True))


def withdraw(connection: Connection, guess: str) -> None:
    connection.execute(delete(guesses).where(guesses.c.id == guess))


def forgive(connection: Connection, look: str, source: str) -> None:
    connection.execute(delete(guesses).where(guesses.c.account == _account(look), guesses.c.source == source))


def expire(connection: Connection) -> None:
    connection.execute(delete(guesses).where(~guesses.c.at.between(now() - HOUR, now() + MINUTE)))


def _account(look: str) -> str:
    """What was typed may be a deleted name, or a password in the wrong box."""
    return hashlib.sha256(look.encode()).hexdigest()[:16]
