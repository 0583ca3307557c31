"""Players' rows: made when they first do something that lasts, then renamed, and at last deleted."""

from collections.abc import Collection, Iterable

from sqlalchemy import Connection, Select, bindparam, case, exists, select, true, update

from pisti_club.clock import now
from pisti_club.db.engine import insert, insert_new
from pisti_club.players.tables import closed_names, players, revisions
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.calls import Identity, Number
from pisti_protocol.internal.to_club import Rename
from pisti_protocol.players import Player
from pisti_protocol.text import new_name, username_look, usernames_like

_SHOWN = (players.c.id, players.c.name, players.c.portrait, players.c.verified, players.c.engine)
_IDENTITIES = select(
    *_SHOWN, players.c.revision, players.c.deleted, players.c.look.is_not(None).label("account")
)
_AMONG = players.c.id.in_(bindparam("ids", expanding=True))
_BY_ID = _IDENTITIES.where(_AMONG)
_NAMED = select(*_SHOWN).where(_AMONG, ~players.c.deleted)
_UNDELETED = select(players.c.id).where(_AMONG, ~players.c.deleted)
_HEIRS = select(players.c.id, players.c.heir).where(_AMONG, players.c.heir.is_not(None))
_LATEST = select(revisions.c.latest)
_CHANGES_AT_ONCE = 200


def identities(connection: Connection, ids: Collection[str]) -> list[Identity]:
    return _read(connection, _BY_ID, ids=list(ids))


def identity(connection: Connection, player: str) -> Identity | None:
    return next(iter(identities(connection, [player])), None)


def require(connection: Connection, player: str) -> Identity:
    """Deleted or not."""
    if found := identity(connection, player):
        return found
    raise Refusal("no_player", "no player has that id")


def is_deleted(connection: Connection, player: str) -> bool:
    return bool((found := identity(connection, player)) and found.deleted)


def require_undeleted(connection: Connection, player: str) -> None:
    if is_deleted(connection, player):
        raise _deleted()


def require_enrolled(connection: Connection, player: Player) -> None:
    if not enrol(connection, [player]):
        raise _deleted()


def enrol(connection: Connection, people: Iterable[Player]) -> set[str]:
    """Give a row to those who have none. Returns those who are not deleted."""
    rows = {person.id: {"id": person.id, "name": person.name, "engine": person.engine} for person in people}
    if not rows:
        return set()
    connection.execute(insert_new(connection, players), list(rows.values()))
    return set(connection.scalars(_UNDELETED, {"ids": list(rows)}))


def named(connection: Connection, ids: Collection[str]) -> dict[str, Player]:
    """Those who have a row and are not deleted."""
    return {
        who: Player(id=who, name=name, portrait=portrait, verified=verified, engine=engine)
        for who, name, portrait, verified, engine in connection.execute(_NAMED, {"ids": list(ids)}).all()
    }


def shown(connection: Connection, ids: Collection[str]) -> dict[str, Player]:
    """All of them. Those who are deleted, or have no row, have an empty name."""
    found = named(connection, ids)
    return {player: found.get(player) or Player(id=player, name="") for player in ids}


def heirs(connection: Connection, ids: Collection[str]) -> dict[str, Player]:
    """For guests who were brought along to an account, that account."""
    if not ids:
        return {}
    pairs = connection.execute(_HEIRS, {"ids": list(ids)}).all()
    found = named(connection, {heir for _, heir in pairs})
    return {guest: found[heir] for guest, heir in pairs if heir in found}


def successors(connection: Connection, ids: Collection[str]) -> dict[str, str | None]:
    """Who each is now, for a letter that comes late: themselves, their heir, or nobody."""
    deleted = {each.id for each in identities(connection, ids) if each.deleted}
    inherited = {guest: heir.id for guest, heir in heirs(connection, deleted).items()}
    return {who: inherited.get(who) if who in deleted else who for who in ids}


def with_heir(connection: Connection, gone: Identity) -> Identity:
    heir = heirs(connection, [gone.id]).get(gone.id)
    return gone.model_copy(update={"heir": heir and require(connection, heir.id)})


def rename(connection: Connection, ask: Rename) -> Identity:
    player = ask.player
    present = named(connection, [player.id]).get(player.id)
    require_enrolled(connection, player)
    owners = _owners(connection, player.name)
    # Someone who had the name first keeps it, without the mark.
    if not (present and present.name == player.name):
        require_open(connection, player.id, player.name)
        if owners - {player.id}:
            raise Refusal("name_taken", "that name belongs to an account, or looks like one that does")
    overtaken = players.c.named_at > ask.asked
    change = {"name": player.name, "portrait": player.portrait, "verified": player.id in owners}
    change |= {"named_at": ask.asked, "revision": next_revision(connection), "untold": True}
    connection.execute(update(players).where(players.c.id == player.id, ~overtaken).values(change))
    return require(connection, player.id)


def reset_name(connection: Connection, player: str) -> Identity:
    """They get a neutral name, and cannot take the old one again."""
    present = identity(connection, player)
    if present:
        close_name(connection, player, present.name)
    name = new_name()
    while _owners(connection, name) or _is_closed(connection, player, name):
        name += "0"
    renamed = Player(id=player, name=name, portrait=present.portrait if present else None)
    return rename(connection, Rename(player=renamed, asked=next_revision(connection)))


def close_name(connection: Connection, player: str, name: str) -> None:
    connection.execute(insert_new(connection, closed_names), {"player": player, "look": username_look(name)})


def require_open(connection: Connection, player: str, name: str) -> None:
    if _is_closed(connection, player, name):
        raise Refusal("name_reserved", "a moderator took that name from you", reason="reset")


def claim_username(connection: Connection, player: str, username: str) -> None:
    connection.execute(update(players).where(players.c.id == player).values(look=username_look(username)))


def mark_deleted(connection: Connection, player: str, heir: str | None) -> Identity:
    gone: dict[str, object] = {"name": "", "portrait": None, "verified": False, "look": None, "heir": heir}
    gone |= {"revision": next_revision(connection), "deleted": True, "untold": True}
    upsert = insert(connection, players).values(id=player, **gone)
    # Erasing a guest once more must not cut their late results off from their heir.
    connection.execute(
        upsert.on_conflict_do_update(index_elements=["id"], set_=gone, where=~players.c.deleted)
    )
    return require(connection, player)


def revise(connection: Connection, player: str) -> None:
    """For any change that gateways must hear of. The player must have a row."""
    revision = next_revision(connection)
    connection.execute(update(players).where(players.c.id == player).values(revision=revision))


def changes(connection: Connection, after: int | None) -> tuple[int, list[Identity]]:
    """The revision to ask from next, and the players who changed up to it."""
    latest: int = connection.execute(_LATEST).scalar_one()
    if after is None or after >= latest:
        return latest, []
    since = _IDENTITIES.where(players.c.revision.between(after + 1, latest)).order_by(players.c.revision)
    changed = _read(connection, since.limit(_CHANGES_AT_ONCE))
    return changed[-1].revision if len(changed) == _CHANGES_AT_ONCE else latest, changed


def untold(connection: Connection, most: int) -> list[Identity]:
    return _read(connection, _IDENTITIES.where(players.c.untold == true()).limit(most))


def mark_told(connection: Connection, told: Identity) -> None:
    unchanged = (players.c.id == told.id, players.c.revision == told.revision)
    connection.execute(update(players).where(*unchanged).values(untold=False))


def next_number(connection: Connection) -> Number:
    return Number(number=next_revision(connection))


def next_revision(connection: Connection) -> int:
    """It keeps up with the clock, so that a database restored from a backup does not use one again."""
    time, latest = now(), revisions.c.latest
    raised = update(revisions).values(latest=case((latest < time, time), else_=latest + 1))
    revision: int = connection.execute(raised.returning(latest)).scalar_one()
    return revision


def _owners(connection: Connection, name: str) -> set[str]:
    """Of the usernames that it could pass for."""
    return set(connection.scalars(select(players.c.id).where(players.c.look.in_(usernames_like(name)))))


def _is_closed(connection: Connection, player: str, name: str) -> bool:
    closed = exists().where(closed_names.c.player == player, closed_names.c.look.in_(usernames_like(name)))
    return bool(connection.scalar(select(closed)))


def _read(connection: Connection, query: Select[*tuple[object, ...]], **values: object) -> list[Identity]:
    return [Identity.model_validate(row) for row in connection.execute(query, values).mappings()]


def _deleted() -> Refusal:
    return Refusal(
        "no_session", "that player has been deleted; POST /api/session gives a new one", reason="deleted"
    )
