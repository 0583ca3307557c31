from sqlalchemy import JSON, BigInteger, Column, ForeignKey, Index, Integer, Table, Text

from pisti_club.db.columns import HexId, PlayerId
from pisti_club.db.schema import index_where, key, metadata, required

COUNTS = ("games", "wins", "pistis", "rival_wins", "rival_pistis")


def _group() -> Column[str]:
    return key("group_id", HexId, ForeignKey("groups.id", ondelete="CASCADE"))


groups = Table(
    "groups",
    metadata,
    key("id", HexId),
    required("name", Text),
    required("key", Text),
    required("zone", Text),
    Column("notice", Text),
    # Whom a report is about. Null if they have been deleted, or a moderator has reset the text.
    Column("named_by", PlayerId, index=True),
    Column("notice_by", PlayerId, index=True),
    required("played_at", BigInteger),
    # The open season.
    required("season", Integer),
    required("season_began", BigInteger),
)

members = Table(
    "group_members",
    metadata,
    _group(),
    key("player", PlayerId),
    required("role", Text),
    required("since", BigInteger),
    Index("ix_group_members_player", "player"),
    sqlite_with_rowid=False,
)

# The yazboz. Like a player's totals, it outlasts the games that it counts.
tallies = Table(
    "group_tallies",
    metadata,
    _group(),
    key("period", Text),
    # `person`, `pair` or `contest`. A place that the kind has no use for repeats the one before it.
    key("kind", Text),
    *(key(who, PlayerId) for who in ("player", "partner", "rival", "rival_partner")),
    *(required(count, Integer) for count in COUNTS),
    Index("ix_group_tallies_wins", "group_id", "period", "kind", "wins", "games"),
    index_where("ix_group_tallies_contests", "kind = 'contest'", "group_id", "period", "games"),
    index_where("ix_group_tallies_player", "kind = 'person'", "player"),
    sqlite_with_rowid=False,
)

# Closed ones. The open one is counted from its tournaments, which a moderator can still correct.
seasons = Table(
    "group_seasons",
    metadata,
    _group(),
    key("number", Integer),
    required("began", BigInteger),
    required("ended", BigInteger),
    # Each is a tournament's id and the time of its end.
    required("evenings", JSON),
)

season_lines = Table(
    "group_season_lines",
    metadata,
    _group(),
    key("season", Integer),
    key("position", Integer),
    Column("player", PlayerId, nullable=False, index=True),
    required("rank", Integer),
    required("points", JSON),
    sqlite_with_rowid=False,
)
