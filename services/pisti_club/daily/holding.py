from pisti_club.daily import entries
from pisti_club.daily.tables import daily_entries
from pisti_club.players.holdings import Holding, Part

HOLDINGS = (Holding(daily_entries.c.player, Part("daily"), hand_over=entries.hand_over),)
