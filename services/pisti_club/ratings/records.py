"""Players' ratings, each game's change to them, and the leaderboard."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, literal_column, select, update

from pisti_club.accounts.tables import accounts
from pisti_club.archive.tables import stints
from pisti_club.clock import DAY, now
from pisti_club.db.engine import insert
from pisti_club.players import register
from pisti_club.ratings import model
from pisti_club.ratings.tables import ratings
from pisti_protocol.errors import Refusal
from pisti_protocol.ratings import Leaderboard, RatedPlace, Rating, RatingChange, RatingChanges
from pisti_protocol.results import GameResult

PROVISIONAL_GAMES = 20
ACTIVE_DAYS = 30
_PLACES = 50


def rate(connection: Connection, results: Sequence[GameResult]) -> None:
    """Each must be new, and stored in this transaction: that is what rates a game only once."""
    rated = [
        (result, _starters(result))
        for result in sorted(results, key=lambda result: result.at)
        if _is_rated(connection, result)
    ]
    everyone = {player for _, players in rated for player in players}
    if not (undeleted := everyone and set(register.named(connection, everyone))):
        return
    rows = _locked(connection, undeleted)
    changes = []
    for result, players in rated:
        # Someone who has deleted their account since is taken for a newcomer.
        before = [
            model.Strength(rows[player]["mu"], rows[player]["sigma"]) if player in rows else model.Strength()
            for player in players
        ]
        for seat, new in enumerate(model.after(result, before)):
            if not (row := rows.get(players[seat])):
                continue
            row |= new._asdict() | {"games": row["games"] + 1}
            if row["games"] >= PROVISIONAL_GAMES:
                row["listed_until"] = max(row["listed_until"], result.at + ACTIVE_DAYS * DAY)
            changes.append(
                {"of": result.id, "place": seat, "rated_games": row["games"]}
                | {"rating": round(new.mu), "rating_change": round(new.mu) - round(before[seat].mu)}
            )
    connection.execute(update(ratings).where(ratings.c.player == bindparam("who")), list(rows.values()))
    this = (stints.c.game == bindparam("of"), stints.c.position == bindparam("place"))
    connection.execute(update(stints).where(*this), changes)


def changes_in(connection: Connection, game: str) -> RatingChanges:
    rows = connection.execute(select(stints).where(stints.c.game == game).order_by(stints.c.position)).all()
    if not rows:
        raise Refusal("no_game", "that game has not ended, or is no longer kept")
    return RatingChanges(
        changes=[
            RatingChange(player=row.player, change=row.rating_change, **_figures(row.rating, row.rated_games))
            for row in rows
            if row.player and row.rated_games
        ]
    )


def of_player(connection: Connection, player: str) -> Rating | None:
    row = _row_of(connection, player)
    return Rating(**_figures(row.mu, row.games)) if row else None


def leaderboard(connection: Connection, reader: str | None) -> Leaderboard:
    time = now()
    # SQLite takes a partial index only for its condition as it is written.
    listed = (ratings.c.listed_until > literal_column("0"), ratings.c.listed_until > time)
    best = connection.execute(
        select(ratings).where(*listed).order_by(ratings.c.mu.desc()).limit(_PLACES)
    ).all()
    own = _row_of(connection, reader)
    named = register.shown(connection, {row.player for row in (*best, own) if row})

    def place(row: Row[Any], rank: int | None) -> RatedPlace:
        return RatedPlace(rank=rank, player=named[row.player], **_figures(row.mu, row.games))

    rank = None
    if own and own.listed_until > time:
        rank = 1 + connection.execute(select(func.count()).where(*listed, ratings.c.mu > own.mu)).scalar_one()
    figures = [row.mu for row in best]
    return Leaderboard(
        board=[place(row, figures.index(row.mu) + 1) for row in best],
        you=place(own, rank) if own else None,
        provisional_games=PROVISIONAL_GAMES,
        active_days=ACTIVE_DAYS,
    )


def _starters(result: GameResult) -> list[str]:
    """The people, by seat. Whoever took over an abandoned seat is not rated."""
    starters = (stint.player for stint in result.stints[: result.options.seats])
    return [player.id for player in starters if player and not player.engine]


def _is_rated(connection: Connection, result: GameResult) -> bool:
    if "rated" in result.model_fields_set:
        return result.rated
    # A letter that an earlier release left in an outbox does not say.
    if result.options.private or result.ending == "void":
        return False
    members = select(func.count()).where(
        accounts.c.player.in_(_starters(result)), accounts.c.since <= result.at
    )
    return connection.scalar(members) == result.options.seats


def _locked(connection: Connection, players: set[str]) -> dict[str, dict[str, Any]]:
    """Always in one order, so that two copies cannot deadlock."""
    fresh = model.Strength()._asdict() | {"games": 0, "listed_until": 0}
    adding = insert(connection, ratings).on_conflict_do_nothing()
    connection.execute(adding, [fresh | {"player": player} for player in sorted(players)])
    query = select(ratings).where(ratings.c.player.in_(players)).order_by(ratings.c.player)
    return {
        row.player: {"who": row.player} | {name: getattr(row, name) for name in fresh}
        for row in connection.execute(query.with_for_update())
    }


def _row_of(connection: Connection, player: str | None) -> Row[Any] | None:
    return connection.execute(select(ratings).where(ratings.c.player == player)).first()


def _figures(mu: float, games: int) -> dict[str, Any]:
    return {"rating": round(mu), "games": games, "provisional": games < PROVISIONAL_GAMES}
