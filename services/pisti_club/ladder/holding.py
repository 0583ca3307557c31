from pisti_club.ladder import records
from pisti_club.ladder.tables import ranks
from pisti_club.players.holdings import Holding, Part

HOLDINGS = (Holding(ranks.c.player, Part("rank"), hand_over=records.hand_over),)
