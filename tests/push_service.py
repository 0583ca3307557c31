"""A push service on loopback, and its browsers. It reads by the RFCs, without the club's libraries."""

import asyncio
import json
import secrets
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import asynccontextmanager, suppress

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from pisti_protocol.push import PushKey, PushSubscription, Subscribed, SubscriptionKeys


def _encoded(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def _decoded(text):
    return urlsafe_b64decode(text + "==")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


def plain(text):
    """Without the marks that isolate a name."""
    return text.replace("\u2068", "").replace("\u2069", "")


class Phone:
    """One subscription. Its service answers with `status`, once `answering` is set."""

    def __init__(self, origin, site_key):
        self.origin, self.site_key, self.endpoint = origin, site_key, f"{origin}/{secrets.token_hex(8)}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.status, self.answering, self.inbox = 201, asyncio.Event(), asyncio.Queue()
        self.answering.set()

    def subscription(self, language="en"):
        keys = SubscriptionKeys(p256dh=_encoded(self._public), auth=_encoded(self._auth))
        return PushSubscription(endpoint=self.endpoint, keys=keys, language=language)

    async def next(self):
        """The next message, checked and decrypted. Its `headers` and `claims` are kept."""
        self.headers, body = await asyncio.wait_for(self.inbox.get(), 20)
        assert (self.headers["content-encoding"], int(self.headers["ttl"]) > 0) == ("aes128gcm", True)
        self.claims = self._verify(self.headers["authorization"])
        return json.loads(self._decrypt(body))

    async def told(self):
        return plain((await self.next())["body"])

    def _verify(self, authorization):
        """RFC 8292."""
        fields = dict(part.strip().split("=") for part in authorization.removeprefix("vapid ").split(","))
        signed, signature = fields["t"].rsplit(".", 1)
        r, s = (int.from_bytes(_decoded(signature)[half : half + 32]) for half in (0, 32))
        _point(_decoded(self.site_key)).verify(
            encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256())
        )
        header, claims = (json.loads(_decoded(part)) for part in signed.split("."))
        assert (fields["k"], header["alg"], claims["aud"]) == (self.site_key, "ES256", self.origin)
        assert 0 < claims["exp"] - time.time() < 24 * 3600
        return claims

    def _decrypt(self, body):
        """RFC 8291."""
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


class PushService:
    def __init__(self):
        self.origin, self.strays, self._phones = "", [], {}

    def phone(self, site_key):
        phone = Phone(self.origin, site_key)
        self._phones[phone.endpoint] = phone
        return phone

    async def phone_for(self, account):
        """With the key of that account's site, and not yet subscribed."""
        return self.phone((await account.request("GET", "push", PushKey)).key)

    async def subscribe(self, account, language="en"):
        phone = await self.phone_for(account)
        await account.request("PUT", "me/push", Subscribed, phone.subscription(language))
        return phone

    async def serve(self, reader, writer):
        with suppress(asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            while True:
                first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
                headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
                body = await reader.readexactly(int(headers.get("content-length", 0)))
                status = await self._take(first.split()[1], headers, body)
                writer.write(f"HTTP/1.1 {status} -\r\nlocation: /stray\r\ncontent-length: 0\r\n\r\n".encode())
        writer.close()

    async def _take(self, path, headers, body):
        if not (phone := self._phones.get(self.origin + path)):
            self.strays.append(path)
            return 404
        phone.inbox.put_nowait((headers, body))
        await phone.answering.wait()
        return phone.status


@asynccontextmanager
async def running_push_service():
    service = PushService()
    server = await asyncio.start_server(service.serve, "127.0.0.1", 0)
    service.origin = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    try:
        yield service
    finally:
        server.close()
