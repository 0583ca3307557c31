"""A game from a device goes to the table service, which replays it, and from there to the club."""

from pisti_protocol.base import Id, Message
from pisti_protocol.http import StoredDeal
from pisti_protocol.internal.calls import Call, Nothing
from pisti_protocol.offline import OfflineGame
from pisti_protocol.players import Player
from pisti_protocol.results import GameResult


class Upload(Message):
    player: Player
    game: OfflineGame


class Replayed(Message):
    player: Id
    """Who sent it, and has the seat in `game` and `deals`."""
    played_by: Id
    game: GameResult
    deals: list[StoredDeal]


REPLAY = Call("pisti.table.replay", Upload, Replayed)
STORE = Call("pisti.club.upload", Replayed, Nothing)
