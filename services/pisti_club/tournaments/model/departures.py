"""A player who is deleted, is removed from a group, or is brought along to an account as its guest."""

from pisti_club.tournaments.model import orders, phases, recurrence, scores, standings
from pisti_club.tournaments.model.state import CARDS_A_SEAT, Change, Entrant, State, Tournament
from pisti_protocol.events import CallingOff

# Of two entries' states the earlier holds, so a removal cannot be shed.
_PRECEDENCE: tuple[State, ...] = ("removed", "in", "withdrawn", "left")


def erase_entrant(change: Change, player: str) -> None:
    """Needs only that entrant. A line with a seat stays, since others were compared with it."""
    tournament, entrant = change.tournament, change.tournament.entrants[player]
    if not entrant.has_sat:
        tournament.drop(entrant)
    elif entrant.state == "in" and tournament.phase != "finished":
        tournament.set_state(entrant, "withdrawn")
    change.show()


def cancel_entry(change: Change, player: str) -> None:
    """Before the start; needs only that entrant. An organiser's own removal of them stands."""
    entrant = change.tournament.entrants[player]
    if entrant.state != "removed":
        change.tournament.set_state(entrant, "left")
        entrant.declined, entrant.partner = False, None
        change.show()


def erase_organiser(change: Change, reason: CallingOff = "organiser_left") -> None:
    """It goes on, unless only they could have started it or nobody else has joined. A series stops."""
    tournament = change.tournament
    recurrence.stop(change)
    unwanted = not (tournament.round or tournament.entered)
    if unwanted:
        # It may hold their own name.
        orders.reset_name(change)
    if tournament.phase == "gathering" and (unwanted or tournament.plan.starts_at is None):
        phases.call_off(change, reason)
    elif tournament.phase == "paused":
        phases.take_break(change)
    tournament.pausing = False
    change.show()


def hand_over_organising(change: Change, heir: str) -> None:
    change.tournament.organiser = heir
    change.show()


def hand_over_entry(change: Change, guest: str, heir: str) -> None:
    """Needs only those two entrants, unless both are there: then it needs the whole tournament."""
    tournament, entrant = change.tournament, change.tournament.entrants[guest]
    if heir in tournament.entrants:
        entrant = _join(tournament, entrant, tournament.entrants[heir])
    del tournament.entrants[entrant.player]
    tournament.entrants[heir], entrant.player = entrant, heir
    change.show()


def _join(tournament: Tournament, guest: Entrant, heir: Entrant) -> Entrant:
    """Returns the entry that stays, with its partner: the one that was played more."""
    by_number = tournament.by_number()

    def weight(entrant: Entrant) -> tuple[bool, int, bool, bool]:
        partner = by_number.get(entrant.partner or 0)
        paired = bool(partner and partner.partner == entrant.number)
        return entrant.has_sat, entrant.own_cards, entrant.state != "left", paired

    dropped, kept = sorted((guest, heir), key=weight)
    if not kept.has_sat and dropped.state != "left":
        _pass_on_requests(tournament, dropped, kept)
    latest = max(guest, heir, key=lambda each: each.asked)
    kept.tables, kept.asked = _tables_of_both(tournament, guest, heir), latest.asked
    for table in map(tournament.tables.__getitem__, kept.tables):
        table.seats = tuple(kept.number if number == dropped.number else number for number in table.seats)
    tournament.set_state(kept, min(guest.state, heir.state, key=_PRECEDENCE.index))
    kept.declined = kept.state == "left" and latest.declined
    tournament.drop(dropped)
    scores.recount(tournament, kept)
    if tournament.phase == "finished":
        standings.fix_ranks(tournament)
    return kept


def _pass_on_requests(tournament: Tournament, dropped: Entrant, kept: Entrant) -> None:
    kept.partner = kept.partner or dropped.partner
    for other in tournament.entrants.values():
        if other.partner == dropped.number:
            other.partner = kept.number
    if kept.partner == kept.number:
        kept.partner = None


def _tables_of_both(tournament: Tournament, guest: Entrant, heir: Entrant) -> tuple[str, ...]:
    """Of two in a round they are sent to the later: the account's, unless only the guest has played."""
    order: dict[str, tuple[int, bool, bool]] = {}
    for entrant in (guest, heir):
        for table in map(tournament.tables.__getitem__, entrant.tables):
            seat = table.seats.index(entrant.number)
            played = any(play.stood_in[seat] < CARDS_A_SEAT for play in table.plays.values())
            order[table.id] = table.round, played, entrant is heir
    return tuple(sorted(order, key=order.__getitem__))
