"""Days as the operator's zone counts them."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pisti_club.clock import now


@dataclass(frozen=True)
class Calendar:
    zone: ZoneInfo

    @property
    def today(self) -> str:
        return datetime.fromtimestamp(now() / 1000, self.zone).date().isoformat()

    def end_of(self, day: str) -> int:
        following = date.fromisoformat(day) + timedelta(days=1)
        return round(datetime.combine(following, time(), self.zone).timestamp() * 1000)
