"""What a site that runs for weeks needs done to its folder."""

import asyncio
import logging
import os
import shutil
from contextlib import suppress
from pathlib import Path

LARGEST_LOG = 10_000_000
_FULL_DISK_BYTES = 10_000_000
_ROUND_SECONDS = 2

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())


async def keep_up(folder: Path) -> None:
    warned = None
    while True:
        await asyncio.to_thread(rotate_logs, folder / "logs")
        if (warning := full_disk(folder) or _low_disk(folder)) and warning != warned:
            log.warning(warning)
        warned = warning
        await asyncio.sleep(_ROUND_SECONDS)


def rotate_logs(logs: Path) -> None:
    """A log is copied and emptied, since its process keeps it open."""
    for path in logs.glob("*.log"):
        with suppress(OSError):
            if not path.name.endswith(".old.log") and path.stat().st_size > LARGEST_LOG:
                try:
                    with path.open("rb") as current:
                        current.seek(-LARGEST_LOG, os.SEEK_END)
                        path.with_suffix(".old.log").write_bytes(current.read())
                finally:
                    os.truncate(path, 0)


def full_disk(folder: Path) -> str | None:
    if shutil.disk_usage(folder).free >= _FULL_DISK_BYTES:
        return None
    return f"The disk that holds {folder} is full. Games cannot go on until you free some room."


def _low_disk(folder: Path) -> str | None:
    # It loads the clients of NATS and Redis, which no command should wait for at its start.
    from pisti_runtime.capacity import LOW_DISK_BYTES

    if shutil.disk_usage(folder).free >= LOW_DISK_BYTES:
        return None
    left = f"less than {LOW_DISK_BYTES // 1_000_000} MB left"
    return f"The disk that holds {folder} has {left}. Free some room: games stop when it is full."
