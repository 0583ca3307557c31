from sqlalchemy import BigInteger, Boolean, Index, Table

from pisti_club.db.columns import PlayerId
from pisti_club.db.schema import key, metadata, required

# `player` blocks `other`, or else wants them as a friend. Two who want each other are friends.
ties = Table(
    "ties",
    metadata,
    key("player", PlayerId),
    key("other", PlayerId),
    required("blocks", Boolean),
    required("at", BigInteger),
    Index("ix_ties_other", "other"),
    sqlite_with_rowid=False,
)
