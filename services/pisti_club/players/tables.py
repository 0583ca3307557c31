from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, SmallInteger, Table, Text

from pisti_club.db.columns import HexId, PlayerId
from pisti_club.db.schema import index_where, key, metadata, required

# A deleted player keeps a row without a name, so that their cookies stay void.
players = Table(
    "players",
    metadata,
    key("id", PlayerId),
    required("name", Text),
    Column("portrait", SmallInteger),
    required("verified", Boolean, default=False),
    required("engine", Boolean, default=False),
    # What their username looks like; null for a guest. Nobody else may take a name that looks the same.
    Column("look", Text, unique=True, index=True),
    # The account that a guest was brought along to. The guest counts as deleted.
    Column("heir", PlayerId),
    index_where("ix_players_heir", "heir IS NOT NULL", "heir"),
    required("named_at", BigInteger, default=0),
    required("revision", BigInteger, default=1, index=True),
    required("deleted", Boolean, default=False),
    # The lobby or the chat has yet to hear of the latest change.
    required("untold", Boolean, default=False, index=True),
)

# One row. Writes take turns, so changes to players commit in the order of their revisions.
revisions = Table("revisions", metadata, key("id", SmallInteger), required("latest", BigInteger))

transfers = Table(
    "transfers",
    metadata,
    key("player", PlayerId, ForeignKey("players.id")),
    required("code", Text, unique=True),
    required("until", BigInteger),
    required("device", HexId),
    Column("claimant", Text),
)

# An account's credential needs a row that has not ended. A guest's needs only to have no row that has.
devices = Table(
    "devices",
    metadata,
    key("player", PlayerId, ForeignKey("players.id")),
    key("id", HexId),
    required("agent", Text),
    required("since", BigInteger),
    required("seen", BigInteger, index=True),
    required("ended", Boolean, default=False),
    Column("renewed_as", HexId),
    # The guest that it was before signing in, and which of that guest's devices.
    Column("guest", PlayerId),
    Column("guest_device", HexId),
    index_where("ix_devices_guest", "guest IS NOT NULL", "guest"),
    sqlite_with_rowid=False,
)

# The looks of names that a moderator took from a player.
closed_names = Table("closed_names", metadata, key("player", PlayerId), key("look", Text))
