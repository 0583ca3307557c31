from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Table, Text

from pisti_club.db.columns import HexId, PlayerId
from pisti_club.db.schema import key, metadata, required

accounts = Table(
    "accounts",
    metadata,
    key("player", PlayerId, ForeignKey("players.id")),
    required("username", Text),
    # All three are hashes. A person has the first two; an engine has the last, unless it is revoked.
    Column("password", Text),
    Column("recovery", Text),
    Column("token", Text, unique=True),
    # Set for an engine alone.
    Column("owner", PlayerId, index=True),
    required("since", BigInteger),
    required("moderator", Boolean, default=False),
)

# The last hour's tries at a password, unless they were right.
guesses = Table(
    "guesses",
    metadata,
    key("id", HexId),
    required("account", Text, index=True),
    required("source", Text, index=True),
    required("at", BigInteger, index=True),
    required("wrong", Boolean, default=False),
)
