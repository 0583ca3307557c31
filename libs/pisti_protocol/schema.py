"""Prints the JSON Schema of every public model."""

import json
import pkgutil
from importlib import import_module
from typing import Any

from pydantic import create_model
from pydantic.alias_generators import to_snake

import pisti_protocol
from pisti_protocol.base import Message


def describe_fields() -> None:
    """Loads the public models with their fields' docstrings, which are too slow to read for a service."""
    Message.model_config["use_attribute_docstrings"] = True
    for module in pkgutil.iter_modules(pisti_protocol.__path__):
        if module.name not in ("internal", "schema"):
            import_module(f"pisti_protocol.{module.name}")
    Message.model_config["use_attribute_docstrings"] = False


def _descendants(model: type[Message]) -> list[type[Message]]:
    return [each for child in model.__subclasses__() for each in (child, *_descendants(child))]


if __name__ == "__main__":
    describe_fields()
    fields: dict[str, Any] = {to_snake(model.__name__): model for model in _descendants(Message)} | {
        "client_message": import_module("pisti_protocol.from_browser").ClientMessage,
        "server_message": import_module("pisti_protocol.to_browser").ServerMessage,
    }
    protocol = create_model("Protocol", __base__=Message, **fields)
    print(json.dumps(protocol.model_json_schema(mode="serialization")))
