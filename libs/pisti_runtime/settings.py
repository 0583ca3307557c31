"""Settings that services share. Each is read from the variable `PISTI_` + its name in capitals."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NatsDsn,
    RedisDsn,
    SecretStr,
    TypeAdapter,
    ValidationError,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

Item = TypeVar("Item")


def _split(value: Any) -> Any:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _checked_as(kind: type[NatsDsn | RedisDsn]) -> AfterValidator:
    def check(url: str) -> str:
        TypeAdapter(kind).validate_python(url)
        return url

    return AfterValidator(check)


CommaSeparated = Annotated[list[Item], NoDecode, BeforeValidator(_split)]
Port = Annotated[int, Field(ge=0, le=65535)]


def explain(invalid: ValidationError) -> str:
    return "; ".join(f"PISTI_{str(error['loc'][0]).upper()}: {error['msg']}" for error in invalid.errors())


class NatsSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="PISTI_",
        env_ignore_empty=True,
        hide_input_in_errors=True,
        extra="ignore",
        allow_inf_nan=False,
    )

    nats_url: CommaSeparated[Annotated[str, _checked_as(NatsDsn)]] = ["nats://127.0.0.1:4222"]
    nats_user: str | None = None
    nats_password: SecretStr | None = None


class ServiceSettings(NatsSettings):
    ops_host: str = "127.0.0.1"
    ops_port: Port = 9100
    log_level: Literal["debug", "info", "warning", "error"] = "info"


class StoreSettings(ServiceSettings):
    redis_url: Annotated[str, _checked_as(RedisDsn)] = "redis://127.0.0.1:6379"
    redis_password: SecretStr | None = None
    redis_cluster: bool = False
