from pydantic import PositiveFloat

from pisti_runtime.settings import StoreSettings


class LobbySettings(StoreSettings):
    keep_days: PositiveFloat = 90
    keep_megabytes: PositiveFloat = 128

    @property
    def keep_ms(self) -> int:
        return round(self.keep_days * 86_400_000)
