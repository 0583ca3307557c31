from pisti_club.players.holdings import Holding, Part, blank, nothing
from pisti_club.players.tables import closed_names, devices, players, transfers

HOLDINGS = (
    # The row stays without a name, so that their cookies stay void.
    Holding(players.c.id, Part("player", hidden=("untold", "look")), erase=nothing, hand_over=nothing),
    Holding(players.c.heir, None, erase=blank(players.c.heir, heir=None), hand_over=nothing),
    Holding(devices.c.player, Part("devices", hidden=("guest_device",)), hand_over=nothing),
    Holding(
        devices.c.guest, None, erase=blank(devices.c.guest, guest=None, guest_device=None), hand_over=nothing
    ),
    # A code is a secret, and lasts ten minutes.
    Holding(transfers.c.player, None, hand_over=nothing),
    Holding(closed_names.c.player, Part("closed_names"), offered=False),
)
