from sqlalchemy import BigInteger, Float, Integer, Table

from pisti_club.db.columns import PlayerId
from pisti_club.db.schema import index_where, key, metadata, required

ratings = Table(
    "ratings",
    metadata,
    key("player", PlayerId),
    required("mu", Float),
    required("sigma", Float),
    required("games", Integer),
    # When they drop off the leaderboard; 0 while the rating is provisional.
    required("listed_until", BigInteger),
    index_where("ix_ratings_board", "listed_until > 0", "mu", "listed_until"),
)
