"""How a series begins, goes on and stops."""

from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from pisti_club.tournaments.model import making
from pisti_club.tournaments.model.series import Series
from pisti_club.tournaments.model.state import Change, Tournament
from pisti_protocol.errors import Refusal

WEEK_DAYS = 7
_MOST_UNATTENDED = 3
_zones = cache(available_timezones)


def new_series(link: str, every_days: int, zone: str, first: int | None) -> Series:
    if first is None:
        raise Refusal("bad_time", "a tournament that recurs needs a time")
    if zone not in _zones():
        raise Refusal("bad_time", "the zone must be an IANA time zone, such as Europe/Istanbul")
    return Series(link, every_days, zone, first)


def go_on(change: Change) -> None:
    """Makes the next, as this one starts or is called off. Only the operator's goes on with nobody coming."""
    last, series = change.tournament, change.tournament.series
    if not series or series.stopped:
        return
    unattended = {"nobody": series.unattended + 1, "skipped": series.unattended}.get(last.called_off or "", 0)
    # A group's series does not depend on whoever planned it.
    orphaned = last.organiser in change.banned and not last.plan.group
    if orphaned or (last.organiser and unattended >= _MOST_UNATTENDED):
        stop(change)
        return
    usual = {"name": series.usual_name or last.plan.name, "starts_at": _next_start(last, series, change.now)}
    change.successor = making.new_tournament(
        making.new_id(change.random),
        last.plan.model_copy(update=usual),
        organiser=last.organiser,
        series=replace(series, usual_name=None, usual_start=None, unattended=unattended),
        code=last.code,
        break_ms=last.break_ms,
        now=change.now,
        random=change.random,
    )


def check_skip(change: Change) -> None:
    tournament, series = change.tournament, change.tournament.series
    if not series or series.stopped:
        raise Refusal("wrong_phase", "only a tournament that recurs can be skipped")
    if tournament.organiser and _next_start(tournament, series, change.now) > change.now + making.FURTHEST_MS:
        raise Refusal("bad_time", "the next one would be over 90 days from now: stop the series instead")


def stop(change: Change) -> None:
    """This one is the last, and the series' link goes on leading to it."""
    tournament, series = change.tournament, change.tournament.series
    if series and not series.stopped:
        tournament.series = replace(series, usual_name=None, usual_start=None, stopped=True)
        change.show()


def _next_start(last: Tournament, series: Series, now: int) -> int:
    """Dates that passed while the site was down are skipped, and so is one whose evening was moved."""
    return series.start_after(max(now, last.plan.starts_at or 0, series.usual_start or 0))
