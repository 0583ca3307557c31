"""Results: stored once, and read back a page at a time."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, exists, func, select, tuple_

from pisti_club.archive import occasions
from pisti_club.archive.tables import games, stints
from pisti_club.db.engine import insert_new
from pisti_club.db.records import Records
from pisti_club.players.tables import players
from pisti_protocol.http import Opposition, PastGame
from pisti_protocol.options import Options
from pisti_protocol.players import NO_NAME, Player
from pisti_protocol.results import Ending, GameResult, SheetLine, Stint

PAGE = 50
IN_NO_TOTAL = ("void", "uncounted")
_END_OF_TIME = f"{10**15}-{'0' * 16}"
_AS_THEY_ARE = ("seat", "computer", "step", "first", "end", "turns", "pistis", "stood_in", "left", "outcome")

_PAGE = (
    select(stints.c.at, stints.c.game)
    .distinct()
    .where(
        stints.c.player == bindparam("player"),
        stints.c.at >= bindparam("oldest"),
        tuple_(stints.c.at, stints.c.game)
        < tuple_(bindparam("at", type_=stints.c.at.type), bindparam("game", type_=stints.c.game.type)),
    )
    .order_by(stints.c.at.desc(), stints.c.game.desc())
    .limit(bindparam("most"))
)
_READER = stints.alias()
_PROFILE_PAGE = _PAGE.where(
    ~stints.c.private
    | exists().where(_READER.c.game == stints.c.game, _READER.c.player == bindparam("reader"))
)


class GameRow(NamedTuple):
    id: str
    at: int
    ending: Ending
    options: Options
    sheet: list[tuple[str, list[int]]]
    totals: list[int]
    winner: int | None
    event: str | None
    offline: bool
    day: str | None
    day_deck: int | None


_ADD_STINTS = stints.insert()
_GAMES = Records(GameRow, games)
_BY_ID = _GAMES.select.where(games.c.id.in_(bindparam("ids", expanding=True)))
_STINTS = (
    select(
        stints.c.game,
        stints.c.player,
        stints.c.rating,
        players.c.name,
        players.c.portrait,
        players.c.verified,
        players.c.engine,
        *(stints.c[name] for name in _AS_THEY_ARE),
    )
    .outerjoin(players, players.c.id == stints.c.player)
    .where(stints.c.game.in_(bindparam("ids", expanding=True)))
    .order_by(stints.c.game, stints.c.position)
)


def store(
    connection: Connection,
    results: Sequence[GameResult],
    undeleted: Container[str],
    tables: Mapping[str, str | None],
) -> list[GameResult]:
    """Returns those that were not there yet. `tables` says where each was played."""
    by_id = {result.id: result for result in results}
    rows = [
        {
            name: getattr(result, name)
            for name in ("id", "at", "ending", "options", "totals", "winner", "event", "offline")
        }
        | {"sheet": [(line.deal, line.points) for line in result.sheet]}
        | {"table_id": tables.get(result.id)}
        | occasions.columns_of(result.daily)
        for result in by_id.values()
    ]
    adding = insert_new(connection, games, "id")
    new = [by_id[game] for game in connection.execute(adding, rows).scalars()] if rows else []
    stint_rows = [
        {name: getattr(stint, name) for name in _AS_THEY_ARE}
        | {"game": result.id, "position": position, "at": result.at, "private": result.options.private}
        | {"player": who.id if (who := stint.player) and (who.engine or who.id in undeleted) else None}
        for result in new
        for position, stint in enumerate(result.stints)
    ]
    if stint_rows:
        connection.execute(_ADD_STINTS, stint_rows)
    return new


def page(
    connection: Connection, player: str, before: str | None, oldest: int, reader: str | None, most: int = PAGE
) -> tuple[list[PastGame], str | None]:
    """The games that `reader` may know of, newest first, and the cursor of the next page."""
    at, game = (before or _END_OF_TIME).split("-")
    asked = {
        "player": player,
        "oldest": oldest,
        "at": int(at),
        "game": game,
        "reader": reader,
        "most": most + 1,
    }
    listed = connection.execute(_PAGE if reader == player else _PROFILE_PAGE, asked).all()
    following = "{}-{}".format(*listed[most - 1]) if len(listed) > most else None
    return [
        as_seen_by(result, player) for result in find(connection, [game for _, game in listed[:most]])
    ], following


def find(connection: Connection, ids: Sequence[str]) -> list[GameResult]:
    """In the order of `ids`."""
    held = defaultdict[str, list[Stint]](list)
    rated = set()
    for game, who, rating, name, portrait, verified, engine, *values in connection.execute(
        _STINTS, {"ids": ids}
    ).all():
        stint = Stint(**dict(zip(_AS_THEY_ARE, values, strict=True)))
        if who:
            stint.player = Player(
                id=who, name=name or NO_NAME, portrait=portrait, verified=verified, engine=engine
            )
        held[game].append(stint)
        if rating is not None:
            rated.add(game)
    results = {
        row.id: GameResult(
            **row._asdict() | {"sheet": [SheetLine(deal=deal, points=points) for deal, points in row.sheet]},
            stints=held[row.id],
            rated=row.id in rated,
            daily=occasions.deck_of(row.day, row.day_deck),
        )
        for row in _GAMES.all(connection, _BY_ID, {"ids": ids})
    }
    return [results[game] for game in ids if game in results]


def table_of(connection: Connection, game: str) -> str | None:
    table: str | None = connection.scalar(select(games.c.table_id).where(games.c.id == game))
    return table


def count(connection: Connection, player: str) -> int:
    return connection.execute(
        select(func.count(stints.c.game.distinct())).where(stints.c.player == player)
    ).scalar_one()


def dropped_on_merging(result: GameResult, guest: str, heir: str) -> str:
    """Of two in one game who become one, whose part no longer counts: the guest's, unless only it did."""
    return heir if as_seen_by(result, heir).outcome in IN_NO_TOTAL else guest


def people_of(result: GameResult) -> dict[str, Player]:
    return {stint.player.id: stint.player for stint in result.stints if stint.player}


def as_seen_by(result: GameResult, player: str) -> PastGame:
    """Someone who left and came back as a newcomer has two stints, with one outcome."""
    own = [stint for stint in result.stints if stint.player and stint.player.id == player]
    rules, seat = result.options.deal_rules(), own[-1].seat
    opponents = [
        stint
        for position, stint in enumerate(result.stints)
        if rules.side_of(stint.seat) != rules.side_of(seat)
        # A person who was dealt in was an opponent, also if the game does not count for them.
        and (stint.outcome != "uncounted" or (stint.computer is None and position < rules.seats))
    ]
    return PastGame(
        **vars(result),
        seat=seat,
        opposition=_opposition(opponents, result),
        outcome=own[-1].outcome,
        pistis=sum(stint.pistis for stint in own),
        deals=[line.deal for line in result.sheet],
    )


def _opposition(opponents: list[Stint], result: GameResult) -> Opposition:
    """An engine is a computer of no known level: beating one's own must not pass for beating Hard."""
    engines = [bool(stint.player and stint.player.engine) for stint in opponents if stint.computer is None]
    if not engines:
        return result.options.level
    return "engines" if all(engines) else "people"
