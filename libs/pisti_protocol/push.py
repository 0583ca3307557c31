"""The HTTP bodies of Web Push."""

from typing import Annotated

from pydantic import StringConstraints

from pisti_protocol.base import Message


class PushKey(Message):
    key: str
    """The site's public VAPID key in base64url, for `applicationServerKey`."""


class PushEndpoint(Message):
    endpoint: Annotated[str, StringConstraints(max_length=2000)]


class SubscriptionKeys(Message):
    p256dh: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class PushSubscription(PushEndpoint):
    """What a browser's `PushSubscription.toJSON()` gives, and a language."""

    keys: SubscriptionKeys
    language: Annotated[str, StringConstraints(max_length=35)] = "en"
    """English stands in for one that the site does not have."""


class Subscribed(Message):
    days: int
    """For how long this device is notified, unless it subscribes again. 0 once it has unsubscribed."""
