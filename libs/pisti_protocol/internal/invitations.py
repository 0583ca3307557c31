"""An invitation, as its table and the club pass it to each other."""

from pisti_protocol.base import Id, Message, new_key
from pisti_protocol.codes import new_code
from pisti_protocol.options import ChairKind, Setup
from pisti_protocol.players import Player
from pisti_protocol.views import ChairView, Invite

CODE_LENGTH = 8


class Rekey(Message):
    """The way in to a private table. Of two, the one with the higher revision holds."""

    table: Id
    invite: Invite
    revision: int = 0
    group: Id | None = None
    removed: list[Id] = []


class KeptInvitation(Rekey):
    host: Id | None
    """None once the table is a group's."""
    setup: Setup
    filled: bool = False
    """The line-up's computers took chairs that were meant for friends."""
    unfilled: list[ChairKind] | None = None
    """If so, the line-up from before they did."""
    removed_guests: list[Player] = []
    """From the club: those of the removed whose names it knows."""

    def empty_chairs(self) -> list[ChairView]:
        """The table before anyone sits down. Each computer has its usual chair."""
        return [
            ChairView(kind=kind, computer=seat if kind == "computer" else None)
            for seat, kind in enumerate(("human", *self.setup.others))
        ]


class InvitationUse(Message):
    invitation: KeptInvitation
    at: int


def new_invite() -> Invite:
    return Invite(key=new_key(), code=new_code(CODE_LENGTH))
