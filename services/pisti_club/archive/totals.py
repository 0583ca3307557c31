"""Each player's counts, by opposition. They outlast the games that they count."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import get_args

from sqlalchemy import Connection, bindparam, select

from pisti_club.archive import games
from pisti_club.archive.tables import totals
from pisti_club.db.engine import upsert
from pisti_protocol.advice import Level
from pisti_protocol.http import PastGame, Totals
from pisti_protocol.results import GameResult

OPPOSITIONS = (*get_args(Level), "engines", "people")
_COUNTS = ("games", "wins", "abandoned", "pistis")
_OF_PLAYER = select(totals).where(totals.c.player == bindparam("player"))


def of_game(game: PastGame) -> Totals:
    won, abandoned = game.outcome == "won", game.outcome == "abandoned"
    return Totals(opposition=game.opposition, games=1, wins=won, abandoned=abandoned, pistis=game.pistis)


def of_result(result: GameResult, player: str) -> list[Totals]:
    """What it adds to the player's totals, if anything."""
    game = games.as_seen_by(result, player)
    # Winning a round means nothing at a tournament, and its count on a profile would tell of its decks.
    return [] if result.event or result.offline or game.outcome in games.IN_NO_TOTAL else [of_game(game)]


def add(connection: Connection, gains: Iterable[tuple[str, Totals]], sign: int = 1) -> None:
    """Each gain is a player's id, and what to add."""
    sums = defaultdict[tuple[str, str], Counter[str]](Counter)
    for player, gain in gains:
        sums[player, gain.opposition].update({count: sign * getattr(gain, count) for count in _COUNTS})
    if sums:
        connection.execute(
            upsert(connection, totals, add=_COUNTS),
            [
                {"player": player, "opposition": against, **sums[player, against]}
                for player, against in sorted(sums)
            ],
        )


def of_player(connection: Connection, player: str) -> list[Totals]:
    found = map(Totals.model_validate, connection.execute(_OF_PLAYER, {"player": player}).mappings())
    return sorted(found, key=lambda counts: OPPOSITIONS.index(counts.opposition))
