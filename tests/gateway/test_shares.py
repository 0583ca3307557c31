import asyncio

import pytest

from pisti_gateway.access.limits import Limits
from pisti_gateway.access.shares import Shares
from pisti_gateway.settings import GatewaySettings
from pisti_protocol.errors import Refusal


async def test_an_address_in_debt_waits_in_order_even_after_reconnecting_while_others_go_on():
    shares, served = Shares(1000), []

    async def work(address, name):
        await shares.of(address).turn(1)
        served.append(name)

    shares.of("192.0.2.1").charge(800)
    await asyncio.gather(work("192.0.2.1", "first"), work("192.0.2.1", "second"), work("192.0.2.2", "other"))
    assert served == ["other", "first", "second"]


def test_waiting_deals_are_judged_within_the_players_share_and_half_of_the_addresss_reviews():
    limits = Limits(GatewaySettings(secret="s" * 32, reviews_per_minute=8))
    assert [limits.reserve_judging(player, "café", 200) for player in "aabc"] == [2, 0, 2, 0]
    limits.release_judging("a", "café", 1)
    assert [limits.reserve_judging("c", address, 200) for address in ("café", "home")] == [1, 1]
    for _ in range(4):
        limits.reviews.spend("café")
    with pytest.raises(Refusal) as refused:
        limits.reviews.spend("café")
    assert refused.value.code == "too_fast"
    assert 0 < refused.value.seconds <= 8
