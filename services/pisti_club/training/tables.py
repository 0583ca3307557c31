from sqlalchemy import JSON, BigInteger, Boolean, Column, Float, ForeignKey, Index, SmallInteger, Table, Text

from pisti_club.db.columns import HexId, PlayerId
from pisti_club.db.schema import index_where, key, metadata, required

# A person's seat in a deal that counts. Those without `lost` wait to be judged.
performances = Table(
    "performances",
    metadata,
    key("deal", HexId, ForeignKey("deals.id", ondelete="CASCADE")),
    key("seat", SmallInteger),
    required("player", PlayerId),
    required("at", BigInteger),
    required("seats", SmallInteger),
    required("partners", Boolean),
    required("bluff", Boolean),
    Column("lost", Float),
    # The points lost, by habit.
    Column("habits", JSON),
    Index("ix_performances_player", "player", "seats", "partners", "bluff", "at"),
    index_where("ix_performances_waiting", "lost IS NULL", "at"),
    sqlite_with_rowid=False,
)

# A player's own mistakes, and the stock's puzzles that they have tried.
puzzles = Table(
    "puzzles",
    metadata,
    key("player", PlayerId),
    key("id", Text),
    Column("deal", HexId, ForeignKey("deals.id", ondelete="CASCADE"), index=True),
    # Of the deal, and then of the last try.
    required("at", BigInteger),
    # new, failed or solved.
    required("state", Text),
    sqlite_with_rowid=False,
)
