"""When a game must wait, by the chairs and cards that were shown and without the table service's code."""

from pisti_rules import PACKET
from tests.chaos.plans import turns_made

CARDS = ("played", "claimed")
MOVES = (*CARDS, "answered")


def must_wait(seen, sight):
    """For a person to be back or to go on. If nobody saw a stand-in take over, the view is believed."""
    if not sight.running or sight.table.occasion:
        return False
    if sight.waits_for or sight.lone_sheet:
        return True
    if not sight.nobody_waits:
        return False
    new_hand = stand_in_has_a_new_hand(seen, sight)
    return sight.table.stands if new_hand is None else new_hand


def stand_in_has_a_new_hand(seen, sight):
    """In this turn, and of a seat that it took over in an earlier one. None if nobody saw when it did."""
    deal, turns = sight.game.deal, turns_made(sight.table)
    if deal.turn is None or deal.hands[deal.turn] < PACKET:
        return False
    earlier = sight
    while earlier:
        events = earlier.update.events
        if not earlier.table.chairs[deal.turn].held:
            return False
        if turns_made(earlier.table) < turns or any(event.type in CARDS for event in events):
            return True
        earlier = seen.before(earlier)
    return None


def must_have_a_clock(seen, sight):
    table = sight.table
    if must_wait(seen, sight):
        return False
    if table.phase == "between":
        return table.options.clock
    chair = table.chairs[sight.game.deal.turn]
    return not _is_a_computers(chair) and (table.options.clock or chair.away)


def is_halted(seen, sight):
    """Nothing is due until a person acts, or a tea break ends."""
    table = sight.table
    if table.tea_break or must_wait(seen, sight):
        return True
    if table.options.clock or table.clock:
        return False
    if table.phase == "between":
        return {chair.ready for chair in sight.staying if chair.ready or not (chair.away or chair.held)} != {
            True
        }
    return not _is_a_computers(table.chairs[sight.game.deal.turn])


def awaited_back(seen, sight):
    """Those who are away, and whose return alone would make the game go on."""
    people = [chair for chair in sight.table.chairs if chair.player]
    if sight.waits_for:
        return [sight.waits_for]
    if must_wait(seen, sight):
        return [chair.player.id for chair in sight.staying if not chair.held and chair.away]
    deserted = all(chair.away for chair in people) and not (sight.table.clock or is_halted(seen, sight))
    return [chair.player.id for chair in people if deserted]


def computers_moved(sight):
    """The chairs whose moves this view announces. A person's own move takes their seat back."""
    chairs = (sight.table.chairs[event.seat] for event in sight.update.events if event.type in MOVES)
    return list(filter(_is_a_computers, chairs))


def timed_out(sight):
    """The chairs whose time ran out in this view."""
    events = (event for event in sight.update.events if event.type == "taken_over")
    return [sight.table.chairs[event.seat] for event in events if event.cause == "timeout"]


def _is_a_computers(chair):
    return chair.held or not chair.player
