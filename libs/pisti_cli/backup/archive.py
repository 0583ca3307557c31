"""A backup's file: a tar archive, as `deploy/compose.sh` writes too. Gzip's checksum covers all of it."""

import gzip
import shutil
import tarfile
import zlib
from pathlib import Path

from pisti_cli.local_site import SiteError
from pisti_runtime.files import flush_to_disk

SNAPSHOT, DATABASE, COOKIE_KEY = PARTS = ("redis.rdb", "club.sqlite", "cookie-key")


def pack(folder: Path, file: Path) -> None:
    """`file` appears whole or not at all, so `folder` must be on its disk."""
    draft = folder / "whole"
    with draft.open("wb") as output:
        with tarfile.open(fileobj=output, mode="w:gz", compresslevel=1) as archive:
            for part in PARTS:
                archive.add(folder / part, part)
        flush_to_disk(output)
    draft.replace(file)


def unpack(file: Path, folder: Path) -> None:
    """The cookie key may be missing, as Compose keeps it elsewhere."""
    refusal = SiteError(f"{file} is not a whole backup.")
    try:
        with gzip.open(file) as stream, tarfile.open(fileobj=stream, mode="r|") as archive:
            for member in archive:
                if member.name in PARTS and member.isfile() and (content := archive.extractfile(member)):
                    with (folder / member.name).open("wb") as part:
                        shutil.copyfileobj(content, part)
                        flush_to_disk(part)
            # The checksum is at the very end, past where tar stops reading.
            while stream.read(1 << 20):
                pass
    except (tarfile.TarError, gzip.BadGzipFile, EOFError, zlib.error):
        raise refusal from None
    if not all((folder / part).exists() for part in (SNAPSHOT, DATABASE)):
        raise refusal
