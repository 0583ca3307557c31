from sqlalchemy import SmallInteger, Table

from pisti_club.db.columns import PlayerId
from pisti_club.db.schema import key, metadata, required

# The highest step that each has beaten.
ranks = Table("ranks", metadata, key("player", PlayerId), required("step", SmallInteger))
