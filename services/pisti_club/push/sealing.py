"""The site's key, and a message as a push service takes it: encrypted (RFC 8291) and signed (RFC 8292)."""

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02, b64urldecode, b64urlencode

from pisti_club.clock import HOUR, now

# A service refuses a signature that lasts over a day by its own clock.
_SIGNED_MS = 12 * HOUR


def new_key() -> str:
    return str(Vapid02(ec.generate_private_key(ec.SECP256R1())).private_pem().decode())


class SiteKey:
    def __init__(self, pem: str) -> None:
        self._vapid = Vapid02.from_pem(pem.encode())
        # Its check of the sender's name would refuse a site that has only an address.
        self._vapid.conf["no-strict"] = True
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public: str = b64urlencode(point)

    def authorization(self, service: str, host: str) -> str:
        claims = {"aud": service, "sub": f"https://{host}", "exp": (now() + _SIGNED_MS) // 1000}
        return str(self._vapid.sign(claims)["Authorization"])


def is_public_key(p256dh: str) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(p256dh))
    except ValueError:
        return False
    return True


def encrypt(payload: bytes, p256dh: str, auth: str) -> bytes:
    once = ec.generate_private_key(ec.SECP256R1())
    return bytes(http_ece.encrypt(payload, private_key=once, dh=_decoded(p256dh), auth_secret=_decoded(auth)))


def _decoded(key: str) -> bytes:
    return bytes(b64urldecode(key.rstrip("=").encode()))
