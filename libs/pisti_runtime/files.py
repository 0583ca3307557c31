"""Writing a file so that it outlasts a power cut."""

import fcntl
import os
import sys
from contextlib import suppress
from typing import IO, Any


def flush_to_disk(file: IO[Any]) -> None:
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        # There, fsync leaves the data in the drive's cache. Some file systems can do no better.
        with suppress(OSError):
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
