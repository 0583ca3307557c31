"""Play now's promise of cards. If a table cannot keep it, the lobby moves its people to one that can."""

from pisti_protocol.internal.to_lobby import Prospect
from pisti_table.domain.change import Change
from pisti_table.domain.dealing import start_game
from pisti_table.domain.menu import seat_computers
from pisti_table.domain.seating import unseat
from pisti_table.domain.state import Table

# Without a word from the lobby, a half-empty table plays on by itself.
_MERGING_MS = 3000
# How long a table waits for a move that the lobby has begun.
_MOVING_MS = 15_000


def countdown_end(table: Table) -> int | None:
    if table.in_game:
        return None
    return min((o.cards_by for _, o in table.seated() if o.cards_by is not None), default=None)


def end_countdown(change: Change) -> None:
    table = change.table
    if table.spec.drop_in and (table.all_ready or _starts_for_a_newcomer(table)):
        for seat, occupant in list(table.seated()):
            if not occupant.ready:
                unseat(change, seat, "replaced")
        _deal_in(change)
        return
    for _, occupant in table.seated():
        # Those who were to play together move together.
        together = table.spec.drop_in and not occupant.moving_since
        if occupant.cards_by is not None and (together or occupant.cards_by <= change.now):
            occupant.cards_by, occupant.moving_since = None, change.now
    change.relist()


def _starts_for_a_newcomer(table: Table) -> bool:
    """Those who still read the result are not dealt in unasked. They can take a computer's chair later."""
    promised = [occupant for _, occupant in table.seated() if occupant.cards_by or occupant.moving_since]
    willing = all(occupant.ready and not occupant.moving_since for occupant in promised)
    return table.phase == "finished" and willing and any(o.since >= table.phase_since for o in promised)


def go_on_if_ready(change: Change) -> None:
    """At one of Play now's own tables, outside a game."""
    table = change.table
    people = [occupant for _, occupant in table.seated()]
    if not table.all_ready:
        return
    if any(person.moving_since for person in people):
        # The lobby may be seating them elsewhere at this moment, so it has the last word.
        until = max(change.now + _MERGING_MS, *(p.cards_by or 0 for p in people if p.moving_since))
        for person in people:
            if not (person.moving_since and person.cards_by):
                person.moving_since = person.moving_since or change.now
                person.cards_by = until
                change.relist()
    elif table.phase == "waiting":
        if table.full:
            start_game(change)
    elif 2 * len(people) > len(table.chairs) or any(p.away_since is not None for p in people):
        _deal_in(change)
    else:
        for person in people:
            person.cards_by, person.moving_since = change.now + _MERGING_MS, change.now
        change.relist()


def begin_move(change: Change) -> None:
    """No game starts with someone whom the lobby is seating elsewhere: they would be made to abandon it."""
    for _, occupant in change.table.seated():
        if occupant.moving_since:
            occupant.cards_by = change.now + _MOVING_MS
            change.store()


def is_merging(table: Table) -> bool:
    """Its people would rather join another table than have computers fill this one."""
    moving = any(occupant.moving_since for _, occupant in table.seated())
    return moving and table.spec.drop_in and table.all_ready


def go_on_alone(change: Change) -> None:
    """The lobby has no other table."""
    if is_merging(change.table):
        _deal_in(change)


def prospect(table: Table) -> Prospect:
    if table.spec.drop_in:
        return Prospect.DROP_IN if table.in_game or table.all_ready else Prospect.RESULT
    last = table.all_ready and sum(chair.free for chair in table.chairs) == 1
    return Prospect.LAST_CHAIR if last else Prospect.GATHERING


def _deal_in(change: Change) -> None:
    seat_computers(change.table)
    start_game(change)
