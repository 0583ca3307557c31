"""Who is connected, and making up for the site's own outages."""

from dataclasses import dataclass

from pisti_protocol.internal.calls import Identity
from pisti_table.domain.change import Change
from pisti_table.domain.clocks import wait_length
from pisti_table.domain.names import rename
from pisti_table.domain.seating import EXPECTED_MS


@dataclass(frozen=True, slots=True)
class Attendance:
    """What the gateways' pulses say about a table."""

    present: frozenset[str]
    silent: bool
    """No gateway is being heard, so no clock may run out."""
    mended: int
    """When the pulses last came back after such a silence."""
    lost: int
    """When any gateway was last given up. Whoever is on no other gateway may have been on that one."""
    cut: dict[str, int]
    """By player: when the gateway that they were on was last given up for lost."""

    def outage_end(self, player: str) -> int:
        return max(self.mended, self.cut.get(player, 0), 0 if player in self.present else self.lost)


def take_attendance(change: Change, attendance: Attendance) -> None:
    table, change.clocks_stopped = change.table, attendance.silent
    for _, occupant in table.seated():
        here = occupant.player.id in attendance.present
        if occupant.expected_until is not None and (here or occupant.expected_until <= change.now):
            occupant.expected_until = None
            change.store()
        here = here or occupant.expected_until is not None
        if here != (occupant.away_since is None):
            occupant.away_since, occupant.missed = None if here else change.now, False
            change.relist()
            if (
                (chair := table.chair_in_turn)
                and chair.occupant is occupant
                and not table.has_clock_for(occupant)
            ):
                # Their turn has a clock only while they are away.
                table.clock.since = change.now
        if occupant.away_since is not None:
            occupant.away_since = max(occupant.away_since, attendance.outage_end(occupant.player.id))

    in_turn = table.chair_in_turn
    waited_for = [o for _, o in table.seated() if in_turn is None or in_turn.occupant is o]
    outage_end = max((attendance.outage_end(occupant.player.id) for occupant in waited_for), default=0)
    if outage_end > table.clock.since and wait_length(table, change.timing) is not None:
        table.clock.since = outage_end
        change.show()


def wait_for_host(change: Change) -> None:
    """Friends' game does not start behind the back of a host who has gone to send the link."""
    table = change.table
    if not (host := table.inviting_host):
        return
    away = host.away_since is not None and change.actor != host.player.id
    if away and table.full and table.all_ready:
        host.ready, host.sent_for, table.clock.since = False, True, change.now
        change.show()
    elif host.away_since is None and host.sent_for:
        # They had agreed to this game, so coming back is answer enough.
        host.ready, host.sent_for = host.ready or not host.changed, False
        change.show()


def arrive(change: Change, viewer: Identity) -> None:
    """Someone starts to watch. If they are seated, the others need not wait for a pulse to see them."""
    rename(change, viewer)
    if (found := change.table.find(viewer.id)) and (occupant := found[1]).away_since is not None:
        occupant.away_since, occupant.expected_until = None, change.now + EXPECTED_MS
        occupant.missed = False
        change.relist()
