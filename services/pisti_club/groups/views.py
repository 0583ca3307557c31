"""A group as its readers see it. A gateway adds who is at its tables."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import Connection, case, func, select

from pisti_club import blocks_and_bans
from pisti_club.groups import invitations, records, seasons
from pisti_club.groups.members import CURRENT
from pisti_club.groups.records import GROUPS, StoredGroup
from pisti_club.groups.tables import groups, members
from pisti_club.invitations.tables import invitations as all_invitations
from pisti_club.players import register
from pisti_club.players.tables import players
from pisti_club.tournaments.store import TOURNAMENTS, UNFINISHED
from pisti_club.tournaments.tables import tournaments
from pisti_club.tournaments.views import summary_of
from pisti_protocol.groups import Group, Member, Members, OwnGroup, OwnGroups, PinnedNotice
from pisti_protocol.internal.to_club_groups import AboutGroup, Listed, Shown
from pisti_protocol.players import Player

_COMING = 5


def of_member(connection: Connection, player: str) -> Listed:
    theirs = select(members.c.group_id).where(members.c.player == player, CURRENT)
    found = GROUPS.all(
        connection, GROUPS.select.where(groups.c.id.in_(theirs)).order_by(groups.c.played_at.desc())
    )
    if not found:
        return Listed(own=OwnGroups(groups=[]), keys={}, apart=set())
    keys = defaultdict[str, dict[str, str]](dict)
    tables = select(*all_invitations.c["group_id", "id", "key"]).where(all_invitations.c.group_id.in_(theirs))
    for group, table, key in connection.execute(tables.order_by(all_invitations.c.used_at)):
        keys[group][table] = key
    apart = blocks_and_bans.apart_from(connection, player)
    return Listed(own=OwnGroups(groups=_outlines(connection, found, player)), keys=keys, apart=apart)


def show(connection: Connection, ask: AboutGroup) -> Shown:
    group, role = records.admit(connection, ask)
    tables, (named_by, notice_by) = (
        invitations.of_group(connection, group.id),
        records.writers(connection, group),
    )
    named = register.shown(connection, {named_by, notice_by})
    notice = records.shown_notice(connection, group)
    view = Group(
        **vars(_outlines(connection, [group], ask.reader)[0]),
        role=role,
        key=group.key,
        named_by=named[named_by],
        notice=PinnedNotice(text=notice, by=named[notice_by]) if notice else None,
        setup=tables[0].setup,
        zone=group.zone,
        season=group.season,
        past_seasons=seasons.past(connection, group),
    )
    keys = {group.id: {table.id: table.key for table in tables}}
    return Shown(group=view, keys=keys, apart=blocks_and_bans.apart_from(connection, ask.reader))


def members_of(connection: Connection, ask: AboutGroup) -> Members:
    """The banned are hidden, except from keepers, who may want to remove them."""
    group, role = records.admit(connection, ask)
    place = case({"founder": 0, "keeper": 1, "member": 2}, value=members.c.role, else_=3)
    query = (
        select(members.c.role, *players.c["id", "name", "portrait", "verified"])
        .join(players, players.c.id == members.c.player)
        .where(members.c.group_id == group.id)
        .order_by(place, members.c.since)
    )
    if role not in records.KEEPERS:
        query = query.where(CURRENT, blocks_and_bans.not_banned(members.c.player))
    return Members(
        members=[
            Member(role=their_role, player=Player(id=who, name=name, portrait=portrait, verified=verified))
            for their_role, who, name, portrait, verified in connection.execute(query).all()
        ]
    )


def _outlines(connection: Connection, found: Sequence[StoredGroup], reader: str | None) -> list[OwnGroup]:
    """The members are counted as `members_of` lists them for this reader."""
    ids = [group.id for group in found]
    own = members.alias()
    kept = select(own.c.group_id).where(own.c.player == reader, own.c.role.in_(records.KEEPERS))
    listed = blocks_and_bans.not_banned(members.c.player) | members.c.group_id.in_(kept)
    sizes = select(members.c.group_id, func.count()).where(members.c.group_id.in_(ids), CURRENT, listed)
    counts = dict(connection.execute(sizes.group_by(members.c.group_id)).all())
    coming = TOURNAMENTS.select.where(tournaments.c.group_id.in_(ids), UNFINISHED)
    events = TOURNAMENTS.all(
        connection, coming.order_by(tournaments.c.starts_at.nulls_last(), tournaments.c.at)
    )
    return [
        OwnGroup(
            id=group.id,
            name=group.name,
            members=counts.get(group.id, 0),
            tables=[],
            events=[summary_of(event) for event in events if event.plan.group == group.id][:_COMING],
        )
        for group in found
    ]
