"""Joining a tournament, choosing a partner, and leaving. These steps need only the entrants they name."""

from pisti_club.tournaments.model import phases
from pisti_club.tournaments.model.state import Change, Entrant, Tournament
from pisti_protocol.errors import Refusal
from pisti_protocol.events import MOST_ENTRANTS


def enter(change: Change, player: str, partner: str | None, asked: int) -> None:
    tournament = change.tournament
    own = tournament.entrants.get(player) or Entrant(player=player)
    if own.state == "removed":
        raise Refusal("removed", "the organiser removed you from this tournament")
    if asked <= own.asked:
        return
    if tournament.phase == "finished" or (own.state == "left" and tournament.round == tournament.plan.rounds):
        raise Refusal("wrong_phase", "the tournament has no round left to join")
    if not own.has_sat:
        own.partner = _chosen(tournament, player, partner) if partner else None
    if own.state == "left":
        if tournament.entered + tournament.withdrawn >= MOST_ENTRANTS:
            raise Refusal("event_full", f"a tournament has at most {MOST_ENTRANTS} players")
        own.number = tournament.last_number = tournament.last_number + 1
    tournament.entrants[player], own.asked, own.declined = own, asked, False
    tournament.set_state(own, "in")
    phases.stop_waiting(change)
    change.show()


def withdraw(change: Change, player: str, asked: int, *, declines: bool = False) -> None:
    """Someone who has had a seat keeps their line in the standings. Who `declines` tells the others so."""
    tournament = change.tournament
    own = tournament.entrants.get(player) or Entrant(player=player)
    if tournament.phase == "finished" or asked <= own.asked:
        return
    tournament.entrants[player], own.asked = own, asked
    if own.state == "in":
        tournament.set_state(own, "withdrawn" if own.has_sat else "left")
        own.sat_out = 0
        change.show()
    if own.declined != (declines and own.state == "left"):
        own.declined = not own.declined
        change.show()


def _chosen(tournament: Tournament, player: str, partner: str) -> int:
    if tournament.plan.pairing != "fixed":
        raise Refusal("wrong_phase", "partners change at this tournament")
    other = tournament.entrants.get(partner)
    if not other or other.state != "in" or other.has_sat or partner == player:
        raise Refusal("no_player", "a partner must be another entrant who has yet to play")
    return other.number
