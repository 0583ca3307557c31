"""What the club is sent about engines."""

from pisti_protocol.base import Id, Message
from pisti_protocol.engines import Engines, EngineState, NewToken, OwnEngines, Token
from pisti_protocol.internal.calls import Call, PlayerState
from pisti_protocol.internal.to_club import Credential


class MakeEngine(Message):
    owner: Credential
    username: str


class AboutOwnEngine(Message):
    owner: Credential
    engine: Id


class SignIn(Token):
    agent: str


class Describe(Message):
    reader: Id | None
    states: dict[Id, EngineState]
    """As the gateways know them."""


MAKE = Call("pisti.club.make_engine", MakeEngine, NewToken)
OWN = Call("pisti.club.own_engines", Credential, OwnEngines)
REPLACE_TOKEN = Call("pisti.club.replace_token", AboutOwnEngine, NewToken)
REVOKE_TOKEN = Call("pisti.club.revoke_token", AboutOwnEngine, PlayerState)
DELETE = Call("pisti.club.delete_engine", AboutOwnEngine, PlayerState)
SIGN_IN = Call("pisti.club.engine_sign_in", SignIn, Credential)
DESCRIBE = Call("pisti.club.describe_engines", Describe, Engines)
