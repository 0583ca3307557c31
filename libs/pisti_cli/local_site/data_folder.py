"""A site's folder: its lock, its secrets and its logs."""

import fcntl
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from secrets import token_hex

from pisti_cli.local_site.errors import FolderInUseError, SiteError
from pisti_runtime.files import flush_to_disk


def new_secret() -> str:
    # NATS would read a password that starts with a digit as a number.
    return "p" + token_hex(24)


@dataclass(frozen=True, repr=False)
class Secrets:
    nats_password: str = field(default_factory=new_secret)
    bot_password: str = field(default_factory=new_secret)
    redis_password: str = field(default_factory=new_secret)
    cookie_secret: str = field(default_factory=new_secret)


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Create the folder and keep other sites out of it. The lock ends with this process, however it ends."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for part in ("logs", "redis"):
            (folder / part).mkdir(mode=0o700, exist_ok=True)
        lock = (folder / "lock").open("w")
    except OSError as error:
        raise SiteError(f"Cannot keep data in {folder} ({error.strerror}): choose another --data.") from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            advice = "stop it, or choose another --data (make: DATA=)"
            raise FolderInUseError(f"Another site is using {folder}: {advice}.") from None
        yield


def stored_secrets(folder: Path) -> Secrets:
    """The folder's secrets, made at its first use."""
    path = folder / "secrets.json"
    if not path.exists():
        write_private(path, json.dumps(asdict(Secrets()), indent=2))
    try:
        return Secrets(**json.loads(path.read_bytes()))
    except (ValueError, TypeError):
        raise SiteError(f"{path} is damaged: restore it, or delete it to sign every player out.") from None


def write_private(path: Path, text: str) -> None:
    """Write a file, whole or not at all, that only its owner can read."""
    draft = path.with_suffix(".draft")
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        file.write(text)
        flush_to_disk(file)
    draft.replace(path)
