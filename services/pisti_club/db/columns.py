"""Column types that keep a row small."""

import zlib
from collections.abc import Sequence
from typing import Any

import orjson
from sqlalchemy import JSON, BigInteger, Integer, LargeBinary, TypeDecorator

from pisti_protocol.options import Options

# The place of each card in this order is what is stored, so it can never change.
_CARDS = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]
_PLACES = {card: place for place, card in enumerate(_CARDS)}


class HexId(TypeDecorator[str]):
    """16 hex digits, as one integer. SQLite then needs no separate index for a primary key."""

    impl = BigInteger().with_variant(Integer, "sqlite")
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Any) -> int | None:
        return None if value is None else int.from_bytes(bytes.fromhex(value), signed=True)

    def process_result_value(self, value: int | None, dialect: Any) -> str | None:
        return None if value is None else value.to_bytes(8, signed=True).hex()


class PlayerId(HexId):
    """A column of this type needs a `Holding`, which says how it is exported, erased and handed over."""

    cache_ok = True


class Cards(TypeDecorator[Sequence[str]]):
    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: Sequence[str] | None, dialect: Any) -> bytes:
        return bytes(_PLACES[card] for card in value or ())

    def process_result_value(self, value: bytes | None, dialect: Any) -> tuple[str, ...]:
        return tuple(_CARDS[place] for place in value or b"")


class TableOptions(TypeDecorator[Options]):
    """Those that are not at their defaults. A new default would therefore need a migration."""

    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: Options | None, dialect: Any) -> Any:
        return value and value.model_dump(exclude_defaults=True)

    def process_result_value(self, value: Any, dialect: Any) -> Options:
        return Options.model_validate(value)


class PackedJson(TypeDecorator[Any]):
    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Any) -> bytes | None:
        return None if value is None else zlib.compress(orjson.dumps(value))

    def process_result_value(self, value: bytes | None, dialect: Any) -> Any:
        return None if value is None else orjson.loads(zlib.decompress(value))
