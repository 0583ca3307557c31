"""What the routes that change who a browser is need."""

from dataclasses import dataclass

from fastapi import Request, Response

from pisti_gateway.access.cookies import Cookies
from pisti_gateway.access.players import Players
from pisti_gateway.access.sanctions import Sanctions
from pisti_protocol.internal.to_club import Credential
from pisti_protocol.players import Player


@dataclass(frozen=True)
class Sessions:
    cookies: Cookies
    players: Players
    sanctions: Sanctions

    def become(self, credential: Credential, request: Request, response: Response) -> Player:
        self.cookies.write(credential, request, response)
        return credential.identity.player
