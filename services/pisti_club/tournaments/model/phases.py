"""What a tournament does between its rounds, and how it ends."""

from pisti_club.tournaments.model import making, recurrence, standings
from pisti_club.tournaments.model.state import DAY, MINUTE, Change, Tournament
from pisti_protocol.events import CallingOff, EventPhase

AWAITS_PLAYERS_MS = 30 * MINUTE
LONGEST_BREAK_MS = 11 * MINUTE
_LONGEST_PAUSE_MS, _UNPLAYED_KEPT_MS = DAY, 30 * DAY


def is_due(tournament: Tournament, now: int) -> bool:
    if tournament.due is None:
        return False
    short_wait = tournament.phase in ("playing", "break") and not tournament.waiting
    # If it is that far off, the clock has stepped back.
    return tournament.due <= now or (short_wait and tournament.due > now + LONGEST_BREAK_MS)


def counts_down(tournament: Tournament) -> bool:
    """Whether a round starts when it is due."""
    timed = tournament.phase == "gathering" and tournament.plan.starts_at is not None
    return (timed or tournament.phase == "break") and not tournament.waiting


def move_to(change: Change, phase: EventPhase, due: int | None) -> None:
    tournament = change.tournament
    tournament.phase, tournament.due = phase, due
    tournament.pausing, tournament.waiting = tournament.pausing and phase == "playing", False
    change.show()


def take_break(change: Change) -> None:
    move_to(change, "break", change.now + change.tournament.break_ms)


def pause(change: Change) -> None:
    move_to(change, "paused", change.now + _LONGEST_PAUSE_MS)


def wait_for_players(change: Change, until: int) -> None:
    move_to(change, "break" if change.tournament.round else "gathering", until)
    change.tournament.waiting = True


def stop_waiting(change: Change) -> None:
    """After a break's length, so that those who come together play together."""
    tournament = change.tournament
    if tournament.waiting:
        phase = "break" if tournament.plan.starts_at is None else tournament.phase
        move_to(change, phase, change.now + tournament.break_ms)


def lapse(change: Change) -> None:
    """Ends one that has waited in vain, for its organiser or for players."""
    tournament = change.tournament
    if not is_due(tournament, change.now) or counts_down(tournament):
        return
    start = tournament.plan.starts_at
    if tournament.phase == "gathering" and not tournament.waiting:
        call_off(change, "lapsed")
    elif tournament.phase == "gathering":
        if start is not None and start + AWAITS_PLAYERS_MS <= change.now:
            call_off(change, "nobody")
        else:
            # Its organiser pressed Start with nobody here, which must not cost the evening itself.
            move_to(change, "gathering", start or tournament.at + making.AWAITS_ORGANISER_MS)
    elif tournament.phase in ("break", "paused"):
        finish(change)


def call_off(change: Change, reason: CallingOff) -> None:
    change.tournament.called_off = reason
    change.tournament.edits += 1
    if reason in ("nobody", "skipped"):
        recurrence.go_on(change)
    else:
        recurrence.stop(change)
    finish(change)


def finish(change: Change) -> None:
    """The result is the board as it stands, and so without anyone who is banned."""
    tournament = change.tournament
    for entrant in list(tournament.entrants.values()):
        if entrant.state == "left":
            tournament.drop(entrant)
        elif entrant.player in change.banned:
            tournament.set_state(entrant, "removed")
        elif tournament.round and not entrant.has_sat:
            # A partner who never came has no share in the other's place.
            entrant.partner = None
    standings.fix_ranks(tournament)
    dealt = tournament.round * tournament.plan.deals if tournament.decks_scored else 0
    tournament.decks = {number: deck for number, deck in tournament.decks.items() if number < dealt}
    if not any(entrant.own_cards for entrant in tournament.entrants.values()):
        tournament.kept_until = change.now + _UNPLAYED_KEPT_MS
    tournament.code, tournament.at = None, change.now
    # It is due once more, to close any table that still plays.
    move_to(change, "finished", change.now if tournament.round else None)
