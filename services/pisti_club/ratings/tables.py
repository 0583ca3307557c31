from sqlalchemy import BigInteger, Float, Index, Integer, Table

from pisti_club.db.columns import PlayerId
from pisti_club.db.schema import index_where, key, metadata, required

ratings = Table(
    "ratings",
    metadata,
    key("player", PlayerId),
    required("mu", Float),
    required("sigma", Float),
    required("games", Integer),
    # Of those, the ones that count towards a place on the leaderboard.
    required("counted", Integer, server_default="0"),
    # When they drop off the leaderboard; 0 while the rating is provisional.
    required("listed_until", BigInteger),
    index_where("ix_ratings_board", "listed_until > 0", "mu", "listed_until"),
)

# How often a player has had someone for an opponent in a rated game.
opponents = Table(
    "opponents",
    metadata,
    key("player", PlayerId),
    key("opponent", PlayerId),
    # The games that everyone saw through.
    required("played_out", Integer),
    # All games since `since`. The count starts again when that is long ago.
    required("recent", Integer),
    required("since", BigInteger),
    Index("ix_opponents_opponent", "opponent"),
    sqlite_with_rowid=False,
)
