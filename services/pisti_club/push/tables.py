from sqlalchemy import BigInteger, SmallInteger, Table, Text

from pisti_club.db.columns import HexId, PlayerId
from pisti_club.db.schema import key, metadata, required

# One row: the site's VAPID key, as PEM.
keys = Table("push_keys", metadata, key("id", SmallInteger), required("private", Text))

# It counts only while its device is signed in.
subscriptions = Table(
    "push_subscriptions",
    metadata,
    key("player", PlayerId),
    key("device", HexId),
    # A browser has one, so it is never told of two players.
    required("endpoint", Text, unique=True, index=True),
    required("p256dh", Text),
    required("auth", Text),
    required("language", Text),
    # The site's name as that browser knows it. Push services want to know who is sending.
    required("host", Text),
    required("renewed", BigInteger, index=True),
)

# The start of which a tournament's players have been reminded, until that time has passed.
reminders = Table("push_reminders", metadata, key("tournament", HexId), required("starts_at", BigInteger))
