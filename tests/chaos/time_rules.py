"""The rules about clocks, and about how soon play goes on."""

from bisect import bisect
from collections import defaultdict
from itertools import pairwise
from math import inf

from pisti_client import my_turn
from tests.chaos.person import CLICK_AGAIN_SECONDS
from tests.chaos.waiting import MOVES, awaited_back, is_halted

FAIR_SECONDS = 5
RESUME_SECONDS = 5
_STILL_WANTED = {
    "reclaim": lambda sight: sight.table.chairs[sight.update.you.seat].held,
    "ready": lambda sight: not sight.table.chairs[sight.update.you.seat].ready,
    # In a break, that click can only be to end it.
    "tea_break": lambda sight: sight.table.tea_break,
}


def timely_attempts(seen):
    """Each attempt that began with enough time on the player's clock, with the view that they had."""
    for diary in seen.evidence.diaries:
        sights = seen.by_reader[diary.player]
        for attempt in diary.attempts:
            view = sights[bisect(sights, attempt.at, key=lambda sight: sight.at) - 1]
            if view.table.clock and view.deadline - attempt.at >= FAIR_SECONDS:
                yield attempt, view


def unfair_takeovers(seen):
    held = defaultdict(int)
    for sight in seen.in_games:
        if sight.table.phase == "playing" and sight.table.chairs[sight.game.deal.turn].held:
            held[sight.turn] = max(held[sight.turn], sight.table.version)
    for attempt, view in timely_attempts(seen):
        stored = seen.evidence.deals.get(attempt.deal)
        if held[view.turn] > view.table.version or (stored and attempt.turn.by_stand_in(stored)):
            left = view.deadline - attempt.at
            yield f"{view.reader} tried with {left:.1f} s left, yet lost {attempt.turn}"

    for sight in seen.in_games:
        clock, moved = sight.table.clock, any(event.type in MOVES for event in sight.update.events)
        if moved and clock and clock.remaining_ms < clock.total_ms:
            yield f"there was no fresh clock for {sight.turn}"

    for diary in seen.evidence.diaries:
        for old, new in pairwise(seen.by_reader[diary.player]):
            if not (old.game and new.game and old.game.id == new.game.id and old.update.you):
                continue
            if old.game.id in diary.walked_off or old.table.phase != "playing":
                continue
            was, now = (sight.table.chairs[old.update.you.seat] for sight in (old, new))
            if now.left and not was.left:
                yield f"{diary.player} was made to leave game {old.game.id}"
            elif (
                now.held and my_turn(old.update) and old.table.clock and old.deadline - new.at >= FAIR_SECONDS
            ):
                yield f"{diary.player} was taken over in game {old.game.id} with time on the clock"


def waits(seen):
    """For each reader and turn: how long after the site could have moved on they saw it do so."""
    due, stops = _when_turns_were_due(seen), _stops(seen)
    for diary in seen.evidence.diaries:
        for visit in diary.visits:
            sights = seen.by_reader[diary.player]
            sights = [s for s in sights if s.table.id == visit.table and visit.start <= s.at <= visit.end]
            if not sights:
                continue
            steps = [sights[0], *(new for old, new in pairwise(sights) if new.turn != old.turn)]
            for step, end in zip(steps, [*(step.at for step in steps[1:]), visit.end], strict=True):
                if step.turn in due:
                    yield step, end - after_faults(max(due[step.turn], visit.start), stops)


def waits_to_go_on(seen):
    """For each click that a halted game waited for: how long after its first repeat it showed no effect."""
    for diary in seen.evidence.diaries:
        sights = seen.by_reader[diary.player]
        for click in (click for click in diary.clicks if click.type in _STILL_WANTED):
            place, wanted = bisect(sights, click.at, key=lambda sight: sight.at), _STILL_WANTED[click.type]
            view = sights[place - 1]
            visits = [v for v in diary.visits if v.table == click.table and v.start <= click.at <= v.end]
            if visits and view.running and view.update.you and wanted(view) and is_halted(seen, view):
                later = (
                    s.at for s in sights[place:] if s.turn != view.turn or not (s.update.you and wanted(s))
                )
                asked = after_faults(click.at, _stops(seen), RESUME_SECONDS + CLICK_AGAIN_SECONDS)
                yield click, view, min(next(later, inf), visits[0].end) - asked - CLICK_AGAIN_SECONDS


def slow_resumptions(seen):
    for sight, seconds in waits(seen):
        if seconds > RESUME_SECONDS:
            yield f"{sight.reader} waited {seconds:.1f} s, faults aside, at {sight.turn}"
    for click, sight, seconds in waits_to_go_on(seen):
        if seconds > RESUME_SECONDS:
            yield f"{sight.reader} waited {seconds:.1f} s after their {click.type} at {sight.turn}"


def _when_turns_were_due(seen):
    """A computer's turn is due once it is shown; a person's once they try, or their clock ends.

    While a game waits none is due, unless someone for whose return it waits is trying to watch it.
    """
    versions, due, going = {}, {}, set()
    for sight in sorted(seen.in_games, key=lambda sight: (sight.table.version, sight.at)):
        table, turn = sight.table, sight.turn
        if table.phase not in ("playing", "between") or versions.get(turn) == table.version:
            continue
        versions[turn], was_going = table.version, turn in going
        going.discard(turn)
        if table.tea_break:
            due[turn] = sight.at + table.tea_break.clock.remaining_ms / 1000
        elif (awaited := awaited_back(seen, sight)) or is_halted(seen, sight):
            visits = (v for player in awaited for v in seen.diaries[player].visits if v.table == table.id)
            due[turn] = min((max(v.start, sight.at) for v in visits if v.end > sight.at), default=inf)
        elif table.clock:
            due[turn] = sight.deadline
        else:
            due[turn] = due[turn] if was_going else sight.at
            going.add(turn)
    for diary in seen.evidence.diaries:
        for attempt in diary.attempts:
            due[attempt.turn] = min(due[attempt.turn], attempt.at)
    return due


def _stops(seen):
    return sorted((fault.start, fault.end) for fault in seen.evidence.faults if fault.may_stop_play)


def after_faults(moment, stops, allowed=RESUME_SECONDS):
    for start, end in stops:
        if start <= moment + allowed:
            moment = max(moment, end)
    return moment
