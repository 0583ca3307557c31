"""A tournament's start, as an operator types it and as the commands print it."""

import re
from datetime import UTC, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

# With slashes, 08/01 could be either of two days.
_FORMATS = [
    f"{day}{gap}{time}{offset}"
    for day, gap in (("%Y-%m-%d", " "), ("%Y-%m-%d", "T"), ("%d.%m.%Y", " "))
    for time in ("%H:%M", "%H.%M", "%H:%M:%S")
    for offset in ("", "%z")
]
_AS_PRINTED = re.compile(r"(?P<time>.*?)(?:, every (?:(?P<daily>day)|(?P<days>[1-9][0-9]{0,2}) days))?")


class Start(NamedTuple):
    at: datetime
    every_days: int | None

    def __str__(self) -> str:
        days, time = self.every_days, self.at.isoformat(" ", "minutes")
        return f"{time}, every {'day' if days == 1 else f'{days} days'}" if days else time


def parse_start(typed: str, zone: ZoneInfo) -> Start:
    """A time without an offset is in `zone`. Raises a ValueError that says what is wrong."""
    parts = _AS_PRINTED.fullmatch(" ".join(typed.split()))
    assert parts
    time = _parse_time(parts["time"])
    if not 2000 <= time.year <= 3000:
        raise ValueError(f"the year {time.year} is too far from now")
    at = time.astimezone(zone) if time.tzinfo else time.replace(tzinfo=zone)
    if not time.tzinfo and at.astimezone(UTC).astimezone(zone).replace(tzinfo=None) != time:
        raise ValueError(f"the clocks skip that time in {zone}")
    return Start(at, 1 if parts["daily"] else int(parts["days"]) if parts["days"] else None)


def _parse_time(text: str) -> datetime:
    for form in _FORMATS:
        try:
            return datetime.strptime(text, form)
        except ValueError:
            continue
    raise ValueError(f"{text!r} is no time in the formats 2027-01-08 21:00 and 08.01.2027 21:00")
