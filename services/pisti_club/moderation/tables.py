from sqlalchemy import JSON, BigInteger, Boolean, Column, Float, Table, Text

from pisti_club.db.columns import HexId, PlayerId
from pisti_club.db.schema import key, metadata, required

sanctions = Table(
    "sanctions",
    metadata,
    key("kind", Text),
    key("target", Text),
    required("until", BigInteger),
    Column("reason", Text),
    # Whom it is aimed at, also where the target is their address.
    Column("player", PlayerId),
    # When a ban's lines are to be erased once more: gateways take a moment to hear of it.
    Column("sweep_at", BigInteger),
)

reports = Table(
    "reports",
    metadata,
    key("id", HexId),
    required("at", BigInteger, index=True),
    required("kind", Text),
    required("player", PlayerId, index=True),
    Column("name", Text),
    Column("address", Text),
    Column("reporter", PlayerId, index=True),
    required("note", Text),
    required("room", Text),
    Column("line", HexId),
    Column("game", HexId),
    required("evidence", JSON),
    required("open", Boolean, default=True, index=True),
)

acts = Table(
    "acts",
    metadata,
    key("id", HexId),
    required("at", BigInteger, index=True),
    required("kind", Text),
    # Null for the operator.
    Column("moderator", PlayerId, index=True),
    Column("player", PlayerId, index=True),
    required("reason", Text, default=""),
    Column("minutes", Float),
    Column("removed", Text),
    # A line, a report, a table or a tournament, and that tournament's name.
    Column("about", HexId),
    Column("title", Text),
)
