from sqlalchemy import JSON, BigInteger, Boolean, Column, Float, SmallInteger, Table, Text

from pisti_club.db.columns import Cards, PlayerId
from pisti_club.db.schema import index_where, key, metadata, required

daily_decks = Table(
    "daily_decks",
    metadata,
    key("day", Text),
    key("number", SmallInteger),
    required("dealer", SmallInteger),
    required("deck", Cards),
    required("day_ends", BigInteger),
    Column("judge", Text, nullable=False, server_default="search"),
)

daily_levels = Table("daily_levels", metadata, key("day", Text), key("level", Text), required("lost", Float))

daily_entries = Table(
    "daily_entries",
    metadata,
    key("player", PlayerId),
    key("day", Text),
    # For each deck that they have begun: its table, and what became of it.
    required("attempts", JSON),
    required("complete", Boolean),
    Column("lost", Float),
    index_where("ix_daily_entries_board", "lost IS NOT NULL", "day", "lost"),
    sqlite_with_rowid=False,
)
