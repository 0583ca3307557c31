"""The one way in which a table changes."""

from collections.abc import Callable

from pisti_table.domain import agreement, dealing, moves, outcomes, pausing, play_now, result
from pisti_table.domain.change import Change
from pisti_table.domain.presence import Attendance, take_attendance, wait_for_host

Step = Callable[[Change], object]


def take_step(change: Change, step: Step, attendance: Attendance | None) -> None:
    """Note who is here, if that is news; do `step`; then do all that follows from it.

    The table is edited in place, so after a refusal it must be thrown away.
    """
    table, stood = change.table, change.table.stands
    if attendance:
        take_attendance(change, attendance)
        outcomes.note_absences(change)
    terms = agreement.terms_of(table)
    step(change)
    outcomes.note_absences(change)
    if table.game and table.phase == "playing" and table.game.deal.over:
        dealing.end_deal(change, table.game)
    if change.closed:
        result.cut_short(change, "abandoned")
    elif change.must_store:
        if terms:
            agreement.ask_again(change, terms)
        wait_for_host(change)
        if table.spec.drop_in and not table.in_game:
            play_now.go_on_if_ready(change)
        else:
            dealing.go_on_if_ready(change)
        if stood and not table.stands:
            table.clock.since = change.now
        pausing.end_needless_pause(change)
        moves.think_only_for_company(change)
    table.version += change.must_show
