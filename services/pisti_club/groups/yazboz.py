"""A group's scores, which are added to as each game is stored. Past evenings and months are not kept."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, or_, select, text, update

from pisti_club.archive import games as archive
from pisti_club.archive.tables import games, stints
from pisti_club.clock import now
from pisti_club.db.engine import upsert
from pisti_club.db.records import Records
from pisti_club.groups import records
from pisti_club.groups.tables import COUNTS, tallies
from pisti_club.groups.tallies import Line, lines_of, periods_at
from pisti_club.invitations.tables import invitations
from pisti_protocol.results import GameResult

LINES = Records(Line, tallies)
PERSON = text("kind = 'person'")
"""Spelt out, since a database takes a partial index only for a condition that it can see."""
_ROW = tallies.c
_PEOPLE = ("player", "partner", "rival", "rival_partner")
_AT_ONCE = 500
_GROUPS_OF_TABLES = select(invitations.c.id, invitations.c.group_id).where(
    invitations.c.id.in_(bindparam("tables", expanding=True)), invitations.c.group_id.is_not(None)
)


def note_results(connection: Connection, new: Sequence[GameResult], tables: Mapping[str, str | None]) -> None:
    """`tables` says where each was played. A game alone costs no query."""
    shared = [result for result in new if any(lines_of(result)) and tables.get(result.id)]
    if not shared:
        return
    found = connection.execute(_GROUPS_OF_TABLES, {"tables": [tables[each.id] for each in shared]})
    group_at, by_group = dict(found.all()), defaultdict[str, list[str]](list)
    for result in shared:
        if group := group_at.get(tables[result.id]):
            by_group[group].append(result.id)
    for group, ids in by_group.items():
        _count(connection, group, ids)


def count_earlier(connection: Connection, group: str, table: str, people: Collection[str]) -> None:
    """The games that these people played at a table before it was kept."""
    theirs = select(stints.c.game).where(stints.c.player.in_(people))
    ids = connection.scalars(
        select(games.c.id).where(games.c.id.in_(theirs), games.c.table_id == table)
    ).all()
    for first in range(0, len(ids), _AT_ONCE):
        _count(connection, group, ids[first : first + _AT_ONCE])


def erase(connection: Connection, player: str) -> None:
    for group in _groups_of(connection, player):
        connection.execute(delete(tallies).where(*_naming(group, player)))


def hand_over(connection: Connection, guest: str, heir: str) -> None:
    """Before the archive's hand-over, after which a game that both played names only one."""
    of_heir = stints.alias()
    together = exists().where(of_heir.c.game == stints.c.game, of_heir.c.player == heir)
    shared = select(stints.c.game).where(stints.c.player == guest, together)
    for group in _groups_of(connection, guest):
        ids = connection.scalars(select(games.c.id).where(games.c.id.in_(shared), games.c.group_id == group))
        for result in archive.find(connection, ids.all()):
            _count_once(connection, group, result, archive.dropped_on_merging(result, guest, heir))
        gone = (
            delete(tallies)
            .where(*_naming(group, guest))
            .returning(_ROW.period, *LINES.select.selected_columns)
        )
        lines = [(period, Line(*values)) for period, *values in connection.execute(gone).all()]
        _add(
            connection,
            group,
            [(period, line.inherited(guest, heir)) for period, line in lines if heir not in line.people],
        )
        connection.execute(delete(tallies).where(_ROW.group_id == group, _ROW.games <= 0))


def _count(connection: Connection, group: str, ids: Sequence[str]) -> None:
    """As the archive has them, where those who have been deleted are nobody."""
    zone = _zone(connection, group)
    _add(connection, group, _dated(archive.find(connection, ids), zone))
    connection.execute(update(games).where(games.c.id.in_(ids)).values(group_id=group))
    records.set_values(connection, group, played_at=now())
    present = periods_at(now(), zone)
    for kind, latest in (("evening", present.tonight), ("month", present.month)):
        connection.execute(
            delete(tallies).where(_ROW.group_id == group, _ROW.period > kind, _ROW.period < latest)
        )


def _count_once(connection: Connection, group: str, result: GameResult, dropped: str) -> None:
    zone = _zone(connection, group)
    before = [(period, line.negated()) for period, line in _dated([result], zone)]
    for stint in result.stints:
        if stint.player and stint.player.id == dropped:
            stint.player = None
    _add(connection, group, before + _dated([result], zone))


def _dated(results: Iterable[GameResult], zone: str) -> list[tuple[str, Line]]:
    present = periods_at(now(), zone)
    return [
        (period, line)
        for result in results
        for period, latest in zip(periods_at(result.at, zone), present, strict=True)
        if period >= latest
        for line in lines_of(result)
    ]


def _add(connection: Connection, group: str, lines: Iterable[tuple[str, Line]]) -> None:
    sums = defaultdict[tuple[str, ...], Counter[str]](Counter)
    for period, line in lines:
        sums[period, line.kind, *line.people].update({count: int(getattr(line, count)) for count in COUNTS})
    rows = [
        {"group_id": group, **dict(zip(("period", "kind", *_PEOPLE), key, strict=True)), **counts}
        for key, counts in sums.items()
    ]
    if rows:
        connection.execute(upsert(connection, tallies, add=COUNTS), rows)


def _zone(connection: Connection, group: str) -> str:
    found = records.find(connection, group)
    assert found
    return found.zone


def _groups_of(connection: Connection, player: str) -> list[str]:
    """Someone who only visited a group's table has lines too."""
    return list(connection.scalars(select(_ROW.group_id).distinct().where(PERSON, _ROW.player == player)))


def _naming(group: str, player: str) -> tuple[ColumnElement[bool], ...]:
    return _ROW.group_id == group, or_(*(_ROW[who] == player for who in _PEOPLE))
