from pisti_club.players.holdings import Holding, Part, nothing
from pisti_club.ratings.tables import opponents, ratings

# A guest is never rated, so there is nothing to hand over.
HOLDINGS = (
    Holding(ratings.c.player, Part("rating"), hand_over=nothing),
    Holding(opponents.c.player, Part("rated_opponents"), hand_over=nothing),
    Holding(opponents.c.opponent, None, hand_over=nothing),
)
