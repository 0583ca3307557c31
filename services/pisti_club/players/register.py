"""Players' rows: made when they first do something that lasts, then renamed."""

from collections.abc import Collection, Iterable
from typing import Any

from sqlalchemy import Connection, bindparam, case, exists, select, update

from pisti_club.clock import now
from pisti_club.db.engine import insert
from pisti_club.db.schema import accounts, players, revisions
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.calls import Number, Standing
from pisti_protocol.internal.to_club import Rename
from pisti_protocol.players import Player
from pisti_protocol.text import usernames_like

_STANDINGS = select(
    players.c.id,
    players.c.name,
    players.c.portrait,
    players.c.verified,
    players.c.engine,
    players.c.revision,
    players.c.deleted,
    exists().where(accounts.c.player == players.c.id).label("account"),
)
_BY_ID = _STANDINGS.where(players.c.id.in_(bindparam("ids", expanding=True)))
_LATEST = select(revisions.c.latest)
_CHANGES_AT_ONCE = 200


def standings(connection: Connection, ids: Collection[str]) -> list[Standing]:
    return _parse(connection.execute(_BY_ID, {"ids": list(ids)}))


def standing(connection: Connection, player: str) -> Standing | None:
    return next(iter(standings(connection, [player])), None)


def require_undeleted(connection: Connection, player: str) -> None:
    if (found := standing(connection, player)) and found.deleted:
        raise _deleted()


def require_enrolled(connection: Connection, player: Player) -> None:
    if not enrol(connection, [player]):
        raise _deleted()


def enrol(connection: Connection, people: Iterable[Player]) -> set[str]:
    """Give a row to those who have none. Returns the undeleted, who stay so until the transaction ends."""
    by_id = {person.id: person for person in people}
    if not by_id:
        return set()
    # Always in one order, so that two copies cannot deadlock.
    rows = [{"id": who, "name": by_id[who].name, "engine": by_id[who].engine} for who in sorted(by_id)]
    connection.execute(insert(connection, players).on_conflict_do_nothing(), rows)
    locked = _BY_ID.order_by(players.c.id).with_for_update(read=True)
    return {row.id for row in connection.execute(locked, {"ids": list(by_id)}) if not row.deleted}


def next_number(connection: Connection) -> Number:
    return Number(number=next_revision(connection))


def named(connection: Connection, ids: Collection[str]) -> dict[str, Player]:
    """Those who have a row and are not deleted."""
    return {
        who: Player(id=who, name=name, portrait=portrait, verified=verified, engine=engine)
        for who, name, portrait, verified, engine, _, deleted, _ in connection.execute(
            _BY_ID, {"ids": list(ids)}
        ).all()
        if not deleted
    }


def shown(connection: Connection, ids: Collection[str]) -> dict[str, Player]:
    """All of them. Those who are deleted, or have no row, have an empty name."""
    found = named(connection, ids)
    return {player: found.get(player) or Player(id=player, name="") for player in ids}


def heirs(connection: Connection, ids: Collection[str]) -> dict[str, Player]:
    """For guests who were brought along to an account, that account."""
    if not ids:
        return {}
    rows = connection.execute(select(players.c.id, players.c.heir).where(players.c.id.in_(ids))).all()
    found = named(connection, {row.heir for row in rows if row.heir})
    return {row.id: found[row.heir] for row in rows if row.heir in found}


def rename(connection: Connection, ask: Rename) -> Standing:
    revision, player = next_revision(connection), ask.player
    present = named(connection, [player.id]).get(player.id)
    require_enrolled(connection, player)
    owners = set(
        connection.scalars(select(accounts.c.player).where(accounts.c.look.in_(usernames_like(player.name))))
    )
    # Someone who had the name first keeps it, without the mark.
    if owners - {player.id} and not (present and present.name == player.name):
        raise Refusal("name_taken", "that name belongs to an account, or looks like one that does")
    overtaken = players.c.named_at > ask.asked
    change = {"name": player.name, "portrait": player.portrait, "verified": player.id in owners}
    change |= {"named_at": ask.asked, "revision": revision, "untold": True}
    connection.execute(update(players).where(players.c.id == player.id, ~overtaken).values(change))
    return standings(connection, [player.id])[0]


def revise(connection: Connection, player: Player) -> None:
    """Begins any change that gateways must hear of. It also makes such changes take turns."""
    revision = next_revision(connection)
    require_enrolled(connection, player)
    connection.execute(update(players).where(players.c.id == player.id).values(revision=revision))


def changes(connection: Connection, after: int | None) -> tuple[int, list[Standing]]:
    """The revision to ask from next, and the players who changed up to it."""
    latest: int = connection.execute(_LATEST).scalar_one()
    if after is None or after >= latest:
        return latest, []
    since = _STANDINGS.where(players.c.revision.between(after + 1, latest)).order_by(players.c.revision)
    changed = _parse(connection.execute(since.limit(_CHANGES_AT_ONCE)))
    return changed[-1].revision if len(changed) == _CHANGES_AT_ONCE else latest, changed


def untold(connection: Connection, most: int) -> list[Standing]:
    return _parse(connection.execute(_STANDINGS.where(players.c.untold == True).limit(most)))  # noqa: E712


def mark_told(connection: Connection, told: Standing) -> None:
    unchanged = (players.c.id == told.id, players.c.revision == told.revision)
    connection.execute(update(players).where(*unchanged).values(untold=False))


def next_revision(connection: Connection) -> int:
    """It keeps up with the clock, so that a database restored from a backup does not use one again."""
    time, latest = now(), revisions.c.latest
    raised = update(revisions).values(latest=case((latest < time, time), else_=latest + 1))
    connection.execute(raised)
    revision: int = connection.execute(_LATEST).scalar_one()
    return revision


def _parse(rows: Iterable[Any]) -> list[Standing]:
    return [Standing(**row._asdict()) for row in rows]


def _deleted() -> Refusal:
    return Refusal("no_session", "that player has been deleted; POST /api/session gives a new one")
