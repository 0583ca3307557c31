"""Who may run a tournament. A check returns what must be logged, unless an organiser is acting."""

from sqlalchemy import Connection

from pisti_club.groups import records as groups
from pisti_club.moderation import log, moderators
from pisti_club.tournaments.model import orders
from pisti_club.tournaments.model.state import Tournament
from pisti_protocol.errors import Refusal
from pisti_protocol.events import OrderKind
from pisti_protocol.internal.to_club import Credential
from pisti_protocol.internal.to_club_tournaments import Order
from pisti_protocol.moderation import TournamentKind

_LOGGED_AS: dict[OrderKind, TournamentKind] = {
    "start": "event_start",
    "pause": "event_pause",
    "resume": "event_resume",
    "skip": "event_skip",
    "stop": "event_stop",
    "end": "event_end",
    "delete": "event_delete",
    "remove": "event_remove",
    "reset_name": "event_reset_name",
}


def organisers(connection: Connection, tournament: Tournament) -> set[str]:
    """A group's tournament is run by its present keepers, whoever planned it."""
    if tournament.plan.group:
        return groups.keepers_of(connection, tournament.plan.group)
    return {tournament.organiser} if tournament.organiser else set()


def to_hold_again(connection: Connection, tournament: Tournament, player: str) -> None:
    if player not in organisers(connection, tournament):
        raise _refusal(tournament, "can hold a tournament again")


def to_order(connection: Connection, tournament: Tournament, ask: Order) -> log.Entry | None:
    if orders.is_for_moderators(tournament, ask.order):
        moderators.require(connection, ask.actor)
    elif _organises(connection, tournament, ask.actor):
        return None
    player = ask.order.player if ask.order.kind == "remove" else None
    kind = "event_strike" if player and tournament.phase == "finished" else _LOGGED_AS[ask.order.kind]
    return _entry(kind, tournament, ask.actor, player)


def to_amend(connection: Connection, tournament: Tournament, actor: Credential | None) -> log.Entry | None:
    return None if _organises(connection, tournament, actor) else _entry("event_change", tournament, actor)


def _organises(connection: Connection, tournament: Tournament, actor: Credential | None) -> bool:
    """False for a moderator or the operator. Anyone else is refused."""
    if actor and actor.identity.id in organisers(connection, tournament):
        return True
    try:
        moderators.require(connection, actor)
    except Refusal:
        raise _refusal(tournament, "or a moderator can do that") from None
    return False


def _refusal(tournament: Tournament, rest: str) -> Refusal:
    if tournament.plan.group:
        return Refusal("not_keeper", f"only a keeper of its group {rest}")
    return Refusal("not_organiser", f"only the organiser {rest}")


def _entry(
    kind: TournamentKind, tournament: Tournament, actor: Credential | None, player: str | None = None
) -> log.Entry:
    by = actor.identity.id if actor else None
    return log.Entry(kind, by, player, about=tournament.id, title=tournament.plan.name)
