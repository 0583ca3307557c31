"""What a block or a ban hides or refuses. Every subject asks here, and so do the gateways and the lobby.

A block keeps two players apart, whichever of them made it: neither gets a request or an invitation from the
other, and Play now does not seat them together. The blocked gets no chair at the blocker's table, and their
chat is hidden from the blocker. Nobody is told of it.
A ban takes a player off every board, and hides their requests, until it ends.
Both reach from an owner to their engines.
"""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import BindParameter, ColumnElement, Connection, Select, bindparam, exists, func, or_, select

from pisti_club.accounts.tables import accounts
from pisti_club.clock import now
from pisti_club.friends.tables import ties
from pisti_club.moderation.tables import sanctions
from pisti_club.players import register

_IDS: BindParameter[str] = bindparam("ids", expanding=True)
_BLOCKS = select(ties.c.player, ties.c.other).where(ties.c.blocks)
_MADE = _BLOCKS.where(ties.c.player.in_(_IDS))
_AGAINST = select(ties.c.other, ties.c.player).where(ties.c.blocks, ties.c.other.in_(_IDS))
_EITHER_WAY = _BLOCKS.where(or_(ties.c.player.in_(_IDS), ties.c.other.in_(_IDS)))
_OWNERS = select(accounts.c.player, accounts.c.owner).where(
    accounts.c.player.in_(_IDS), accounts.c.owner.is_not(None)
)
_ENGINES = select(accounts.c.owner, accounts.c.player).where(accounts.c.owner.in_(_IDS))
_BANNED = select(sanctions.c.player).where(
    sanctions.c.kind == "ban",
    sanctions.c.player.is_not(None),
    sanctions.c.until > bindparam("banned_at", callable_=now),
)
# Both databases limit a statement's parameters.
_IDS_AT_ONCE = 5000


def apart(connection: Connection, players: Collection[str]) -> dict[str, set[str]]:
    """For those who have any: whom they must be kept apart from."""
    owners = _grouped(connection, _OWNERS, players)
    blocks = _grouped(connection, _EITHER_WAY, {*players}.union(*owners.values()))
    either_way = defaultdict[str, set[str]](set)
    for blocker, blocked in blocks.items():
        for other in blocked:
            either_way[blocker].add(other)
            either_way[other].add(blocker)
    found = {who: either_way[who].union(*(either_way[o] for o in owners.get(who, ()))) for who in players}
    return _with_engines(connection, found)


def apart_from(connection: Connection, player: str | None) -> set[str]:
    return apart(connection, [player]).get(player, set()) if player else set()


def blockers(connection: Connection, players: Collection[str]) -> dict[str, set[str]]:
    """For those who have any: at whose tables they get no chair."""
    owners = _grouped(connection, _OWNERS, players)
    against = _grouped(connection, _AGAINST, {*players}.union(*owners.values()))
    found = {
        who: set[str]().union(*(against.get(each, ()) for each in (who, *owners.get(who, ()))))
        for who in players
    }
    return {who: others for who, others in found.items() if others}


def unheard(connection: Connection, players: Collection[str]) -> dict[str, set[str]]:
    """For those who have any: whose chat they are not sent."""
    return _with_engines(connection, _grouped(connection, _MADE, players))


def revise_blockers(connection: Connection, player: str) -> None:
    """Their blocks now cover another id, an heir's or a new engine's, which gateways must hear of."""
    for blocker in connection.scalars(_BLOCKS.where(ties.c.other == player)).all():
        register.revise(connection, blocker)


def banned(connection: Connection) -> set[str]:
    return set(connection.scalars(_BANNED))


def not_banned(player: ColumnElement[str]) -> ColumnElement[bool]:
    """A condition for a board's or a list's query. Engines are on none."""
    return player.not_in(_BANNED)


def count_unbanned(connection: Connection, player: ColumnElement[str], *where: ColumnElement[bool]) -> int:
    """Of a board's rows. Taking the few banned from the total is far quicker than testing every row."""
    each = _BANNED.distinct().subquery()
    hidden = select(func.count()).select_from(each).where(exists().where(player == each.c.player, *where))
    total = select(func.count()).where(*where)
    return connection.execute(total).scalar_one() - connection.execute(hidden).scalar_one()


def _with_engines(connection: Connection, others: dict[str, set[str]]) -> dict[str, set[str]]:
    engines = _grouped(connection, _ENGINES, set[str]().union(*others.values()))
    return {
        who: own.union(*(engines.get(each, ()) for each in own)) - {who} for who, own in others.items() if own
    }


def _grouped(connection: Connection, pairs: Select[str, str], ids: Collection[str]) -> dict[str, set[str]]:
    found, ids = defaultdict[str, set[str]](set), list(ids)
    for first in range(0, len(ids), _IDS_AT_ONCE):
        for one, other in connection.execute(pairs, {"ids": ids[first : first + _IDS_AT_ONCE]}):
            found[one].add(other)
    return dict(found)
