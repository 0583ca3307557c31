"""The rows that are about one player, a page at a time. Hashes and other people's secrets stay out."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, Select, Table, or_, select

from pisti_club.archive import deals
from pisti_club.db import schema
from pisti_club.db.schema import acts, invitations, reports, ties
from pisti_protocol.internal.to_club import AboutDeals, AskExport, Deals, ExportPart, Rows

# A page must fit into one message, so only rows without free text come many at a time.
_PAGE, _LONG_PAGE = 50, 1000
_SHORT_ROWS = ("progress", "puzzles", "daily", "contacts")


def _of(table: Table, column: str, *hidden: str) -> Callable[[str], Select[Any]]:
    shown = [each for each in table.c if each.name not in hidden]
    return lambda player: select(*shown).where(table.c[column] == player).order_by(*table.primary_key)


PARTS: dict[ExportPart, Callable[[str], Select[Any]]] = {
    "player": _of(schema.players, "id", "untold"),
    "account": _of(schema.accounts, "player", "password", "recovery", "token"),
    "devices": _of(schema.devices, "player"),
    "engines": _of(schema.accounts, "owner", "password", "recovery", "token"),
    "totals": _of(schema.totals, "player"),
    "rating": _of(schema.ratings, "player"),
    "progress": _of(schema.performances, "player"),
    "puzzles": _of(schema.puzzles, "player"),
    "daily": _of(schema.daily_entries, "player"),
    "events_organised": _of(schema.events, "organiser", "due", "version", "break_ms"),
    "events_entered": _of(schema.entrants, "player"),
    "invitations": _of(invitations, "host", "untold"),
    # Who has blocked them is that person's secret.
    "contacts": lambda player: (
        select(ties)
        .where(or_(ties.c.player == player, (ties.c.other == player) & ~ties.c.blocks))
        .order_by(*ties.primary_key)
    ),
    "reports_made": _of(reports, "reporter", "name", "address", "evidence"),
    "reports_about": _of(reports, "player", "reporter", "note"),
    "sanctions": _of(schema.sanctions, "player", "sweep_at"),
    "moderation": _of(acts, "player", "moderator"),
}


def rows(connection: Connection, ask: AskExport) -> Rows:
    page = _LONG_PAGE if ask.part in _SHORT_ROWS else _PAGE
    found = connection.execute(PARTS[ask.part](ask.player).offset(ask.skip).limit(page))
    return Rows(rows=[row._asdict() for row in found])


def played(connection: Connection, ask: AboutDeals) -> Deals:
    found = deals.find(connection, ask.deals)
    own = {
        (deal.id, seat)
        for deal in found
        for seat, held in enumerate(deal.seats)
        if held.player and held.player.id == ask.player
    }
    reviews = connection.execute(select(schema.reviews).where(schema.reviews.c.deal.in_(ask.deals)))
    return Deals(deals=found, reviews=[row._asdict() for row in reviews if (row.deal, row.seat) in own])
