"""Ports and addresses of this machine."""

import errno
import ipaddress
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import psutil

from pisti_cli.local_site.errors import SiteError

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = ("0.0.0.0", "::")


@contextmanager
def reserved_port(host: str = LOOPBACK, port: int = 0) -> Iterator[int]:
    """A port that a server can listen on; any free one for 0.

    On Linux it stays bound without listening, so it is not given away while its server is down.
    """
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            holder.bind((host, port))
        except OSError as error:
            raise SiteError(_why_not(error, host, port)) from None
        port = holder.getsockname()[1]
        if sys.platform != "linux":
            holder.close()
        yield port


def _why_not(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is taken: stop the program that uses it, or choose another --port (make: PORT=)."
    if error.errno == errno.EACCES:
        return f"Port {port} needs an administrator's rights: choose a --port above 1023."
    return f"Cannot listen on {host} ({error.strerror}): give --host an address of this machine, or 0.0.0.0."


def http_url(host: str, port: int) -> str:
    """Where a program on this machine reaches a server that listens on `host`."""
    host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_address() -> str | None:
    """This machine's address on the local network: on a real network card rather than a bridge or tunnel."""
    running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name, ipaddress.ip_address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET
    ]
    found.sort(key=lambda pair: not pair[0].startswith(("en", "eth", "wl")))
    return next((str(ip) for _, ip in found if not ip.is_loopback and not ip.is_link_local), None)
