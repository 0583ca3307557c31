from pisti_club.daily.tables import daily_entries
from pisti_club.players.holdings import Holding, Part

# Where both have begun a day the account's stays, so that nobody gets a second go.
HOLDINGS = (Holding(daily_entries.c.player, Part("daily")),)
