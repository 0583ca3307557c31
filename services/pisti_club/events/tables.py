from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    SmallInteger,
    Table,
    Text,
)

from pisti_club.db.columns import Cards, HexId, PlayerId
from pisti_club.db.schema import key, metadata, required

events = Table(
    "events",
    metadata,
    key("id", HexId),
    required("plan", JSON),
    # Null once it has finished.
    Column("code", Text, unique=True),
    # Null for the operator.
    Column("organiser", PlayerId, index=True),
    Column("every_days", Integer),
    required("listed", Boolean),
    required("phase", Text, index=True),
    required("round", SmallInteger, default=0),
    required("pausing", Boolean, default=False),
    required("break_ms", Integer),
    # When it must next be looked at; null for never again.
    Column("due", BigInteger, index=True),
    # Rises with each change that its readers can see.
    required("version", Integer, default=1),
    # Of its making, and then of its end.
    required("at", BigInteger),
)


def _of_event() -> Column[Any]:
    return key("event", HexId, ForeignKey("events.id", ondelete="CASCADE"))


entrants = Table(
    "entrants",
    metadata,
    _of_event(),
    key("number", Integer),
    required("player", PlayerId),
    required("state", Text),
    # An entrant's number. Two who have each other are a fixed pair.
    Column("partner", Integer),
    required("has_sat", Boolean, default=False),
    # At the end: their rank, and out of how many.
    Column("rank", SmallInteger),
    Column("places", SmallInteger),
    Index("ix_entrants_player", "player", "event", unique=True),
    sqlite_with_rowid=False,
)

event_decks = Table(
    "event_decks",
    metadata,
    _of_event(),
    key("number", SmallInteger),
    required("dealer", SmallInteger),
    required("deck", Cards),
    required("salt", Text),
    # Null until it is scored.
    Column("mean", Float),
)

event_tables = Table(
    "event_tables",
    metadata,
    _of_event(),
    key("round", SmallInteger),
    key("id", HexId),
    # For each seat: an entrant's number, or null for a computer.
    required("seats", JSON),
    required("level", Text),
    required("opened", Boolean, default=False),
    # How many checks in a row have not found it.
    required("misses", SmallInteger, default=0),
    # By the deck's number: the deal, the margin, and the cards that a computer played for each seat.
    required("plays", JSON),
    # How many deals it finished; null while it plays.
    Column("deals", SmallInteger),
)

event_scores = Table(
    "event_scores",
    metadata,
    _of_event(),
    key("entrant", Integer),
    key("deck", SmallInteger),
    Column("deal", HexId),
    required("seat", SmallInteger),
    Column("margin", SmallInteger),
    required("stood_in", SmallInteger),
    # In hundredths, so that sums are exact.
    required("score", Integer),
    sqlite_with_rowid=False,
)
