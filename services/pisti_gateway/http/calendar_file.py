"""Tournaments as entries for a calendar."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from icalendar import Alarm, Calendar, Event

from pisti_protocol.internal.to_club_tournaments import Date
from pisti_texts import text

# As the page reckons a tournament's length.
_A_DEAL = timedelta(minutes=3)
_WARNING = timedelta(minutes=10)


def as_ics(dates: Iterable[Date], language: str, origin: str | None) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Pisti//Tournaments//EN")
    calendar.add("version", "2.0")
    for date in dates:
        calendar.add_component(_entry(date, language, origin))
    file: bytes = calendar.to_ical()
    return file


def _entry(date: Date, language: str, origin: str | None) -> Event:
    plan, entry, advice = date.plan, Event(), text(language, "server.calendar")
    start = datetime.fromtimestamp((plan.starts_at or 0) // 1000, UTC)
    # Without the host, which may be reached by more than one name.
    entry.add("uid", f"{date.tournament}@pisti")
    entry.add("sequence", date.edits)
    entry.add("dtstamp", datetime.now(UTC))
    entry.add("dtstart", start)
    entry.add("dtend", start + plan.rounds * plan.deals * _A_DEAL)
    entry.add("summary", plan.name)
    entry.add("status", "CANCELLED" if date.called_off else "CONFIRMED")
    if origin:
        entry.add("url", link := f"{origin}/e/{date.tournament}")
        advice += f"\n{link}"
    entry.add("description", advice)
    if not date.called_off:
        alarm = Alarm()
        alarm.add("action", "DISPLAY")
        alarm.add("description", plan.name)
        alarm.add("trigger", -_WARNING)
        entry.add_component(alarm)
    return entry
