from pathlib import Path
from typing import Annotated

from pydantic import Field, HttpUrl, IPvAnyNetwork, NonNegativeFloat, PositiveFloat, PositiveInt, SecretStr

from pisti_runtime.settings import CommaSeparated, Port, ServiceSettings

FRAME_BYTES = 4096
"""The most that a WebSocket message or an HTTP body may hold."""


class GatewaySettings(ServiceSettings):
    host: str = "127.0.0.1"
    port: Port = 8000
    secret: Annotated[SecretStr, Field(min_length=32)]
    public_url: HttpUrl | None = None
    trusted_proxies: CommaSeparated[IPvAnyNetwork] = []
    page_dir: Path = Path(__file__).parent / "page"
    drain_seconds: NonNegativeFloat = 0
    lobby_chat: bool = True
    turn_seconds: PositiveFloat = 30

    messages_per_second: PositiveInt = 20
    sockets_per_player: PositiveInt = 10
    sockets_per_address: PositiveInt = 400
    new_players_per_hour: PositiveInt = 300
    requests_per_minute: PositiveInt = 1200
    seat_requests_per_minute: PositiveInt = 60
    codes_per_minute: PositiveInt = 20
    reviews_per_minute: PositiveInt = 30
    hints_per_minute: PositiveInt = 60

    @property
    def public_origin(self) -> str | None:
        return str(self.public_url).rstrip("/") if self.public_url else None
