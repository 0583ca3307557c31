"""Loading as much of a tournament as a step needs, and writing only what it has changed."""

from collections.abc import Collection, Mapping
from typing import Any, Generic, Self, TypeVar

from sqlalchemy import Column, ColumnElement, Connection, bindparam, delete, update

from pisti_club.db.records import Records
from pisti_club.tournaments.model.state import Deck, Entrant, Table, Tournament
from pisti_club.tournaments.tables import decks, entrants, tables, tournaments
from pisti_protocol.errors import Refusal

TOURNAMENTS = Records(Tournament, tournaments)
UNFINISHED = tournaments.c.phase.in_(("gathering", "playing", "break", "paused"))
IN_TURN = (tournaments.c.round == 0, tournaments.c.at, tournaments.c.starts_at)
"""Of a series' unfinished ones, that which is on comes first. Their times may have been moved either way."""

Key = TypeVar("Key", str, int)
Item = TypeVar("Item", Entrant, Deck, Table)
Values = dict[str, object]


class _Part(Generic[Key, Item]):
    """One kind of a tournament's rows."""

    def __init__(self, kind: type[Item], key: Column[Any]) -> None:
        self.records: Records[Item] = Records(kind, key.table)
        self.key = key
        self.table = key.table
        this = (self.table.c.tournament == bindparam("of"), key == bindparam("which"))
        self._delete, self._update = delete(self.table).where(*this), update(self.table).where(*this)

    def save(
        self, connection: Connection, owner: str, loaded: Mapping[Key, Values], held: Mapping[Key, Item]
    ) -> None:
        gone = [{"of": owner, "which": key} for key in loaded if key not in held]
        new = [vars(item) | {"tournament": owner} for key, item in held.items() if key not in loaded]
        changed = [
            vars(item) | {"of": owner, "which": key}
            for key, item in held.items()
            if key in loaded and vars(item) != loaded[key]
        ]
        for statement, rows in ((self._delete, gone), (self.table.insert(), new), (self._update, changed)):
            if rows:
                connection.execute(statement, rows)


_ENTRANTS = _Part[str, Entrant](Entrant, entrants.c.player)
_DECKS = _Part[int, Deck](Deck, decks.c.number)
_TABLES = _Part[str, Table](Table, tables.c.id)


class Stored:
    """A tournament within one transaction. Each `with_` adds rows, and keeps those that it already has."""

    def __init__(self, connection: Connection, tournament: Tournament) -> None:
        self.tournament = tournament
        self._connection = connection
        self._head = _head_of(tournament)
        self._entrants: dict[str, Values] = {}
        self._decks: dict[int, Values] = {}
        self._tables: dict[str, Values] = {}

    def with_entrants(self, players: Collection[str] | None = None) -> Self:
        named = [] if players is None else [entrants.c.player.in_(players)]
        self._load(_ENTRANTS, self._entrants, self.tournament.entrants, *named)
        return self

    def with_decks(self) -> Self:
        self._load(_DECKS, self._decks, self.tournament.decks)
        return self

    def with_tables(self, ids: Collection[str]) -> Self:
        self._load(_TABLES, self._tables, self.tournament.tables, tables.c.id.in_(ids))
        return self

    def with_tables_of(self, round_number: int) -> Self:
        self._load(_TABLES, self._tables, self.tournament.tables, tables.c.round == round_number)
        return self

    def with_round(self) -> Self:
        """All but the tables of earlier rounds."""
        return self.with_entrants().with_decks().with_tables_of(self.tournament.round)

    def whole(self) -> Self:
        self._load(_TABLES, self._tables, self.tournament.tables)
        return self.with_entrants().with_decks()

    def save(self) -> None:
        connection, tournament = self._connection, self.tournament
        if changed := {
            name: value for name, value in _head_of(tournament).items() if value != self._head[name]
        }:
            connection.execute(update(tournaments).where(tournaments.c.id == tournament.id), changed)
        _ENTRANTS.save(connection, tournament.id, self._entrants, tournament.entrants)
        _DECKS.save(connection, tournament.id, self._decks, tournament.decks)
        _TABLES.save(connection, tournament.id, self._tables, tournament.tables)

    def _load(
        self,
        part: _Part[Key, Item],
        loaded: dict[Key, Values],
        held: dict[Key, Item],
        *which: ColumnElement[bool],
    ) -> None:
        query = part.records.select.where(part.table.c.tournament == self.tournament.id, *which)
        for item in part.records.all(self._connection, query):
            if (key := vars(item)[part.key.name]) not in loaded:
                loaded[key], held[key] = vars(item).copy(), item


def add(connection: Connection, tournament: Tournament) -> None:
    connection.execute(tournaments.insert(), _head_of(tournament))
    Stored(connection, tournament).save()


def find(connection: Connection, tournament: str) -> Stored | None:
    found = TOURNAMENTS.find(connection, tournaments.c.id == tournament)
    return Stored(connection, found) if found else None


def require(connection: Connection, link: str, *, latest: bool = False) -> Stored:
    """By its id, or its series': then it is the one that is on or next, unless the `latest` is wanted."""
    if stored := find(connection, link):
        return stored
    series = TOURNAMENTS.select.where(tournaments.c.series_id == link)
    backwards = [each.desc() for each in IN_TURN]
    unfinished = series.where(UNFINISHED).order_by(*(backwards if latest else IN_TURN))
    for query in (unfinished, series.order_by(tournaments.c.at.desc(), tournaments.c.starts_at.desc())):
        if found := TOURNAMENTS.first(connection, query.limit(1)):
            return Stored(connection, found)
    raise Refusal("no_event", "no tournament has that id")


def following(connection: Connection, tournament: Tournament) -> Tournament | None:
    """The unfinished one that comes after it: in its series, or as "the same again"."""
    if tournament.phase != "finished" and not (tournament.series and tournament.round):
        return None
    related = tournaments.c.follows == tournament.id
    if tournament.series:
        related |= tournaments.c.series_id == tournament.series.id
    query = TOURNAMENTS.select.where(related, UNFINISHED).order_by(*IN_TURN)
    if tournament.phase != "finished":
        query = query.where(tournaments.c.round == 0)
    return TOURNAMENTS.first(connection, query.limit(1))


def _head_of(tournament: Tournament) -> Values:
    plan, series = tournament.plan, tournament.series
    copies = {"listed": plan.listed, "starts_at": plan.starts_at, "series_id": series and series.id}
    copies["group_id"] = plan.group
    return {name: value for name, value in vars(tournament).items() if name in tournaments.c} | copies
