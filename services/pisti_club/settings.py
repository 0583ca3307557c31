import re
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import ZoneInfo, available_timezones

import platformdirs
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from pisti_runtime.settings import CommaSeparated, StoreSettings
from pisti_runtime.variables import plain_capitals

_SCHEMES = ("postgres", "postgresql")


def _postgresql(url: SecretStr) -> SecretStr:
    try:
        if make_url(url.get_secret_value()).get_backend_name() in _SCHEMES:
            return url
    except (ArgumentError, ValueError):
        pass
    raise ValueError("it must look like postgresql://USER:PASSWORD@HOST:5432/DATABASE")


def _origin(typed: str) -> str:
    origin = typed.lower().removesuffix("/")
    if not re.fullmatch(r"https?://[a-z0-9.-]+(:[0-9]+)?", origin):
        raise ValueError("give only a scheme, a host and a port, as in https://push.example.com")
    return origin


def _in_any_case(zone: Any) -> Any:
    if not isinstance(zone, str):
        return zone
    return {name.upper(): name for name in available_timezones()}.get(plain_capitals(zone), zone)


class ClubSettings(StoreSettings):
    database_url: Annotated[SecretStr, AfterValidator(_postgresql)] | None = None
    data_dir: Path = platformdirs.user_data_path("pisti")
    keep_days: Annotated[float, Field(gt=0, le=1_000_000)] | None = None
    day_zone: Annotated[ZoneInfo, BeforeValidator(_in_any_case)] = ZoneInfo("Europe/Istanbul")
    event_break_seconds: Annotated[float, Field(ge=0, le=600)] = 20
    judge_pause_seconds: Annotated[float, Field(ge=0.1)] = 2
    push_origins: CommaSeparated[Annotated[str, AfterValidator(_origin)]] = []

    @property
    def database(self) -> URL:
        if self.database_url:
            return make_url(self.database_url.get_secret_value()).set(drivername="postgresql+psycopg")
        return URL.create("sqlite", database=str(self.data_dir / "club.sqlite"))
