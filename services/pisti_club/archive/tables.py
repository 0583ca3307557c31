from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    SmallInteger,
    Table,
    Text,
)

from pisti_club.db.columns import Cards, HexId, PackedJson, PlayerId, TableOptions
from pisti_club.db.schema import index_where, key, metadata, required


def _daily_deck() -> tuple[Column[Any], ...]:
    return Column("day", Text), Column("day_deck", SmallInteger)


totals = Table(
    "totals",
    metadata,
    key("player", PlayerId, ForeignKey("players.id")),
    key("opposition", Text),
    *(required(count, Integer) for count in ("games", "wins", "abandoned", "pistis")),
    sqlite_with_rowid=False,
)

games = Table(
    "games",
    metadata,
    key("id", HexId),
    required("at", BigInteger, index=True),
    required("ending", Text),
    required("options", TableOptions),
    required("sheet", JSON),
    required("totals", JSON),
    Column("winner", SmallInteger),
    Column("event", HexId),
    # Its chat is the evidence for a report.
    Column("table_id", HexId),
    # The group in whose yazboz it has been counted.
    Column("group_id", HexId),
    required("offline", Boolean, default=False),
    *_daily_deck(),
)

stints = Table(
    "stints",
    metadata,
    key("game", HexId, ForeignKey("games.id", ondelete="CASCADE")),
    key("position", SmallInteger),
    # The game's, so that one index gives a player's games in order.
    required("at", BigInteger),
    required("private", Boolean),
    required("seat", SmallInteger),
    Column("player", PlayerId),
    Column("computer", SmallInteger),
    Column("step", SmallInteger),
    *(required(count, Integer) for count in ("first", "end", "turns", "pistis")),
    required("stood_in", JSON),
    required("left", Boolean),
    required("outcome", Text),
    # If the game was rated: the rating after it, its change, and how many games it then had.
    *(Column(figure, Integer) for figure in ("rating", "rating_change", "rated_games")),
    index_where("ix_stints_player", "player IS NOT NULL", "player", "at", "game"),
    sqlite_with_rowid=False,
)

deals = Table(
    "deals",
    metadata,
    key("id", HexId),
    required("at", BigInteger, index=True),
    required("options", TableOptions),
    # For each seat: a player's id, a computer's number, or null for someone unknown.
    required("seats", JSON),
    required("dealer", SmallInteger),
    required("deck", Cards),
    required("plays", Cards),
    required("salt", LargeBinary),
    required("stood_in", JSON),
    required("hinted", JSON),
    # If it had claims: the ply of each, whether it was challenged, and whether that answer was aided.
    Column("claims", JSON(none_as_null=True)),
    Column("event", HexId),
    Column("event_deck", SmallInteger),
    # Of the ladder, at which its computer played.
    Column("step", SmallInteger),
    *_daily_deck(),
)

reviews = Table(
    "reviews",
    metadata,
    key("deal", HexId, ForeignKey("deals.id", ondelete="CASCADE")),
    key("seat", SmallInteger),
    required("mistakes", JSON),
    # Null in a review that came from Redis, until it is next read.
    Column("plays", PackedJson),
    Column("answers", PackedJson),
)
