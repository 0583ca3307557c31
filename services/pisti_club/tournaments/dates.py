"""When tournaments are, for calendars and for the previews of links."""

from sqlalchemy import Connection

from pisti_club import blocks_and_bans
from pisti_club.clock import DAY
from pisti_club.tournaments import store
from pisti_club.tournaments.tables import tournaments
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club_tournaments import Date, Dates, Poster

_KEPT_MS, _MOST_DATES = 30 * DAY, 50


def for_calendar(connection: Connection, link: str, now: int) -> Dates:
    """A series' link also gives the last month's, so that a subscriber hears of a skipped one."""
    first = store.require(connection, link).tournament
    found = [first]
    if first.id != link:
        others = tournaments.c.series_id == link, tournaments.c.id != first.id
        query = store.TOURNAMENTS.select.where(*others, tournaments.c.starts_at > now - _KEPT_MS)
        found += store.TOURNAMENTS.all(
            connection, query.order_by(tournaments.c.starts_at.desc()).limit(_MOST_DATES)
        )
    dates = [
        Date(tournament=each.id, plan=each.plan, edits=each.edits, called_off=bool(each.called_off))
        for each in found
        if each.plan.starts_at is not None
    ]
    if not dates:
        raise Refusal("bad_time", "the tournament has no set time")
    return Dates(dates=dates)


def poster(connection: Connection, link: str, site_zone: str) -> Poster:
    tournament = store.require(connection, link).tournament
    if not tournament.plan.listed or tournament.organiser in blocks_and_bans.banned(connection):
        raise Refusal("no_event", "no tournament has that id")
    return Poster(
        name=tournament.plan.name,
        starts_at=tournament.plan.starts_at,
        zone=tournament.series.zone if tournament.series else site_zone,
        called_off=bool(tournament.called_off),
    )
