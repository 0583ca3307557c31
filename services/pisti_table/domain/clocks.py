"""Every wait at a table: when it ends, and what happens then."""

from collections.abc import Callable, Iterator
from functools import partial

from pisti_table.domain.change import Change, ms
from pisti_table.domain.dealing import next_deal
from pisti_table.domain.moves import BRISK_MS, ask_computer, take_over
from pisti_table.domain.pausing import resume
from pisti_table.domain.play_now import countdown_end, end_countdown
from pisti_table.domain.seating import unseat
from pisti_table.domain.state import Occupant, Table
from pisti_table.domain.timing import Timing

Deadline = tuple[int, Callable[[Change], None]]
_RELOAD_MS = 10_000
# Long enough for a word from another page to bring someone back.
_ANSWER_FROM_AWAY_MS = 20_000


def wait_length(table: Table, timing: Timing) -> int | None:
    """Milliseconds from `table.clock.since`, or None if no clock runs."""
    match table.phase:
        case "playing":
            chair = table.chair_in_turn
            if chair and chair.occupant and not chair.occupant.held and table.spec.timed and not table.stands:
                return _turn_length(table, chair.occupant, timing)
        case "choosing":
            return ms(timing.menu_seconds)
        case "between" if (table.options.clock or _only_engines_awaited(table)) and not table.stands:
            return ms(timing.score_sheet_seconds)
        case "waiting" | "finished" if not table.spec.drop_in:
            holding_up = table.phase == "finished" or table.full
            if holding_up and {occupant.ready for _, occupant in table.seated()} == {True, False}:
                return ms(timing.away_seconds)
    return None


def _turn_length(table: Table, occupant: Occupant, timing: Timing) -> int | None:
    if table.has_clock_for(occupant):
        length = ms(table.options.turn_seconds or timing.turn_seconds)
        return min(length, BRISK_MS) if occupant.hurried else length
    # Or a flat battery would hold the others up for ever.
    return None if occupant.away_since is None else ms(timing.away_seconds)


def _only_engines_awaited(table: Table) -> bool:
    """One that never says it is ready must not hold a score sheet for ever."""
    present = [occupant for _, occupant in table.people() if occupant.ready or not occupant.absent]
    return bool(present) and all(occupant.ready for occupant in present)


def next_deadline(table: Table, timing: Timing) -> int | None:
    times = [time for time, _ in _deadlines(table, timing)]
    for chair in table.chairs:
        if (occupant := chair.occupant) and occupant.expected_until is not None and not occupant.gone:
            times.append(occupant.expected_until)
    return min(times) if times else None


def fire_due(change: Change) -> None:
    """Fire the earliest deadline if it has passed. Any others come due again at once."""
    # Storing also puts the table's next deadline in place of the worker's claim.
    change.store()
    due = [deadline for deadline in _deadlines(change.table, change.timing) if deadline[0] <= change.now]
    if due and not change.clocks_stopped:
        _, fire = min(due, key=lambda deadline: deadline[0])
        fire(change)


def _deadlines(table: Table, timing: Timing) -> Iterator[Deadline]:
    if table.clock.paused_since is not None:
        yield table.clock.paused_since + ms(timing.pause_seconds), resume
    elif (length := wait_length(table, timing)) is not None:
        yield table.clock.since + length, _end_wait
    if table.clock.ask_computer_at is not None:
        yield table.clock.ask_computer_at, ask_computer
    if (cards_by := countdown_end(table)) is not None:
        yield cards_by, end_countdown
    for chair in table.chairs:
        if chair.occupant and chair.occupant.away_since is not None:
            yield from _absence_deadlines(table, timing)
            break


def _absence_deadlines(table: Table, timing: Timing) -> Iterator[Deadline]:
    if table.spec.reserved and table.in_game:
        return
    away = {seat: occupant.away_since for seat, occupant in table.seated()}
    since = [occupant.away_since for _, occupant in table.people() if occupant.away_since is not None]
    inviting = table.inviting_host
    if since and table.deserted and table.clock.paused_since is None and not inviting:
        kept = timing.resume_seconds if table.in_game and table.only_person else timing.abandon_seconds
        yield max(since) + ms(kept), Change.close
    if not table.in_game:
        # The end of a game starts the grace anew, so that whoever comes back can see the result.
        earliest = table.phase_since if table.phase == "finished" else 0
        for seat, time in away.items():
            if inviting and seat == table.host:
                if time is not None and not _is_asked(table, inviting, timing):
                    yield time + _host_away_ms(timing), partial(unseat, seat=seat, cause="away")
            elif time is not None:
                yield (
                    max(time, earliest) + ms(timing.away_seconds),
                    partial(unseat, seat=seat, cause="away"),
                )
    host = table.chairs[table.host].occupant
    if not (table.in_game or table.deserted) and host and host.away_since is not None and not host.missed:
        yield host.away_since + _RELOAD_MS, _miss_host
    if not (table.in_game or table.deserted) and table.full:
        awaited = any(occupant.ready for _, occupant in table.seated())
        for seat, occupant in table.seated():
            # After a game a guest may take longer, since the host can remove them.
            hurried = table.phase == "waiting" or (seat == table.host and awaited)
            if occupant is inviting and not _is_passed_over(occupant):
                continue
            if hurried and occupant.away_since is not None and not occupant.ready:
                asked = max(occupant.away_since, table.clock.since)
                yield asked + _ANSWER_FROM_AWAY_MS, partial(unseat, seat=seat, cause="away")


def hosts_chair(table: Table, timing: Timing, now: int) -> tuple[int, int] | None:
    """For how much longer an inviting host's chair is kept, and out of how long."""
    if not (host := table.inviting_host) or _is_passed_over(host):
        return None
    since, length = host.away_since, _host_away_ms(timing)
    if since is not None and _is_asked(table, host, timing):
        since, length = table.clock.since, ms(timing.away_seconds)
    return length if since is None else max(0, since + length - now), length


def _host_away_ms(timing: Timing) -> int:
    return ms(max(timing.host_away_seconds, timing.away_seconds))


def _is_asked(table: Table, host: Occupant, timing: Timing) -> bool:
    """Everyone has come, so the table's own clock says how long they wait for the host."""
    return not host.ready and wait_length(table, timing) is not None


def _is_passed_over(host: Occupant) -> bool:
    """The guests have given the empty chairs to computers, to go on without them."""
    return "line_up" in host.changed


def _miss_host(change: Change) -> None:
    dict(change.table.seated())[change.table.host].missed = True
    change.show()


def _end_wait(change: Change) -> None:
    table = change.table
    if table.phase == "between":
        next_deal(change)
    elif table.phase == "playing":
        for seat, chair in enumerate(table.chairs):
            # One turn's wait does for all who have yet to claim their chairs.
            if (occupant := chair.occupant) and (chair is table.chair_in_turn or occupant.gone):
                occupant.slow_turns += table.spec.reserved and not occupant.held
                take_over(change, seat, occupant, "timeout")
    else:
        for seat, occupant in list(table.seated()):
            if table.phase == "choosing" or not occupant.ready:
                unseat(change, seat, "slow")
