"""The checks that every request and every socket must pass."""

from typing import NamedTuple

from starlette.requests import HTTPConnection

from pisti_gateway.access.cookies import Cookies
from pisti_gateway.access.players import Ending, Players
from pisti_gateway.access.sanctions import Sanctions
from pisti_protocol.addresses import address_group
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club import Credential


class Caller(NamedTuple):
    address: str
    credential: Credential | None
    """None without a valid cookie, and for a deleted player or a device that has been signed out."""
    ending: Ending | None = None

    @property
    def id(self) -> str | None:
        """The player's, if the request has a cookie that holds."""
        return self.credential.identity.id if self.credential else None

    def require(self) -> Credential:
        if not self.credential:
            raise no_session(self.ending)
        return self.credential


def no_session(ending: Ending | None) -> Refusal:
    return Refusal("no_session", "no valid cookie; POST /api/session gives one", reason=ending)


def address_of(connection: HTTPConnection) -> str:
    """uvicorn has already put a trusted proxy's forwarded address in place of the peer's."""
    try:
        return address_group(connection.client.host if connection.client else "")
    except ValueError:
        return "unknown"


def asker_at(address: str) -> str:
    """Tells addresses apart for the bots, which have no business knowing them. Each process salts `hash`."""
    return f"{hash(address):x}"


def _plain(host: str) -> str:
    """Browsers leave a default port out, but some proxies put theirs in."""
    return host.lower().removesuffix(":443").removesuffix(":80")


class Door:
    def __init__(
        self, cookies: Cookies, players: Players, sanctions: Sanctions, public_origin: str | None
    ) -> None:
        self._cookies = cookies
        self._players = players
        self._sanctions = sanctions
        self._public_origin = public_origin

    def check_origin(self, connection: HTTPConnection) -> None:
        """Programs send no Origin; a browser's must be this site."""
        origin = connection.headers.get("origin")
        if origin is None or origin == self._public_origin:
            return
        if _plain(origin.partition("://")[2]) != _plain(connection.headers.get("host", "?")):
            raise Refusal(
                "wrong_origin", "this site answers only its own page; behind a proxy, set PISTI_PUBLIC_URL"
            )

    async def admit(
        self, connection: HTTPConnection, *, even_if_banned: bool = False, confirmed: bool = False
    ) -> Caller:
        """Unless it must be `confirmed`, a cookie is taken at its word while the club does not answer."""
        address, shown = address_of(connection), self._cookies.read(connection)
        await self._sanctions.known()
        if not even_if_banned:
            self._sanctions.check_ban(shown.identity.id if shown else "", address)
        credential = await self._players.check(shown) if shown else None
        if credential and confirmed:
            credential = await self._players.confirm(credential)
        ending = self._players.ending(credential) if credential else None
        return Caller(address, None if ending else credential, ending)
