"""What the browser's worker runs."""

from random import Random, SystemRandom
from typing import TYPE_CHECKING

from pisti_protocol.base import Message

if TYPE_CHECKING:
    from pisti_table.offline.table import OfflineTable


def new_table(seed: int | None) -> "OfflineTable":
    # Most messages are never sent here, and preparing them all would take a slow phone seconds.
    Message.model_config["defer_build"] = True
    from pisti_table.offline.table import OfflineTable

    return OfflineTable(SystemRandom() if seed is None else Random(seed))
