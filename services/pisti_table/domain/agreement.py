"""What people agree to play. Whatever step changes it, they are asked again here."""

from dataclasses import dataclass

from pisti_protocol.options import ChairKind, Options
from pisti_protocol.views import Term
from pisti_table.domain.change import Change
from pisti_table.domain.state import Table


@dataclass(frozen=True, slots=True)
class Terms:
    options: Options
    kinds: list[ChairKind]
    seats: dict[str, int]
    """By person."""
    rotations: int


def terms_of(table: Table) -> Terms | None:
    """None unless people are gathering for a game."""
    if table.phase not in ("waiting", "finished"):
        return None
    seats = {occupant.player.id: seat for seat, occupant in table.seated()}
    return Terms(table.options, [chair.kind for chair in table.chairs], seats, table.rotations)


def ask_again(change: Change, before: Terms) -> None:
    """Of those who were already seated, only whoever made the change still counts as ready."""
    table, after = change.table, terms_of(change.table)
    if not after or after == before:
        return
    if after.rotations == before.rotations:
        # Undoing a change of partners would now override someone's later choice.
        table.rotations = 0
    if not (changed := _differences(before, after)):
        return
    table.terms += 1
    table.clock.since = change.now
    for _, occupant in table.seated():
        # "Play now" asks for a game with whoever is there, computers included.
        content = changed == ["line_up"] and table.spec.drop_in
        if occupant.player.id in before.seats and occupant.player.id != change.actor and not content:
            occupant.ready = False
            occupant.changed += [term for term in changed if term not in occupant.changed]
    change.relist()


def _differences(before: Terms, after: Terms) -> list[Term]:
    """A newcomer in a free chair is no difference: the chair was for a person."""
    old, new = before.options, after.options
    moved = any(before.seats.get(player, seat) != seat for player, seat in after.seats.items())
    differs: dict[Term, bool] = {
        "rules": old.house_rules() != new.house_rules(),
        "target": old.target != new.target,
        "turn_seconds": (old.clock, old.turn_seconds) != (new.clock, new.turn_seconds),
        "level": old.level != new.level,
        "partners": old.partners != new.partners,
        "private": old.private != new.private,
        "line_up": sorted(before.kinds) != sorted(after.kinds),
        "places": moved or (before.kinds != after.kinds and sorted(before.kinds) == sorted(after.kinds)),
    }
    return [term for term, different in differs.items() if different]
