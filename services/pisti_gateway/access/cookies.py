"""A device's credential, in a signed cookie."""

import hashlib
import hmac

from itsdangerous import BadData, URLSafeSerializer
from starlette.requests import HTTPConnection
from starlette.responses import Response

from pisti_protocol.internal.calls import Identity
from pisti_protocol.internal.to_club import Credential
from pisti_protocol.text import visible

_COOKIE = "pisti"
_AGENT_LENGTH = 200
_COOKIE_SECONDS = 400 * 86_400  # The longest that browsers allow; each visit renews it.


class Cookies:
    """Sites on one host share their cookies whatever their ports, so each also sets one of its own name."""

    def __init__(self, secret: str) -> None:
        self._signer = URLSafeSerializer(secret, salt="player-1")
        self._own_name = f"{_COOKIE}-{hmac.digest(secret.encode(), b'cookie name', 'sha256').hex()[:8]}"

    def read(self, connection: HTTPConnection) -> Credential | None:
        return self._read(connection, _COOKIE) or self._read(connection, self._own_name)

    def write(self, credential: Credential, connection: HTTPConnection, response: Response) -> None:
        origin = connection.headers.get("origin", "")
        # A browser's Origin shows TLS even where the proxy in front is not a trusted one.
        secure = connection.url.scheme == "https" or origin.startswith("https:")
        anothers = origin and _COOKIE in connection.cookies and not self._read(connection, _COOKIE)
        fields = credential.identity.model_dump(exclude_defaults=True) | credential.model_dump(
            include={"device", "known", "signed_out"}, exclude_defaults=True
        )
        cookie = self._signer.dumps(fields)
        for name in (self._own_name,) if anothers else (_COOKIE, self._own_name):
            response.set_cookie(name, cookie, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax")

    def _read(self, connection: HTTPConnection, name: str) -> Credential | None:
        cookie = connection.cookies.get(name, "")
        try:
            fields = self._signer.loads(cookie)
        except BadData:
            return None
        # The first release's cookies name no device, so their contents stand for one.
        device = fields.get("device") or hashlib.sha256(cookie.rpartition(".")[0].encode()).hexdigest()[:16]
        identity = Identity.model_validate(fields)
        return Credential.model_validate(
            fields | {"identity": identity, "device": device, "agent": agent_of(connection)}
        )


def agent_of(connection: HTTPConnection) -> str:
    return visible(connection.headers.get("user-agent", "")[:_AGENT_LENGTH])
