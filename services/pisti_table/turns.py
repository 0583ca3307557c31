"""Whose turn it is, and whether a person or a computer takes it."""

from typing import Literal

from pisti_protocol.advice import Level
from pisti_protocol.base import new_id
from pisti_protocol.views import Reclaimed, TakenOver
from pisti_table.change import Change, ms
from pisti_table.state import Chair, Occupant, Table

_COMPUTER_PATIENCE_MS = 1500


def chair_in_turn(table: Table) -> Chair | None:
    return table.chairs[table.game.deal.turn] if table.game and table.phase == "playing" else None


def start_turn(change: Change, pace: float = 1) -> None:
    table = change.table
    table.wait_since, table.wait_renewed, table.ask_computer_at = change.now, False, None
    chair = chair_in_turn(table)
    if chair and chair.computer_plays:
        ask_computer(change, ms(change.settings.bot_delay_seconds * pace))


def ask_computer(change: Change, delay_ms: int = 0) -> None:
    change.computer_delay_ms = delay_ms
    change.table.ask_computer_at = change.now + delay_ms + _COMPUTER_PATIENCE_MS


def computer_level(table: Table) -> Level:
    return table.options.level if any(chair.kind == "computer" for chair in table.chairs) else "medium"


def take_over(change: Change, seat: int, occupant: Occupant, cause: Literal["timeout", "left"]) -> None:
    if occupant.held:
        return
    occupant.held = True
    change.relist(TakenOver(seat=seat, cause=cause))
    if chair_in_turn(change.table) is change.table.chairs[seat]:
        change.timed_out = True
        ask_computer(change)


def hand_back(change: Change, seat: int, occupant: Occupant) -> None:
    if not occupant.held:
        return
    table = change.table
    if occupant.left:
        # Voids any request to leave that is still on its way.
        occupant.occupancy = new_id()
    occupant.held = occupant.left = False
    occupant.deals_missed = 0
    change.relist(Reclaimed(seat=seat))
    if chair_in_turn(table) is table.chairs[seat]:
        table.ask_computer_at = None
        # Once a turn, or leaving and returning could hold the table up for ever.
        if not table.wait_renewed:
            table.wait_since, table.wait_renewed = change.now, True
