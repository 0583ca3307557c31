"""What gateways are told of players."""

from collections.abc import Sequence

from sqlalchemy import BindParameter, Connection, bindparam, select

from pisti_club import blocks_and_bans
from pisti_club.clock import DAY, now
from pisti_club.players import register
from pisti_club.players.devices import MOST_DEVICES
from pisti_club.players.tables import devices
from pisti_protocol.internal.calls import Identity, PlayerState

_IDS: BindParameter[str] = bindparam("ids", expanding=True)
_ENDED = (
    select(devices.c.player, devices.c.id, devices.c.renewed_as)
    .where(devices.c.player.in_(_IDS), devices.c.ended, devices.c.seen > bindparam("since"))
    .order_by(devices.c.seen.desc())
)


def of(connection: Connection, identities: Sequence[Identity]) -> list[PlayerState]:
    states = {identity.id: PlayerState(identity=identity) for identity in identities}
    if states:
        asked = {"ids": list(states), "since": now() - DAY}
        for player, unheard in blocks_and_bans.unheard(connection, states).items():
            states[player].blocked = list(unheard)
        for player, device, renewed_as in connection.execute(_ENDED, asked):
            if len(states[player].ended) <= MOST_DEVICES:
                states[player].ended.append(device)
                states[player].renewed |= {device: renewed_as} if renewed_as else {}
    return list(states.values())


def of_player(connection: Connection, player: str) -> PlayerState:
    return of(connection, [register.require(connection, player)])[0]
