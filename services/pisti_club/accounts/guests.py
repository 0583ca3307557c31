"""Bringing a guest's games along to the account that their device has signed in to."""

from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, exists, func, or_, select, update

from pisti_club.archive import totals
from pisti_club.db import schema
from pisti_club.db.schema import (
    accounts,
    daily_entries,
    devices,
    entrants,
    events,
    invitations,
    performances,
    players,
    puzzles,
    stints,
)
from pisti_club.events import merging
from pisti_club.friends import ties
from pisti_club.players import erasure, register
from pisti_club.players.devices import require
from pisti_protocol.accounts import GuestOffer
from pisti_protocol.internal.calls import Standing
from pisti_protocol.internal.to_club import Credential, SettleGuest


def offer(connection: Connection, credential: Credential) -> GuestOffer | None:
    """None unless that guest is still one, and has something to bring."""
    guest = connection.scalar(select(devices.c.guest).where(*_this(credential)))
    if not guest or connection.scalar(select(exists().where(accounts.c.player == guest))):
        return None
    player = register.named(connection, [guest]).get(guest)
    games = (
        connection.scalar(select(func.count(stints.c.game.distinct())).where(stints.c.player == guest)) or 0
    )
    has_rows = or_(
        exists().where(events.c.organiser == guest),
        *(
            exists().where(table.c.player == guest)
            for table in (schema.totals, puzzles, daily_entries, entrants)
        ),
    )
    if player and (games or connection.scalar(select(has_rows)) or ties.relations(connection, guest)):
        return GuestOffer(player=player, games=games)
    return None


def settle(connection: Connection, ask: SettleGuest) -> Standing | None:
    """Returns the guest, now deleted, if it was brought along."""
    heir = ask.credential.standing.player
    register.revise(connection, heir)
    offered = offer(connection, require(connection, ask.credential))
    connection.execute(update(devices).where(*_this(ask.credential)).values(guest=None))
    if not (offered and ask.bring):
        return None
    guest = offered.player.id
    # First, as it waits for any result of the guest's that is being stored. Later ones go to the heir.
    connection.execute(update(players).where(players.c.id == guest).values(heir=heir.id))
    connection.execute(update(stints).where(stints.c.player == guest).values(player=heir.id))
    connection.execute(update(invitations).where(invitations.c.host == guest).values(host=heir.id))
    totals.add(connection, ((heir.id, counts) for counts in totals.of_player(connection, guest)))
    connection.execute(update(performances).where(performances.c.player == guest).values(player=heir.id))
    _hand_over(connection, puzzles.c.id, guest, heir.id)
    _hand_over(connection, daily_entries.c.day, guest, heir.id)
    merging.hand_over(connection, guest, heir.id)
    ties.hand_over(connection, guest, heir.id)
    return erasure.forget(connection, guest)


def _hand_over(connection: Connection, key: Column[Any], guest: str, heir: str) -> None:
    """Where both have a row with this key the heir's stays, so that nobody gets a second go."""
    table, theirs = key.table, key.table.alias()
    taken = select(theirs.c[key.name]).where(theirs.c.player == heir)
    connection.execute(update(table).where(table.c.player == guest, key.not_in(taken)).values(player=heir))


def _this(credential: Credential) -> tuple[ColumnElement[bool], ...]:
    return devices.c.player == credential.standing.id, devices.c.id == credential.device
