from dataclasses import dataclass

from pisti_club.daily.calendar import Calendar
from pisti_club.db.database import Database
from pisti_club.news.announcer import Announcer
from pisti_club.players.player_data import PlayerData
from pisti_club.push.pusher import Pusher
from pisti_club.settings import ClubSettings
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks


@dataclass(frozen=True)
class Club:
    """What each subject's `handlers.serve` is given."""

    bus: Bus
    tasks: Tasks
    database: Database
    settings: ClubSettings
    announcer: Announcer
    player_data: PlayerData
    calendar: Calendar
    pusher: Pusher
