"""Another name or time for a tournament that has not started, and "the same again" for a finished one."""

from dataclasses import replace

from pisti_club.tournaments.model import making, phases, recurrence
from pisti_club.tournaments.model.state import Change, Tournament
from pisti_protocol.errors import Refusal
from pisti_protocol.events import EventAgain, EventChange
from pisti_protocol.text import clean_title


def amend(change: Change, wish: EventChange) -> None:
    """Needs no entrant: whoever said that they are coming, or not, can say otherwise."""
    tournament = change.tournament
    if tournament.phase != "gathering":
        raise Refusal("wrong_phase", "only a tournament that has not started can be changed")
    plan, series = tournament.plan, tournament.series
    if wish.name is not None:
        _rename(tournament, clean_title(wish.name), onward=wish.onward)
    if wish.starts_at is not None:
        _move(change, wish.starts_at, onward=wish.onward)
    if wish.weekly and not tournament.recurs:
        link = series.id if series else making.new_id(change.random)
        first = tournament.plan.starts_at
        tournament.series = recurrence.new_series(link, recurrence.WEEK_DAYS, wish.weekly, first)
    tournament.edits += tournament.plan != plan
    if (tournament.plan, tournament.series) != (plan, series):
        change.show()


def again(change: Change, wish: EventAgain, organiser: str, code: str, break_ms: int) -> Tournament:
    """Of a series that has stopped it keeps the link, so that the regulars need no new one."""
    last, series = change.tournament, change.tournament.series
    name = last.plan.name if wish.name is None else wish.name
    plan = making.checked(
        last.plan.model_copy(update={"name": name, "starts_at": wish.starts_at}), change.now
    )
    if wish.weekly:
        link = series.id if series else making.new_id(change.random)
        series = recurrence.new_series(link, recurrence.WEEK_DAYS, wish.weekly, plan.starts_at)
    elif series:
        series = replace(series, usual_name=None, usual_start=None, stopped=True)
    made = change.successor = making.new_tournament(
        making.new_id(change.random),
        plan,
        organiser=organiser,
        series=series,
        code=code,
        break_ms=break_ms,
        now=change.now,
        random=change.random,
    )
    made.follows = last.id
    change.show()
    return made


def _rename(tournament: Tournament, name: str, *, onward: bool) -> None:
    if (series := tournament.series) and not series.stopped:
        usual = name if onward else series.usual_name or tournament.plan.name
        tournament.series = replace(series, usual_name=None if usual == name else usual)
    tournament.plan = tournament.plan.model_copy(update={"name": name})


def _move(change: Change, start: int, *, onward: bool) -> None:
    tournament, series = change.tournament, change.tournament.series
    if series and not series.stopped:
        usual = start if onward else series.usual_start or tournament.plan.starts_at
        first = start if onward else series.first
        tournament.series = replace(series, first=first, usual_start=None if usual == start else usual)
    if start != tournament.plan.starts_at:
        making.check_start(start, change.now)
        tournament.plan = tournament.plan.model_copy(update={"starts_at": start})
        phases.move_to(change, "gathering", start)
