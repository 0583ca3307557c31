"""A tournament that recurs. Each hands its series, its organiser and its code on to the next."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo


@dataclass(frozen=True)
class Series:
    id: str
    """Its link, which leads to whichever of its tournaments is on or next."""
    every_days: int
    zone: str
    first: int
    """All starts are counted from this one, so an hour that the clocks skip moves only that day's."""
    usual_name: str | None = None
    """The next one's name, if this one alone has another."""
    usual_start: int | None = None
    """When this one would have started, if it alone was moved."""
    unattended: int = 0
    """How many in a row before this one were called off because nobody came."""
    stopped: bool = False
    """No other follows this one."""

    def start_after(self, moment: int) -> int:
        first, step = (
            datetime.fromtimestamp(self.first // 1000, ZoneInfo(self.zone)),
            timedelta(self.every_days),
        )
        passed = max(0, timedelta(milliseconds=moment - self.first) // step)
        starts = (
            round((first + step * number).timestamp()) * 1000 + self.first % 1000 for number in count(passed)
        )
        return next(start for start in starts if start > moment)
