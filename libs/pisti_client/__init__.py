"""An async client of the public protocol, for tests, load and other people's programs."""

from pisti_client.account import Account
from pisti_client.client import Client, engine_view, my_turn
from pisti_protocol.errors import Refusal

__all__ = ["Account", "Client", "Refusal", "engine_view", "my_turn"]
