"""A player's entries, and the tournaments that they organise."""

from sqlalchemy import Connection, Text, cast, select

from pisti_club import clock
from pisti_club.players.holdings import Holding, Part
from pisti_club.tournaments import store
from pisti_club.tournaments.commands import changing
from pisti_club.tournaments.model import departures
from pisti_club.tournaments.tables import entrants, tournaments


def _entered(connection: Connection, player: str) -> list[store.Stored]:
    ids = connection.scalars(select(entrants.c.tournament).where(entrants.c.player == player)).all()
    return [store.require(connection, tournament) for tournament in ids]


def _organised(connection: Connection, player: str) -> list[store.Stored]:
    ids = connection.scalars(select(tournaments.c.id).where(tournaments.c.organiser == player)).all()
    return [store.require(connection, tournament) for tournament in ids]


def erase_entries(connection: Connection, player: str, now: int) -> None:
    for stored in _entered(connection, player):
        with changing(connection, stored.with_entrants([player]), now) as change:
            departures.erase_entrant(change, player)


def erase_organiser(connection: Connection, player: str, now: int) -> None:
    for stored in _organised(connection, player):
        if stored.tournament.plan.group and stored.tournament.phase != "finished":
            # It passes to the group's founder as they leave the group.
            continue
        if stored.tournament.phase == "gathering":
            stored.with_round()
        with changing(connection, stored, now) as change:
            departures.erase_organiser(change)


def hand_over_entries(connection: Connection, guest: str, heir: str, now: int) -> None:
    for stored in _entered(connection, guest):
        if heir in stored.with_entrants([guest, heir]).tournament.entrants:
            stored.whole()
        with changing(connection, stored, now) as change:
            departures.hand_over_entry(change, guest, heir)


def hand_over_organising(connection: Connection, guest: str, heir: str, now: int) -> None:
    for stored in _organised(connection, guest):
        with changing(connection, stored, now) as change:
            departures.hand_over_organising(change, heir)


_ENTRIES = (
    entrants.c.tournament.label("event"),
    *entrants.c["number", "player", "state", "declined", "sat_out", "partner", "rank", "places"],
    (cast(entrants.c.tables, Text) != "[]").label("has_sat"),
)
_ORGANISED = (
    *tournaments.c[
        "id",
        "plan",
        "code",
        "organiser",
        "listed",
        "phase",
        "round",
        "pausing",
        "called_off",
        "at",
        "follows",
    ],
    tournaments.c.series["every_days"].as_integer().label("every_days"),
    *(tournaments.c.series[field].as_string().label(field) for field in ("zone", "usual_name")),
)
# Entries come first: what becomes of an organiser's tournament depends on who else is in it.
HOLDINGS = (
    Holding(
        entrants.c.player,
        Part("events_entered", shown=_ENTRIES),
        erase=lambda connection, player: erase_entries(connection, player, clock.now()),
        hand_over=lambda connection, guest, heir: hand_over_entries(connection, guest, heir, clock.now()),
    ),
    Holding(
        tournaments.c.organiser,
        Part("events_organised", shown=_ORGANISED),
        erase=lambda connection, player: erase_organiser(connection, player, clock.now()),
        hand_over=lambda connection, guest, heir: hand_over_organising(connection, guest, heir, clock.now()),
    ),
)
