"""Who wants whom as a friend, and who has blocked whom. Nobody is told that they are blocked."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, func, select

from pisti_club import blocks_and_bans
from pisti_club.clock import now
from pisti_club.db.engine import upsert
from pisti_club.friends.tables import ties
from pisti_club.players import register
from pisti_protocol.errors import Refusal
from pisti_protocol.friends import Contact, Contacts, Relation
from pisti_protocol.internal.to_club import Pair, Tie

_MOST_FRIENDS, _MOST_BLOCKS, _MOST_ASKING = 500, 200, 100

_BACK = ties.alias()
_ANSWERED = exists().where(_BACK.c.player == ties.c.other, _BACK.c.other == ties.c.player)
_OWN = (
    select(ties.c.other, ties.c.blocks, _ANSWERED.where(~_BACK.c.blocks))
    .where(ties.c.player == bindparam("player"))
    .order_by(ties.c.at.desc())
)
_ASKING = (
    select(ties.c.player)
    .where(
        ties.c.other == bindparam("player"),
        ~ties.c.blocks,
        ~_ANSWERED,
        blocks_and_bans.not_banned(ties.c.player),
    )
    .order_by(ties.c.at.desc())
    .limit(_MOST_ASKING)
)


def asking(connection: Connection, player: str) -> Sequence[str]:
    """Those who wait for the player's answer: only so many, the latest first."""
    return connection.scalars(_ASKING, {"player": player}).all()


def relations(connection: Connection, player: str) -> dict[str, Relation]:
    """Those who are asking, then the others. The latest come first."""
    found: dict[str, Relation] = dict.fromkeys(asking(connection, player), "asking")
    for other, blocks, answered in connection.execute(_OWN, {"player": player}).all():
        found[other] = _own(blocks, answered)
    return found


def relation(connection: Connection, player: str, other: str) -> Relation | None:
    """What `other` is to `player`."""
    between = select(ties.c.player, ties.c.blocks).where(_from(player, other) | _from(other, player))
    blocks: dict[str, bool] = dict(connection.execute(between).all())
    wanted = blocks.get(other) is False
    if player not in blocks:
        return "asking" if wanted else None
    return _own(blocks[player], wanted)


def _own(blocks: bool, answered: bool) -> Relation:
    return "blocked" if blocks else "friend" if answered else "asked"


def contacts(connection: Connection, player: str) -> Contacts:
    found = relations(connection, player)
    shown = register.shown(connection, found)
    return Contacts(
        contacts=[Contact(player=shown[other], relation=relation) for other, relation in found.items()]
    )


def require_friends(connection: Connection, pair: Pair) -> None:
    if relation(connection, pair.player, pair.other) != "friend":
        raise Refusal("not_friends", "only a friend can be invited")


def change(connection: Connection, tie: Tie) -> bool:
    """Whether the other player sees a difference."""
    player, other = tie.player.id, tie.other
    identity = register.identity(connection, other)
    # Taking back what is already gone is no fault.
    if other == player or (identity and identity.deleted and tie.change in ("befriend", "block")):
        raise Refusal("no_player", "no other player has that id")
    if identity and identity.engine and tie.change == "befriend":
        raise Refusal("people_only", "an engine has no friends; anyone can invite it")
    register.require_enrolled(connection, tie.player)
    register.revise(connection, player)
    before = relation(connection, other, player)
    mine, theirs = _from(player, other), _from(other, player)
    blocked = connection.scalar(select(ties.c.blocks).where(mine))
    match tie.change:
        case "befriend" | "block":
            blocks = tie.change == "block"
            _check_room(connection, player, other, blocks)
            # A request that was sent into a block is not brought out by lifting it.
            if blocks or blocked:
                connection.execute(delete(ties).where(theirs, ~ties.c.blocks))
            row = {"player": player, "other": other, "blocks": blocks, "at": now()}
            connection.execute(upsert(connection, ties, replace=["blocks"]), row)
        case "part":
            connection.execute(delete(ties).where(mine | theirs, ~ties.c.blocks))
        case "unblock" if blocked:
            connection.execute(delete(ties).where(mine | (theirs & ~ties.c.blocks)))
    return relation(connection, other, player) != before


def _from(player: str, other: str) -> ColumnElement[bool]:
    return (ties.c.player == player) & (ties.c.other == other)


def _check_room(connection: Connection, player: str, other: str, blocks: bool) -> None:
    others = select(func.count()).where(
        ties.c.player == player, ties.c.other != other, ties.c.blocks == blocks
    )
    most, what = (_MOST_BLOCKS, "blocks") if blocks else (_MOST_FRIENDS, "friends and requests")
    if (connection.scalar(others) or 0) >= most:
        raise Refusal("list_full", f"a player has at most {most} {what}")
