"""What a change among a group's members does to its unfinished tournaments."""

from sqlalchemy import Connection, select

from pisti_club.clock import now
from pisti_club.groups import records
from pisti_club.groups.tables import members
from pisti_club.tournaments import store
from pisti_club.tournaments.commands import changing
from pisti_club.tournaments.model import departures
from pisti_club.tournaments.tables import entrants, tournaments


def note_roles(connection: Connection, group: str) -> None:
    """The founder follows an organiser who is no longer a keeper, and the removed lose their entries."""
    removed = select(members.c.player).where(members.c.group_id == group, members.c.role == "removed")
    for stored in _unfinished(connection, group):
        tournament = stored.tournament
        barred = select(entrants.c.player).where(
            entrants.c.tournament == tournament.id, entrants.c.player.in_(removed)
        )
        players = [] if tournament.round else connection.scalars(barred).all()
        with changing(connection, stored.with_entrants(players), now()) as change:
            for player in players:
                departures.cancel_entry(change, player)
            if records.role_of(connection, group, tournament.organiser) not in records.KEEPERS:
                departures.hand_over_organising(change, records.founder_of(connection, group))
            # Other readers may now have the organiser's tools.
            change.show()


def note_closing(connection: Connection, group: str) -> None:
    """Nobody is left to run them."""
    for stored in _unfinished(connection, group):
        with changing(connection, stored.with_round(), now()) as change:
            departures.erase_organiser(change, "group_closed")


def _unfinished(connection: Connection, group: str) -> list[store.Stored]:
    query = store.TOURNAMENTS.select.where(tournaments.c.group_id == group, store.UNFINISHED)
    return [store.Stored(connection, each) for each in store.TOURNAMENTS.all(connection, query)]
