from pisti_club.events import entry, merging
from pisti_club.events.tables import entrants, events
from pisti_club.players.holdings import Holding, Part, nothing

HOLDINGS = (
    Holding(
        events.c.organiser, Part("events_organised", hidden=("due", "version", "break_ms")), erase=nothing
    ),
    Holding(entrants.c.player, Part("events_entered"), erase=entry.forget, hand_over=merging.hand_over),
)
