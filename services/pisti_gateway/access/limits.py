"""How much one player or address may ask of this gateway."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import TTLCache

from pisti_gateway.access.shares import Shares
from pisti_gateway.settings import GatewaySettings
from pisti_protocol.errors import ErrorCode, Refusal

_REMEMBERED = 200_000
_BURST_SECONDS = 2
# A client that goes on after this many refusals for speed, within a minute, is not listening.
_REFUSALS_TOLERATED = 100


class Bucket:
    """Allows `size` at once, and refills over `seconds`."""

    __slots__ = ("_checked", "_level", "_rate", "_size")

    def __init__(self, size: int, seconds: float) -> None:
        self._size = size
        self._level = float(size)
        self._rate = size / seconds
        self._checked = time.monotonic()

    def level(self) -> float:
        now = time.monotonic()
        self._level = min(self._size, self._level + (now - self._checked) * self._rate)
        self._checked = now
        return self._level

    def take(self, count: int = 1) -> bool:
        if self.level() < 1:
            return False
        self._level -= count
        return True

    def put_back(self, count: int) -> None:
        self._level += count

    def seconds_to_wait(self) -> int:
        return max(1, math.ceil((1 - self._level) / self._rate))


class Rate:
    """A bucket for each player or address."""

    def __init__(self, size: int, seconds: float, what: str, code: ErrorCode = "too_fast") -> None:
        self._buckets: TTLCache[str, Bucket] = TTLCache(_REMEMBERED, seconds)
        self._size, self._seconds, self._what = size, seconds, what
        self._code = code

    def of(self, who: str) -> Bucket:
        bucket = self._buckets[who] = self._buckets.get(who) or Bucket(self._size, self._seconds)
        return bucket

    def spend(self, who: str, count: int = 1) -> None:
        if not (bucket := self.of(who)).take(count):
            raise Refusal(self._code, f"at most {self._size} {self._what}", seconds=bucket.seconds_to_wait())


class Limits:
    def __init__(self, settings: GatewaySettings) -> None:
        self._settings = settings
        self._sockets: Counter[str] = Counter()
        self._requests: Counter[str] = Counter()
        # What has no setting of its own grows with the setting nearest to it.
        crowd = max(1, settings.sockets_per_address / 500)
        busy = max(1, settings.requests_per_minute / 1200)
        self.connections_per_address = round(500 * crowd)
        self.socket_shares = Shares(500 * crowd * max(1, settings.messages_per_second / 20))
        self.request_shares = Shares(400 * busy)
        self._edits = Rate(round(20 * busy), 60, "changes to a player a minute")
        self._address_edits = Rate(round(180 * busy), 60, "changes to players a minute from one address")
        self._address_seat_requests = Rate(
            max(300, settings.new_players_per_hour // 2, 5 * settings.seat_requests_per_minute),
            60,
            "requests for a seat a minute from one address",
        )
        self.new_players = Rate(
            settings.new_players_per_hour, 3600, "new players an hour from one address", "too_many_players"
        )
        self.requests = Rate(settings.requests_per_minute, 60, "requests a minute from one address")
        self._wrong_codes = Rate(settings.codes_per_minute, 60, "wrong codes a minute from one address")
        self._codes = Rate(6 * settings.codes_per_minute, 60, "codes a minute from one address")
        self.reviews = Rate(settings.reviews_per_minute, 60, "reviews a minute from one address")
        self._own_judging = Rate(math.ceil(settings.reviews_per_minute / 4), 60, "waiting deals a minute")
        self._seat_requests = Rate(settings.seat_requests_per_minute, 60, "requests for a seat a minute")
        self.passwords = Rate(round(150 * busy), 60, "passwords a minute from one address")
        self.exports = Rate(round(3 * busy), 60, "exports a minute")
        self._social = Rate(round(30 * busy), 60, "requests to other players, and reports, a minute")
        self._address_social = Rate(
            round(600 * busy), 60, "requests to other players, and reports, a minute from one address"
        )
        self.answers = Rate(round(600 * busy), 60, "answers to puzzles a minute from one address")
        self.new_tournaments = Rate(round(90 * busy), 3600, "new tournaments an hour from one address")
        self.new_groups = Rate(round(90 * busy), 3600, "new groups an hour from one address")
        self.starts = Rate(round(180 * busy), 3600, "starts of a tournament's round an hour from one address")
        self.workbooks = Rate(round(60 * busy), 60, "workbooks of standings a minute from one address")
        self.subscriptions = Rate(round(300 * busy), 60, "changes to notifications a minute from one address")
        self._uploads = Rate(round(400 * busy), 3600, "uploaded deals an hour")
        self._address_uploads = Rate(round(4000 * busy), 3600, "uploaded deals an hour from one address")
        self.hints = Rate(settings.hints_per_minute, 60, "hints a minute")

    def pace(self) -> tuple[Bucket, Bucket]:
        """For one socket: the messages that it may send, and the refusals that it may ignore."""
        burst = self._settings.messages_per_second * _BURST_SECONDS
        return Bucket(burst, _BURST_SECONDS), Bucket(_REFUSALS_TOLERATED, 60)

    def too_fast(self) -> Refusal:
        return Refusal("too_fast", f"at most {self._settings.messages_per_second} messages a second")

    def seat_request(self, player: str, address: str) -> None:
        self._seat_requests.spend(player)
        self._address_seat_requests.spend(address)

    def edit(self, player: str, address: str) -> None:
        """A rename, a delete or a transfer code: each is a transaction, and most are shown to others."""
        self._edits.spend(player)
        self._address_edits.spend(address)

    def approach(self, player: str, address: str) -> None:
        """Asking, inviting, blocking or reporting someone."""
        self._social.spend(player)
        self._address_social.spend(address)

    def upload(self, player: str, address: str, deals: int) -> None:
        self._uploads.spend(player, deals)
        self._address_uploads.spend(address, deals)

    def reserve_judging(self, player: str, address: str, wanted: int) -> int:
        """How many of a player's waiting deals may be judged now. Each counts as a review.

        Half of an address's reviews are kept for the results and reviews that its people have open.
        """
        own, shared = self._own_judging.of(player), self.reviews.of(address)
        count = max(0, int(min(wanted, own.level(), shared.level() - self._settings.reviews_per_minute // 2)))
        own.take(count)
        shared.take(count)
        return count

    def release_judging(self, player: str, address: str, unused: int) -> None:
        self._own_judging.of(player).put_back(unused)
        self.reviews.of(address).put_back(unused)

    @contextmanager
    def code(self, address: str) -> Iterator[None]:
        """Only wrong codes count for much, so that a whole room can type theirs at once."""
        self._wrong_codes.spend(address, 0)
        self._codes.spend(address)
        try:
            yield
        except Refusal as refusal:
            if refusal.code == "wrong_code":
                self._wrong_codes.spend(address)
            raise

    @contextmanager
    def request(self, address: str) -> Iterator[None]:
        if self._requests[address] >= self.connections_per_address:
            raise Refusal("too_fast", f"at most {self.connections_per_address} requests at once an address")
        with _counted(self._requests, address):
            yield

    @contextmanager
    def socket(self, player: str, address: str) -> Iterator[None]:
        if self._sockets[player] >= self._settings.sockets_per_player:
            raise Refusal("too_many_sockets", f"at most {self._settings.sockets_per_player} sockets a player")
        if self._sockets[address] >= self._settings.sockets_per_address:
            raise Refusal(
                "too_many_sockets", f"at most {self._settings.sockets_per_address} sockets an address"
            )
        with _counted(self._sockets, player, address):
            yield


@contextmanager
def _counted(counts: Counter[str], *holders: str) -> Iterator[None]:
    counts.update(holders)
    try:
        yield
    finally:
        for holder in holders:
            counts[holder] -= 1
            if not counts[holder]:
                del counts[holder]
