"""Bringing a guest along to the account that their device has signed in to."""

from typing import NamedTuple

from sqlalchemy import Connection

from pisti_club.archive import games
from pisti_club.players import devices, register
from pisti_club.players.player_data import Departure, PlayerData
from pisti_protocol.accounts import GuestOffer
from pisti_protocol.internal.to_club import Credential, Device, SettleGuest
from pisti_protocol.players import Player


class FormerGuest(NamedTuple):
    offer: GuestOffer
    has_any: bool
    """In the club. Without that they may still have a seat."""


def former(connection: Connection, data: PlayerData, credential: Credential) -> FormerGuest | None:
    if not (guest := _guest_of(connection, credential)):
        return None
    offer = GuestOffer(player=guest, games=games.count(connection, guest.id))
    return FormerGuest(offer, data.has_any(connection, guest.id))


def settle(connection: Connection, data: PlayerData, ask: SettleGuest) -> Departure | None:
    """Returns the guest, now deleted, if it was brought along."""
    heir = devices.require(connection, ask.credential).identity.id
    guest = _guest_of(connection, ask.credential)
    devices.forget_guest(connection, ask.credential)
    if not (guest and ask.bring):
        return None
    register.revise(connection, heir)
    return data.hand_over(connection, guest.id, heir)


def _guest_of(connection: Connection, credential: Credential) -> Player | None:
    """None unless that guest is still one, and has not ended this device from another."""
    device = devices.find(connection, credential.identity.id, credential.device)
    guest = register.identity(connection, device.guest) if device and device.guest else None
    if not (device and guest) or guest.deleted or guest.account:
        return None
    if device.guest_device and devices.is_ended(
        connection, Device(player=guest.id, device=device.guest_device)
    ):
        return None
    return guest.player
