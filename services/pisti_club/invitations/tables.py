from sqlalchemy import JSON, BigInteger, Boolean, Column, Integer, Table, Text

from pisti_club.db.columns import HexId, PlayerId, TableOptions
from pisti_club.db.schema import index_where, key, metadata, required

invitations = Table(
    "invitations",
    metadata,
    key("id", HexId),
    # Null once it is withdrawn. The row stays for a while, or its table's next letter would bring it back.
    Column("host", PlayerId, index=True),
    # A group's has no host and never lapses. Its setup is the group's to change, and `used_at` is its age.
    Column("group_id", HexId),
    index_where("ix_invitations_group_id", "group_id IS NOT NULL", "group_id"),
    required("key", Text),
    required("code", Text, index=True),
    required("revision", Integer),
    required("others", JSON),
    required("options", TableOptions),
    required("removed", JSON),
    required("used_at", BigInteger, index=True),
    # Its table, if it is open, has yet to hear of a new key.
    required("untold", Boolean, default=False, index=True),
    # Its computers took chairs that were meant for friends.
    required("filled", Boolean, default=False),
    # If so, `others` from before they did, where that is known.
    Column("unfilled", JSON),
)
