import ipaddress
from functools import lru_cache


@lru_cache(1024)
def address_group(address: str) -> str:
    """What limits and bans count as one address: an IPv4 address, or the /64 that one IPv6 subscriber has."""
    parsed = ipaddress.ip_address(address.removesuffix("/64"))
    if isinstance(parsed, ipaddress.IPv4Address):
        return str(parsed)
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
