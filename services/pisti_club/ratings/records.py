"""Players' ratings, whom they were earned against, and each game's change to them."""

from collections.abc import Collection, Sequence
from dataclasses import asdict
from typing import NamedTuple

from sqlalchemy import Connection, Table, bindparam, func, select, update

from pisti_club.accounts.tables import accounts
from pisti_club.archive.tables import stints
from pisti_club.db.engine import upsert
from pisti_club.db.records import Records
from pisti_club.players import register
from pisti_club.ratings.rules import PROVISIONAL_GAMES, Meetings, PlayerRating, apply_game, starters
from pisti_club.ratings.tables import opponents, ratings
from pisti_protocol.errors import Refusal
from pisti_protocol.ratings import Rating, RatingChange, RatingChanges
from pisti_protocol.results import GameResult


class _RatedStint(NamedTuple):
    player: str | None
    rating: int | None
    rating_change: int
    rated_games: int
    listed_until: int | None


RATINGS = Records(PlayerRating, ratings)
_MEETINGS = Records(Meetings, opponents)
_STINTS = Records(_RatedStint, stints, listed_until=ratings.c.listed_until)
_NOTE_CHANGE = update(stints).where(stints.c.game == bindparam("of"), stints.c.position == bindparam("place"))


def rate(connection: Connection, results: Sequence[GameResult]) -> None:
    """Each must be new, and stored in this transaction: that is what rates a game only once."""
    rated = sorted((result for result in results if _is_rated(connection, result)), key=lambda each: each.at)
    everyone = {player for result in rated for player in starters(result) if player}
    if not (players := everyone and set(register.named(connection, everyone))):
        return
    by_player = {player: PlayerRating(player) for player in players}
    by_player |= {
        own.player: own
        for own in RATINGS.all(connection, RATINGS.select.where(ratings.c.player.in_(players)))
    }
    among = _MEETINGS.select.where(opponents.c.player.in_(players), opponents.c.opponent.in_(players))
    meetings = {(met.player, met.opponent): met for met in _MEETINGS.all(connection, among)}
    changes = [
        {
            "of": result.id,
            "place": seat,
            "rating": new.rating,
            "rating_change": new.change,
            "rated_games": new.games,
        }
        for result in rated
        for seat, new in apply_game(result, by_player, meetings).items()
    ]
    _save(connection, ratings, by_player.values())
    _save(connection, opponents, meetings.values())
    connection.execute(_NOTE_CHANGE, changes)


def changes_in(connection: Connection, game: str) -> RatingChanges:
    with_ratings = _STINTS.select.outerjoin(ratings, ratings.c.player == stints.c.player)
    rows = _STINTS.all(connection, with_ratings.where(stints.c.game == game).order_by(stints.c.position))
    if not rows:
        raise Refusal("no_game", "that game has not ended, or is no longer kept")
    return RatingChanges(
        changes=[
            RatingChange(
                player=row.player,
                change=row.rating_change,
                rating=row.rating,
                games=row.rated_games,
                provisional=row.rated_games < PROVISIONAL_GAMES or not row.listed_until,
            )
            for row in rows
            if row.player and row.rating is not None
        ]
    )


def find(connection: Connection, player: str | None) -> PlayerRating | None:
    return RATINGS.find(connection, ratings.c.player == player, ratings.c.games > 0)


def of_player(connection: Connection, player: str) -> Rating | None:
    own = find(connection, player)
    return own.shown() if own else None


def _is_rated(connection: Connection, result: GameResult) -> bool:
    if "rated" in result.model_fields_set:
        return result.rated
    # A letter that an earlier release left in an outbox does not say.
    if result.options.private or result.ending == "void":
        return False
    members = select(func.count()).where(
        accounts.c.player.in_(starters(result)), accounts.c.since <= result.at
    )
    return connection.scalar(members) == result.options.seats


def _save(connection: Connection, table: Table, records: Collection[PlayerRating | Meetings]) -> None:
    if records:
        replaced = [column.name for column in table.c if not column.primary_key]
        connection.execute(upsert(connection, table, replace=replaced), [asdict(each) for each in records])
