"""The best ratings of those who are active, and one reader's place among them."""

from sqlalchemy import Connection, literal_column

from pisti_club.blocks_and_bans import count_unbanned, not_banned
from pisti_club.clock import now
from pisti_club.players import register
from pisti_club.ratings import records
from pisti_club.ratings.records import RATINGS
from pisti_club.ratings.rules import ACTIVE_DAYS, COUNTED_PER_OPPONENT, PROVISIONAL_GAMES, PlayerRating
from pisti_club.ratings.tables import ratings
from pisti_protocol.ratings import Leaderboard, RatedPlace

_PLACES = 50


def read(connection: Connection, reader: str | None) -> Leaderboard:
    # SQLite takes a partial index only for its condition as it is written.
    active = (ratings.c.listed_until > literal_column("0"), ratings.c.listed_until > now())
    listed = (*active, not_banned(ratings.c.player))
    best = RATINGS.all(connection, RATINGS.select.where(*listed).order_by(ratings.c.mu.desc()).limit(_PLACES))
    own = records.find(connection, reader)
    named = register.shown(connection, {each.player for each in (*best, own) if each})

    def place(rating: PlayerRating, rank: int | None) -> RatedPlace:
        return RatedPlace(rank=rank, player=named[rating.player], **vars(rating.shown()))

    rank = None
    if own and RATINGS.find(connection, ratings.c.player == reader, *listed):
        rank = 1 + count_unbanned(connection, ratings.c.player, *active, ratings.c.mu > own.mu)
    figures = [each.mu for each in best]
    return Leaderboard(
        board=[place(each, figures.index(each.mu) + 1) for each in best],
        you=place(own, rank) if own else None,
        games_to_go=max(0, PROVISIONAL_GAMES - (own.counted if own else 0)),
        provisional_games=PROVISIONAL_GAMES,
        games_per_opponent=COUNTED_PER_OPPONENT,
        active_days=ACTIVE_DAYS,
    )
