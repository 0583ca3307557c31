"""What an organiser, a moderator or the operator may tell a tournament to do."""

from dataclasses import replace

from pisti_club.tournaments.model import phases, recurrence, standings
from pisti_club.tournaments.model.state import PLAIN_NAME, Change, Tournament
from pisti_protocol.errors import Refusal
from pisti_protocol.events import EventOrder


def is_for_moderators(tournament: Tournament, order: EventOrder) -> bool:
    """An organiser cannot change a result once it is final."""
    return order.kind == "reset_name" or (order.kind == "remove" and tournament.phase == "finished")


def obey(change: Change, order: EventOrder) -> None:
    tournament = change.tournament
    match order.kind, tournament.phase:
        case "start", "gathering" | "break" | "paused":
            if not tournament.entered:
                raise Refusal("not_entered", "nobody is in the tournament")
            phases.move_to(change, "break", change.now)
        case "pause", "break" if tournament.round:
            phases.pause(change)
        case "pause" | "resume", "playing" | "break":
            phases.stop_waiting(change)
            if tournament.pausing != (order.kind == "pause"):
                tournament.pausing = not tournament.pausing
                change.show()
        case "resume", "paused":
            phases.take_break(change)
        case "end", "break" if not tournament.round:
            phases.call_off(change, "skipped" if tournament.recurs else "deleted")
        case "end", "playing" | "break" | "paused":
            phases.finish(change)
        case "delete", "gathering":
            phases.call_off(change, "deleted")
        case "skip", "gathering":
            recurrence.check_skip(change)
            phases.call_off(change, "skipped")
        case "stop", "gathering":
            recurrence.stop(change)
        case "remove", _:
            _remove(change, order.player)
        case "reset_name", _:
            reset_name(change)
        case ("start", "playing") | ("pause", "paused") | ("end", "finished"):
            pass
        case kind, phase:
            raise Refusal("wrong_phase", f"cannot {kind} a tournament in phase {phase}")


def reset_name(change: Change) -> None:
    tournament = change.tournament
    if tournament.series and tournament.series.usual_name:
        tournament.series = replace(tournament.series, usual_name=None)
        change.show()
    if tournament.plan.name != PLAIN_NAME:
        tournament.plan = tournament.plan.model_copy(update={"name": PLAIN_NAME})
        tournament.edits += 1
        change.show()


def _remove(change: Change, player: str | None) -> None:
    tournament = change.tournament
    if (entrant := tournament.require_entrant(player)).state == "removed":
        return
    tournament.set_state(entrant, "removed")
    if tournament.phase == "playing":
        tournament.due = change.now
    elif tournament.phase == "finished":
        standings.fix_ranks(tournament)
    change.show()
