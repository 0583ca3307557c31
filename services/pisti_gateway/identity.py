"""Who a request comes from: the player in its signed cookie, its address and its origin."""

import secrets

from itsdangerous import BadData, URLSafeSerializer
from starlette.requests import HTTPConnection
from starlette.responses import Response

from pisti_gateway.settings import GatewaySettings
from pisti_protocol.addresses import address_group
from pisti_protocol.base import new_id
from pisti_protocol.errors import Refusal
from pisti_protocol.views import Player

COOKIE = "pisti"
_COOKIE_SECONDS = 400 * 86_400  # The longest that browsers allow; each visit renews it.
_NAMES = (
    *("Lale", "Çınar", "Martı", "Vapur", "Simit", "Lokum", "Fener", "Yıldız", "Poyraz", "Lodos", "Turna"),
    *("Erguvan", "Kestane", "Defne", "Zeytin", "Sedef", "Mercan", "Yakamoz", "Fındık", "Tarçın", "Badem"),
)


def new_player() -> Player:
    return Player(id=new_id(), name=f"{secrets.choice(_NAMES)} {10 + secrets.randbelow(90)}")


def address_of(connection: HTTPConnection) -> str:
    """uvicorn has already put a trusted proxy's forwarded address in place of the peer's."""
    try:
        return address_group(connection.client.host if connection.client else "")
    except ValueError:
        return "unknown"


class Identities:
    def __init__(self, settings: GatewaySettings) -> None:
        self._signer = URLSafeSerializer(settings.secret.get_secret_value(), salt="player-1")
        self._public_origin = settings.public_origin

    def find(self, connection: HTTPConnection) -> Player | None:
        try:
            return Player.model_validate(self._signer.loads(connection.cookies.get(COOKIE, "")))
        except BadData:
            return None

    def require(self, connection: HTTPConnection) -> Player:
        if player := self.find(connection):
            return player
        raise Refusal("no_session", "no valid cookie; POST /api/session gives one")

    def remember(self, player: Player, connection: HTTPConnection, response: Response) -> Player:
        # A browser's Origin shows TLS even where the proxy in front is not a trusted one.
        secure = connection.url.scheme == "https" or connection.headers.get("origin", "").startswith("https:")
        cookie = self._signer.dumps(player.model_dump())
        response.set_cookie(COOKIE, cookie, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax")
        return player

    def check_origin(self, connection: HTTPConnection) -> None:
        """Programs send no Origin; a browser's must be this site."""
        origin = connection.headers.get("origin")
        if origin is None or origin == self._public_origin:
            return
        if origin.partition("://")[2].lower() != connection.headers.get("host", "?").lower():
            raise Refusal(
                "wrong_origin", "this site answers only its own page; behind a proxy, set PISTI_PUBLIC_URL"
            )
