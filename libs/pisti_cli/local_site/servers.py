"""NATS and Redis as local processes, with the same configuration files as a deployment."""

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pisti_cli.local_site.data_folder import Secrets
from pisti_cli.local_site.errors import SiteError
from pisti_cli.local_site.network import LOOPBACK
from pisti_cli.local_site.process import Probe, Process
from pisti_runtime.redis_version import too_old

CONFIG = Path(__file__).parent
# One thread outruns a machine's services; more only spin between batches. And NATS's heap is tiny, so Go
# would collect it many times a second. Compose sets the same.
_GO_RUNTIME = {"GOMAXPROCS": "1", "GOGC": "400"}


def find_program(name: str) -> str:
    # Debian puts nats-server in sbin, which is not on a plain user's PATH.
    path = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin", "/usr/local/sbin"]))
    if path is None:
        formula = "redis" if name.startswith("redis") else name
        package = "redis-server" if name.startswith("redis") else name
        raise SiteError(f"{name} is missing: run `sudo apt install {package}` or `brew install {formula}`.")
    return path


def nats_passwords(secrets: Secrets) -> dict[str, str]:
    return {
        "PISTI_NATS_SITE_PASSWORD": secrets.nats_password,
        "PISTI_NATS_BOT_PASSWORD": secrets.bot_password,
    }


def nats_probe(port: int) -> Probe:
    return Probe(port, b"", b"INFO")


def redis_probe(port: int, secrets: Secrets) -> Probe:
    """Redis refuses PING while it loads its data."""
    return Probe(port, f"AUTH {secrets.redis_password}\r\nPING\r\n".encode(), b"+PONG", skip_lines=1)


def nats_server(
    port: int, secrets: Secrets, log_path: Path, group: int, flags: Sequence[str] = ()
) -> Process:
    program, config = find_program("nats-server"), str(CONFIG / "nats.conf")
    command = [program, "--config", config, "--addr", LOOPBACK, "--port", str(port), *flags]
    return Process("nats", command, nats_passwords(secrets) | _GO_RUNTIME, log_path, group, nats_probe(port))


def redis_server(
    port: int, secrets: Secrets, folder: Path, log_path: Path, group: int, flags: Sequence[str] = ()
) -> Process:
    program, config = find_program("redis-server"), str(CONFIG / "redis.conf")
    _require_recent_redis(program)
    command = ["/bin/sh", str(CONFIG / "start-redis.sh"), str(folder)]
    command += [program, config, "--bind", LOOPBACK, "--port", str(port), "--dir", str(folder), *flags, "-"]
    password = f"requirepass {secrets.redis_password}\n".encode()
    env = {"PATH": os.pathsep.join([*os.get_exec_path(), os.defpath])}
    probe = redis_probe(port, secrets)
    explain = partial(_repair_advice, folder / "appendonlydir")
    return Process("redis", command, env, log_path, group, probe, stdin=password, explain=explain)


def _require_recent_redis(program: str) -> None:
    said = subprocess.run([program, "--version"], capture_output=True, text=True, check=False).stdout
    if (version := re.search(r"v=(\d\S*)", said)) and (advice := too_old(version[1])):
        raise SiteError(advice)


def _repair_advice(logs: Path, last_words: str) -> str | None:
    if not re.search("(reading|loading) the append only file|Error reading the RDB", last_words):
        return None
    repair = shlex.join(["redis-check-aof", "--fix", str(logs / "appendonly.aof.manifest")])
    return (
        f"its log is damaged. Restore a backup, or copy {logs} and run `{repair}`, "
        "which drops all that follows the damage."
    )
