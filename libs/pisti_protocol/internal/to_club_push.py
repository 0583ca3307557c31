from pisti_protocol.base import Id, Message
from pisti_protocol.internal.calls import Call, Nothing, Topic
from pisti_protocol.internal.to_club import Credential
from pisti_protocol.players import Player
from pisti_protocol.push import PushEndpoint, PushKey, PushSubscription, Subscribed
from pisti_protocol.to_browser import Invited


class Subscribe(Message):
    credential: Credential
    subscription: PushSubscription
    host: str
    """The site's name, without a port."""


class PushInvitation(Message):
    friend: Id
    invited: Invited


class Pushed(Message):
    players: list[Id]
    """Those for whom a notification is on its way."""


class SatDown(Message):
    """From a table, at most once: a notification is not worth an outbox."""

    table: Id
    player: Player
    waiting: list[Id]
    """The people who sat there already."""
    started: bool


KEY = Call("pisti.club.push.key", Nothing, PushKey)
SUBSCRIBE = Call("pisti.club.push.subscribe", Subscribe, Subscribed)
UNSUBSCRIBE = Call("pisti.club.push.unsubscribe", PushEndpoint, Nothing)
INVITATION = Call("pisti.club.push.invitation", PushInvitation, Pushed)
SAT_DOWN = Topic("pisti.club.push.sat_down", SatDown)
