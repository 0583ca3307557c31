"""Stopping a game's clock: a lone player's pause, and friends' tea break."""

from pisti_protocol.errors import Refusal
from pisti_table.domain.change import Change

_TABS_REMEMBERED = 8


def pause(change: Change, tab: str) -> None:
    change.require_phase("playing", "between")
    change.require_alone(change.actor)
    if change.table.spec.reserved:
        raise Refusal("not_alone", "other tables are waiting for this one")
    clock = change.table.clock
    if tab not in clock.paused_by:
        clock.paused_by = [*clock.paused_by, tab][-_TABS_REMEMBERED:]
    _stop_clock(change)


def unpause(change: Change, tab: str) -> None:
    clock = change.table.clock
    clock.paused_by = [other for other in clock.paused_by if other != tab]
    if not clock.paused_by:
        end_pause(change)


def end_pause(change: Change) -> None:
    """Not a tea break, or one quick friend or an engine would end it for all."""
    if change.table.clock.tea_break_by is None:
        resume(change)


def tea_break(change: Change, seat: int, on: bool) -> None:
    table = change.table
    if change.actor not in table.staying():
        raise Refusal("not_seated", "you have left this game")
    if not on:
        if table.clock.tea_break_by is not None:
            resume(change)
        return
    change.require_phase("playing", "between")
    if table.spec.sealed or not table.options.private:
        raise Refusal("wrong_phase", "a tea break is only for a private table of friends")
    if table.clock.tea_break_by is None:
        table.clock.tea_break_by = seat
        _stop_clock(change)
        change.show()


def _stop_clock(change: Change) -> None:
    if change.table.clock.paused_since is None:
        change.table.clock.paused_since = change.now
        change.show()


def resume(change: Change) -> None:
    table, clock = change.table, change.table.clock
    if clock.paused_since is not None:
        clock.since += change.now - max(clock.paused_since, clock.since)
        clock.paused_since, clock.paused_by, clock.tea_break_by = None, [], None
        # Whoever was reading elsewhere, or making tea, was not away.
        for _, occupant in table.seated():
            if occupant.away_since is not None and not occupant.left:
                occupant.away_since = change.now
        change.show()


def end_needless_pause(change: Change) -> None:
    table = change.table
    if table.clock.paused_since is None:
        return
    if not (table.in_game and table.staying()):
        resume(change)
    elif len(table.staying()) > 1:
        end_pause(change)
