"""How a seated person behaves, from sitting down to getting up."""

import asyncio
import time
from contextlib import suppress

from pisti_client import my_turn
from pisti_protocol.base import new_id
from pisti_protocol.from_browser import ChangePartners, Fill, Leave, Ready, Reclaim, Say, TeaBreak
from tests.chaos.person import TableGoneError
from tests.chaos.plans import plan_for, turns_made
from tests.chaos.turns import Due, turn_of

LAST_MOMENT = 5.15
"""The seconds left on the clock when a slow thinker starts trying."""
# Chances at each turn.
THINKS_LONG, DOZES, LEAVES, CLOSES_TAB, CHATS = 0.05, 0.008, 0.006, 0.006, 0.03
DOZES_AT_A_CLAIM = 0.06
FILLS_EARLY, LINGERS, DAWDLES = 0.2, 0.3, 0.3


async def stay(person, evening):
    """Play at the watched table until the seat is lost, or a game has ended and no other is wanted.

    True if they left in mid-game, to sit elsewhere.
    """
    plans, lingered = {}, set()
    with suppress(TableGoneError):
        while (view := person.view).you:
            table = view.table
            if table.phase in ("playing", "between"):
                if table.game.id not in plans:
                    plans[table.game.id] = plan_for(person, table)
                plan = plans[table.game.id]
                if not plan or _in_a_hurry(person, evening) or turns_made(table) < plan.turn:
                    await _go_on(person, view, evening)
                elif plan.offline:
                    plans[table.game.id] = None
                    # With no clock, a stand-in takes longer to come.
                    seconds = evening.offline_seconds * (1 if table.options.clock else 1.5)
                    await _step_out(person, table, evening.pause(seconds))
                elif plan.tea:
                    plans[table.game.id] = None
                    await _drink_tea(person, table, evening)
                elif plan.back is None:
                    await leave(person)
                    return True
                else:
                    plans[table.game.id] = None
                    await _stay_away(person, table, plan, evening)
            elif evening.closing or table.phase == "choosing":
                if _chair(view).ready:
                    await leave(person)
                break
            elif _chair(view).ready:
                await _wait_for_company(person, table)
            elif table.phase == "waiting":
                await _agree(person, table)
            elif person.steady:
                break
            elif table.drop_in and table.game.id not in lingered and person.random.random() < LINGERS:
                # Whoever wants cards meanwhile must get them: a newcomer here, and the others elsewhere.
                lingered.add(table.game.id)
                await evening.pause(person.random.uniform(2, 10))
            elif person.random.random() < (0.7 if table.drop_in else 0.5) and (
                evening.early or not table.options.target
            ):
                await _ask_for_rematch(person, table)
            else:
                break
    return False


async def leave(person):
    with suppress(TableGoneError):
        # Play now may move them to another table meanwhile.
        while person.table and person.view.you and not _chair(person.view).left:
            await _press_leave(person, person.view.table.id, person.view.you.occupancy)
        if person.table and person.view.you:
            person.diary.walked_off.add(person.view.table.game.id)


async def _press_leave(person, table, occupancy):
    await person.insist(
        Leave(table=table, occupancy=occupancy), lambda v: not v.you or _chair(v).left or v.table.id != table
    )


def vacant_seats(table):
    return [seat for seat, chair in enumerate(table.chairs) if chair.replaceable and chair.player]


def _chair(view):
    return view.table.chairs[view.you.seat]


def _in_a_hurry(person, evening):
    """The steady keep to their plans, so that every run has them."""
    return evening.closing and not person.steady


def _is_over(view, table):
    """For this reader, the game that was running at `table`."""
    game = view.table.game
    return not (view.you and game and game.id == table.game.id) or game.result


def _waits_for_me(view):
    table, chair = view.table, _chair(view)
    if table.phase == "between":
        return not table.clock
    return (table.stands and not chair.left) if chair.held else (my_turn(view) and not table.options.clock)


async def _stay_away(person, table, plan, evening):
    def time_to_return(view):
        return _is_over(view, table) or turns_made(view.table) >= plan.back or _in_a_hurry(person, evening)

    person.diary.walked_off.add(table.game.id)
    if plan.presses_leave:
        await leave(person)
    while not await person.until(lambda v: time_to_return(v) or _waits_for_me(v), 0.5):
        pass
    if not time_to_return(person.view):
        await evening.pause(person.random.uniform(0.2, 1) * evening.offline_seconds)
        # Or else a card takes the seat back, if it is their turn.
        if person.random.random() < 0.5:
            await _reclaim(person, table)


async def _reclaim(person, table):
    await person.insist(Reclaim(table=table.id), lambda v: not v.you or not _chair(v).held)


async def _drink_tea(person, table, evening):
    """Some breaks are ended, and some run out."""

    def has_break(view):
        return not _is_over(view, table) and view.table.tea_break

    def cannot_call(view):
        return _is_over(view, table) or _chair(view).left

    await person.insist(TeaBreak(table=table.id, on=True), lambda v: cannot_call(v) or has_break(v))
    await person.until(lambda v: not has_break(v), person.random.uniform(0.2, 1.2) * evening.offline_seconds)
    await person.insist(TeaBreak(table=table.id, on=False), lambda v: cannot_call(v) or not has_break(v))


async def _wait_for_company(person, table):
    moved_on = await person.until(
        lambda v: not v.you or v.table.phase != table.phase or not _chair(v).ready, 3
    )
    if moved_on or not (you := person.view.you):
        return
    # Most wait for the countdown. The others try it even at a host's table, which must refuse.
    if person.random.random() < FILLS_EARLY if person.view.table.countdown else you.may_fill:
        await person.click(Fill(table=table.id))


async def _agree(person, table):
    await person.insist(
        Ready(table=table.id), lambda v: not v.you or _chair(v).ready or v.table.phase != "waiting"
    )


async def _ask_for_rematch(person, table):
    await asyncio.sleep(person.random.random())
    if table.options.partners and person.random.random() < 0.1:
        await person.client.send(ChangePartners(table=table.id, change=True))
    await say_ready(person, table)


async def say_ready(person, table):
    deal = table.game.deal.id
    await person.insist(
        Ready(table=table.id, deal=deal),
        lambda v: not v.you or _chair(v).ready or turn_of(v) != Due(deal, 48),
    )


async def _go_on(person, view, evening):
    if view.table.phase == "between":
        if not evening.closing and not _chair(view).held:
            # A newcomer can only sit down while the score sheet is on show.
            await person.until(lambda v: v.table.phase != "between" or not vacant_seats(v.table), 3)
        if not view.table.clock and (person.steady or person.random.random() < DAWDLES):
            await evening.pause(person.random.random() * evening.offline_seconds)
        await say_ready(person, view.table)
        await person.until(lambda v: not v.you or turn_of(v) != turn_of(view))
    elif my_turn(view):
        await _take_turn(person, view, evening)
    elif _chair(view).held:
        await _reclaim(person, view.table)
    else:
        await person.until(lambda v: not v.you or my_turn(v) or _chair(v).held or v.table.phase != "playing")


async def _take_turn(person, view, evening):
    turn, table = turn_of(view), view.table

    def sometimes(chance):
        return not (evening.closing or person.steady) and person.random.random() < chance

    def over(view):
        return turn_of(view) != turn

    if sometimes(CHATS):
        await person.client.send(Say(room=table.id, id=new_id(), text="kolay gelsin"))
    if sometimes(DOZES_AT_A_CLAIM if turn.answer else DOZES):
        # The game may wait for them, so they wake by themselves.
        await person.until(lambda v: over(v) or evening.closing, evening.offline_seconds)
    elif (leaves := sometimes(LEAVES)) or sometimes(CLOSES_TAB):
        await _step_out(person, table, asyncio.sleep(person.random.uniform(0.5, 5)), leaves)
        return
    elif sometimes(THINKS_LONG) and table.clock:
        # A clock that is restarted meanwhile does not make them wait longer.
        shown_for = time.monotonic() - person.view_arrived
        await person.until(over, table.clock.remaining_ms / 1000 - shown_for - LAST_MOMENT)
    elif not evening.closing:
        await person.until(over, evening.think_seconds * person.random.expovariate(1))
    if not over(person.view) and my_turn(person.view):
        await person.play()


async def _step_out(person, table, absence, leaves=False):
    key = person.view.you.invite and person.view.you.invite.key
    person.diary.walked_off.add(table.game.id)
    if leaves:
        await leave(person)
    await person.close_tab()
    await absence
    await person.watch(table.id, key)
