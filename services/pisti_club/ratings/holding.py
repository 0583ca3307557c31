from pisti_club.players.holdings import Holding, Part, nothing
from pisti_club.ratings.tables import ratings

HOLDINGS = (Holding(ratings.c.player, Part("rating"), hand_over=nothing),)
