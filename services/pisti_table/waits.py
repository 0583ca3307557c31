"""How long the table waits for people in each phase."""

from pisti_table.change import ms
from pisti_table.settings import TableSettings
from pisti_table.state import Table
from pisti_table.turns import chair_in_turn


def wait_length(table: Table, settings: TableSettings) -> int | None:
    """Milliseconds from `table.wait_since`, or None if no clock runs."""
    match table.phase:
        case "playing":
            chair = chair_in_turn(table)
            if chair and not chair.computer_plays and not table.guided:
                return ms(table.options.turn_seconds or settings.turn_seconds)
        case "choosing":
            return ms(settings.menu_seconds)
        case "between":
            return ms(settings.score_sheet_seconds)
        case "finished":
            if {occupant.ready for _, occupant in table.seated()} == {True, False}:
                return ms(settings.away_seconds)
    return None
