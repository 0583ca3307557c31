from pisti_club.accounts.tables import accounts
from pisti_club.players.holdings import Holding, Part, nothing

HASHES = ("password", "recovery", "token")

HOLDINGS = (Holding(accounts.c.player, Part("account", hidden=HASHES), hand_over=nothing),)
