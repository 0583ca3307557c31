from pisti_club.players.holdings import Holding, Part, nothing
from pisti_club.push.tables import subscriptions

HOLDINGS = (
    # A guest's devices are not handed over. The browser that brings the guest along subscribes as the heir.
    Holding(subscriptions.c.player, Part("notifications", hidden=("p256dh", "auth")), hand_over=nothing),
)
