"""The model's records as rows. `model/state.py` says what the columns mean."""

from collections.abc import Mapping
from dataclasses import asdict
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
    TypeDecorator,
)

from pisti_club.db.columns import Cards, HexId, PlayerId
from pisti_club.db.schema import index_where, key, metadata, required
from pisti_club.tournaments.model.series import Series
from pisti_club.tournaments.model.state import Play
from pisti_protocol.events import EventPlan


class _Plan(TypeDecorator[EventPlan]):
    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: EventPlan | None, dialect: Any) -> Any:
        return value and value.model_dump()

    def process_result_value(self, value: Any, dialect: Any) -> EventPlan:
        return EventPlan.model_validate(value)


class _Series(TypeDecorator[Series]):
    impl = JSON(none_as_null=True)
    cache_ok = True

    def process_bind_param(self, value: Series | None, dialect: Any) -> Any:
        return value and asdict(value)

    def process_result_value(self, value: Any, dialect: Any) -> Series | None:
        return Series(**value) if value else None


class _Tuple(TypeDecorator[tuple[object, ...]]):
    impl = JSON
    cache_ok = True

    def process_result_value(self, value: Any, dialect: Any) -> tuple[object, ...]:
        return tuple(value)


class _Plays(TypeDecorator[Mapping[int, Play]]):
    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: Mapping[int, Play] | None, dialect: Any) -> Any:
        return {str(deck): play._asdict() for deck, play in (value or {}).items()}

    def process_result_value(self, value: Any, dialect: Any) -> Mapping[int, Play]:
        return {int(deck): Play(p["deal"], p["margin"], tuple(p["stood_in"])) for deck, p in value.items()}


def _owner() -> ForeignKey:
    return ForeignKey("tournaments.id", ondelete="CASCADE")


tournaments = Table(
    "tournaments",
    metadata,
    key("id", HexId),
    required("plan", _Plan),
    Column("organiser", PlayerId, index=True),
    Column("series", _Series),
    Column("follows", HexId),
    Column("code", Text),
    required("phase", Text, index=True),
    Column("called_off", Text),
    required("at", BigInteger),
    Column("due", BigInteger, index=True),
    Column("kept_until", BigInteger),
    *(required(flag, Boolean) for flag in ("pausing", "waiting", "attended")),
    *(required(count, Integer) for count in ("break_ms", "version", "edits", "last_number")),
    *(
        required(count, SmallInteger)
        for count in ("round", "entered", "withdrawn", "decks_scored", "awaited")
    ),
    # Copies from `plan` and `series`, to search by.
    required("listed", Boolean),
    Column("starts_at", BigInteger),
    Column("series_id", HexId),
    Column("group_id", HexId),
    *(
        index_where(f"ix_tournaments_{column}", f"{column} IS NOT NULL", column)
        for column in ("code", "follows", "kept_until", "series_id", "group_id")
    ),
)

entrants = Table(
    "tournament_entrants",
    metadata,
    key("tournament", HexId, _owner()),
    key("player", PlayerId),
    required("number", Integer),
    required("state", Text),
    required("asked", BigInteger),
    required("declined", Boolean),
    required("sat_out", SmallInteger),
    Column("partner", Integer),
    required("tables", _Tuple),
    required("score", Integer),
    *(required(count, SmallInteger) for count in ("decks", "decks_won", "stood_in", "own_cards")),
    Column("rank", SmallInteger),
    Column("places", SmallInteger),
    Index("ix_tournament_entrants_player", "player"),
    sqlite_with_rowid=False,
)

decks = Table(
    "tournament_decks",
    metadata,
    key("tournament", HexId, _owner()),
    key("number", SmallInteger),
    required("dealer", SmallInteger),
    required("cards", Cards),
    required("salt", Text),
    Column("mean", Float),
    sqlite_with_rowid=False,
)

tables = Table(
    "tournament_tables",
    metadata,
    key("id", HexId),
    Column("tournament", HexId, _owner(), nullable=False),
    required("round", SmallInteger),
    required("seats", _Tuple),
    required("level", Text),
    required("opened", Boolean),
    required("misses", SmallInteger),
    required("plays", _Plays),
    Column("deals", SmallInteger),
    Index("ix_tournament_tables_round", "tournament", "round"),
)
