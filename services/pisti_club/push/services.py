"""Where the club may send. An endpoint comes from a browser, so it could name anything on our own network."""

import re
from collections.abc import Collection

# Of Chrome and most browsers on Android, and of Chromium.
_HOSTS = ("fcm.googleapis.com", "jmt17.google.com")
# Of Firefox, Safari and Edge.
_SUFFIXES = (".push.services.mozilla.com", ".push.apple.com", ".notify.windows.com")
# So strict that no two parsers could disagree about the host.
_ENDPOINT = re.compile(r"(https?://([a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::[0-9]+)?)/[A-Za-z0-9._~%:/?&=+-]*")


def origin_of(endpoint: str, added: Collection[str]) -> str | None:
    """None unless it is at a known push service, or at one of the origins that the operator has `added`."""
    if not (parts := _ENDPOINT.fullmatch(endpoint)):
        return None
    origin, host = parts.groups()
    known = origin == f"https://{host}" and (host in _HOSTS or host.endswith(_SUFFIXES))
    return origin if known or origin in added else None
