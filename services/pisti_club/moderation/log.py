"""The log of every moderator's and operator's act. An act is recorded in the transaction that makes it."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field, replace

from sqlalchemy import Connection, delete

from pisti_club.accounts.records import ACCOUNTS
from pisti_club.accounts.tables import accounts
from pisti_club.clock import DAY, now
from pisti_club.db.engine import insert_new
from pisti_club.db.records import Records
from pisti_club.moderation.tables import acts
from pisti_club.players import register
from pisti_protocol.base import new_id
from pisti_protocol.moderation import Log, LogEntry, LogKind

_KEPT_MS = 365 * DAY
_LISTED = 100


@dataclass(frozen=True)
class Entry:
    kind: LogKind
    moderator: str | None
    """None for the operator."""
    player: str | None = None
    about: str | None = None
    """A line, a report, a table or a tournament."""
    title: str | None = None
    """The tournament's name."""
    reason: str = ""
    minutes: float | None = None
    removed: str | None = None
    """The line or the name that was taken away."""
    id: str = field(default_factory=new_id)
    """The request's, if that may come again."""
    at: int = field(default_factory=now)


_ENTRIES = Records(Entry, acts)


def record(connection: Connection, entry: Entry) -> bool:
    """False for a repeat."""
    if entry.player and register.is_deleted(connection, entry.player):
        # Any words about someone who is deleted may hold their name.
        entry = replace(entry, reason="", removed=None)
    return connection.scalar(insert_new(connection, acts, "id"), asdict(entry)) is not None


def withdraw(connection: Connection, entry: Entry) -> None:
    """For an act on another service, which is recorded first and has then been refused."""
    connection.execute(delete(acts).where(acts.c.id == entry.id))


def on_players(connection: Connection, players: Collection[str]) -> list[Entry]:
    return _ENTRIES.all(connection, _ENTRIES.select.where(acts.c.player.in_(players)))


def latest(connection: Connection) -> Log:
    entries = _ENTRIES.all(connection, _ENTRIES.select.order_by(acts.c.at.desc()).limit(_LISTED))
    shown = register.shown(connection, {entry.player for entry in entries if entry.player})
    moderators = register.shown(connection, {entry.moderator for entry in entries if entry.moderator})
    # The name that others see is theirs to change.
    for account in ACCOUNTS.all(connection, ACCOUNTS.select.where(accounts.c.player.in_(moderators))):
        moderators[account.player].name, moderators[account.player].verified = account.username, True
    return Log(
        entries=[
            LogEntry(
                **vars(entry)
                | {
                    "moderator": moderators.get(entry.moderator or ""),
                    "player": shown.get(entry.player or ""),
                }
            )
            for entry in entries
        ]
    )


def expire(connection: Connection) -> None:
    connection.execute(delete(acts).where(acts.c.at < now() - _KEPT_MS))
