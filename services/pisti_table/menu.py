"""The host's menu: who the chairs are for, and the options."""

from pisti_protocol.base import new_key
from pisti_protocol.errors import Refusal
from pisti_protocol.options import Setup
from pisti_protocol.text import new_code
from pisti_protocol.views import Invite
from pisti_table.chairs import mark_ready
from pisti_table.change import Change
from pisti_table.state import Chair, Table

_CODE_LENGTH = 8


def configure(change: Change, setup: Setup) -> None:
    change.require_phase("choosing", "waiting", "finished")
    table, options = change.table, setup.options
    same_sides = (options.seats, options.partners) == (table.options.seats, table.options.partners)
    _rearrange(table, setup)
    table.options = options
    if not options.private:
        table.invite = None
    elif not table.invite:
        table.invite = Invite(key=new_key(), code=new_code(_CODE_LENGTH))

    if table.phase == "finished" and same_sides:
        mark_ready(change, dict(table.seated())[table.host])
        change.relist()
        return
    # A result that no longer fits the chairs cannot stay on show.
    table.game, table.change_partners, table.guided = None, False, table.guided and table.phase == "choosing"
    for _, occupant in table.seated():
        occupant.ready = True
    change.enter("waiting")


def _rearrange(table: Table, setup: Setup) -> None:
    """Everyone keeps their place relative to the host where it is still for a person."""
    old = table.chairs[table.host :] + table.chairs[: table.host]
    new = [old[0], *(Chair(kind=kind) for kind in setup.others)]
    displaced = []
    for place, chair in enumerate(old[1:], start=1):
        if place < len(new) and new[place].kind == chair.kind:
            new[place] = chair
        elif chair.occupant:
            displaced.append(chair)
    free = [place for place, chair in enumerate(new) if chair.free]
    if len(displaced) > len(free):
        raise Refusal("too_many_people", "more people are seated than that line-up has chairs for")
    for place, chair in zip(free, displaced, strict=False):
        new[place] = chair
    table.host %= len(new)
    table.chairs = [new[(seat - table.host) % len(new)] for seat in range(len(new))]


def may_fill(table: Table, seat: int) -> bool:
    occupant = table.chairs[seat].occupant
    return seat == table.host or bool(occupant and occupant.by_play_now and not table.options.private)


def fill(change: Change, seat: int) -> None:
    if not may_fill(change.table, seat):
        raise Refusal("not_host", "only the host can give the empty chairs to computers")
    change.require_phase("waiting", "finished")
    for chair in change.table.chairs:
        if chair.free:
            chair.kind = "computer"
    mark_ready(change, dict(change.table.seated())[seat])
    change.relist()


def change_partners(change: Change, seat: int, wanted: bool) -> None:
    change.require_phase("finished")
    table = change.table
    if not table.options.partners:
        raise Refusal("wrong_phase", "this table plays without partners")
    if table.change_partners != wanted:
        table.change_partners = wanted
        for other, occupant in table.seated():
            occupant.ready = occupant.ready and other == seat
        table.wait_since = change.now
        change.relist()
