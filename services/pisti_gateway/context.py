"""The parts of one gateway, which its HTTP routes and its sockets share."""

from pisti_gateway.health import Health
from pisti_gateway.identity import Identities
from pisti_gateway.limits import Limits
from pisti_gateway.lobby import Lobby
from pisti_gateway.page import Page
from pisti_gateway.sanctions import Sanctions
from pisti_gateway.settings import GatewaySettings
from pisti_gateway.tables import Tables
from pisti_gateway.visitors import Visitors
from pisti_protocol.base import new_id
from pisti_protocol.to_browser import Site, Welcome
from pisti_protocol.views import Player
from pisti_runtime.service import Service


class Context:
    def __init__(self, service: Service, settings: GatewaySettings) -> None:
        self.id = new_id()
        self.settings = settings
        self.bus, self.tasks = service.bus, service.tasks
        self.page = Page(settings.page_dir)
        self.identities = Identities(settings)
        self.limits = Limits(settings)
        self.visitors = Visitors()
        self.health = Health(self.bus, self.tasks, self.visitors)
        self.sanctions = Sanctions(self.bus, self.visitors, self.health)
        self.tables = Tables(self.bus, self.tasks)
        self.lobby = Lobby(self.bus, self.tasks, self.visitors)

    def welcome(self, player: Player) -> Welcome:
        site = Site(
            build=self.page.build,
            public_url=self.settings.public_origin,
            lobby_chat=self.settings.lobby_chat,
            turn_seconds=self.settings.turn_seconds,
        )
        return Welcome(player=player, site=site)

    async def renamed(self, player: Player) -> None:
        for visitor in self.visitors.of(player.id):
            visitor.player = player
            visitor.send(self.welcome(player))
            self.tasks.spawn(self.tables.look(visitor))
