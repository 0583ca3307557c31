"""The host's menu: who the chairs are for, and the options."""

from collections import deque
from typing import TypeVar

from pisti_protocol.errors import Refusal
from pisti_protocol.options import ChairKind, Setup
from pisti_table.domain import invitation
from pisti_table.domain.change import Change
from pisti_table.domain.seating import mark_ready
from pisti_table.domain.spec import Spec
from pisti_table.domain.state import Chair, Table

Sitter = TypeVar("Sitter")


def configure(change: Change, others: list[ChairKind], spec: Spec) -> None:
    change.require_phase("choosing", "waiting", "finished")
    table, options = change.table, spec.options
    same_sides = (options.seats, options.partners) == (table.options.seats, table.options.partners)
    _rearrange(table, others)
    if options.private != table.options.private:
        table.lapsed.clear()
        table.begin_period()
        if not options.private:
            _hide_the_past(table)
    table.spec, table.filled, table.new_host = spec, False, False
    invitation.note_setup(change, Setup(others=others, options=options))

    host = dict(table.seated())[table.host]
    if change.actor:
        # They now wait for the people whom they chose to wait for.
        host.by_play_now, host.cards_by, host.moving_since = False, None, None
    mark_ready(change, host)
    if table.game and same_sides:
        change.relist()
        return
    # A result that no longer fits the chairs cannot stay on show.
    table.game = None
    change.enter("waiting")


def _hide_the_past(table: Table) -> None:
    """Strangers are about to be let in."""
    table.game, table.tally, table.removed_in_private = None, {}, list(table.removed)


def _rearrange(table: Table, others: list[ChairKind]) -> None:
    """Everyone keeps their place relative to the host where it is still for a person."""
    old = table.chairs[table.host :] + table.chairs[: table.host]
    kinds, new = ["human", *others], [old[0], *(Chair() for _ in others)]
    displaced = []
    for place, chair in enumerate(old[1:], start=1):
        if place < len(new) and kinds[place] == chair.kind:
            new[place] = chair
        elif chair.occupant:
            displaced.append(chair)
    free = [place for place, chair in enumerate(new) if chair.free and kinds[place] == "human"]
    if len(displaced) > len(free):
        raise Refusal("too_many_people", "more people are seated than that line-up has chairs for")
    for place, chair in zip(free, displaced, strict=False):
        new[place] = chair
    table.host %= len(new)
    table.chairs = [new[(seat - table.host) % len(new)] for seat in range(len(new))]
    for seat, chair in enumerate(table.chairs):
        if chair.free and kinds[(seat - table.host) % len(new)] == "computer":
            _seat_computer(table, seat)


def _seat_computer(table: Table, seat: int) -> None:
    """Each regular has a usual chair, unless they already sit in another."""
    here = {chair.computer for chair in table.chairs}
    table.chairs[seat].computer = next(regular for regular in (seat, *range(4)) if regular not in here)


def may_fill(table: Table, seat: int) -> bool:
    """A line-up is its host's. Guests who chose the table may go on without a host who is away."""
    if seat == table.host or table.spec.drop_in:
        return True
    host, guest = table.chairs[table.host].occupant, table.chairs[seat].occupant
    return bool(host and host.missed and guest and not guest.by_play_now)


def fill(change: Change, seat: int) -> None:
    if not may_fill(change.table, seat):
        raise Refusal("not_host", "only the host can give the empty chairs to computers")
    change.require_phase("waiting", "finished")
    change.table.filled |= not change.table.full
    seat_computers(change.table)
    mark_ready(change, dict(change.table.seated())[seat])
    change.relist()


def seat_computers(table: Table) -> None:
    for seat, chair in enumerate(table.chairs):
        if chair.free:
            _seat_computer(table, seat)


def change_partners(change: Change, wanted: bool) -> None:
    """The chairs change at once, so that everyone sees the pairing that they are asked to play in."""
    change.require_phase("finished")
    table = change.table
    if not table.options.partners:
        raise Refusal("wrong_phase", "this table plays without partners")
    if bool(table.rotations) == wanted:
        return
    if wanted:
        # One computer is as good a partner as another, so swapping those is no new pairing.
        partner, next_partner = (table.chairs[(table.host + place) % 4] for place in (2, 1))
        table.rotations = 2 if partner.kind == next_partner.kind == "computer" else 1
        table.chairs = rotated(table.chairs, table.host, table.rotations)
    else:
        table.chairs, table.rotations = rotated(table.chairs, table.host, -table.rotations), 0
    change.relist()


def rotated(chairs: list[Sitter], host: int, steps: int) -> list[Sitter]:
    """The host stays and the others move up, so three single steps try all three pairings."""
    guests = deque(chairs[:host] + chairs[host + 1 :])
    guests.rotate(steps)
    guests.insert(host, chairs[host])
    return list(guests)
