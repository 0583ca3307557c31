import asyncio

from pisti_bot.fair_queue import FairQueue
from pisti_gateway.access.shares import Shares
from pisti_protocol.errors import Refusal


async def outcomes(queue, askers):
    """Who was served, in order, and the code of each refusal."""
    served, refused = [], []

    async def ask(asker):
        try:
            async with queue.turn(asker):
                await asyncio.sleep(0)
                served.append(asker)
        except Refusal as refusal:
            refused.append((asker, refusal.code))

    await asyncio.gather(*map(ask, askers))
    return "".join(served), refused


async def test_addresses_take_turns_at_a_bot_and_each_has_a_bounded_place():
    queue = FairQueue("hints", each=4, in_all=100, seconds=60)
    assert await outcomes(queue, "aaaaaabcb") == ("aabcabaa", [("a", "too_fast")])


async def test_a_full_queue_makes_room_at_the_cost_of_whoever_asks_most():
    queue = FairQueue("hints", each=10, in_all=3, seconds=60)
    assert await outcomes(queue, "aaaab") == ("aaba", [("a", "unavailable")])


async def test_no_more_are_served_at_once_than_the_queue_allows():
    queue, crowds, inside = FairQueue("reviews", each=10, in_all=10, seconds=60, at_once=2), [], set()

    async def work(number):
        async with queue.turn("a"):
            inside.add(number)
            await asyncio.sleep(0)
            crowds.append(len(inside))
            inside.remove(number)

    await asyncio.gather(*map(work, range(5)))
    assert (len(crowds), max(crowds), queue.in_use) == (5, 2, False)


async def test_work_that_nobody_waits_for_any_more_is_dropped_and_the_queue_goes_on():
    queue = FairQueue("hints", each=10, in_all=10, seconds=0.05)

    async def endless():
        async with queue.turn("a"):
            await asyncio.Event().wait()

    ended = await asyncio.gather(*(endless() for _ in range(5)), return_exceptions=True)
    assert [refusal.code for refusal in ended] == ["unavailable"] * 5
    assert await outcomes(queue, "b") == ("b", [])


async def test_an_address_in_debt_waits_in_order_even_after_reconnecting_while_others_go_on():
    shares, served = Shares(1000), []

    async def work(address, name):
        await shares.of(address).turn(1)
        served.append(name)

    shares.of("192.0.2.1").charge(800)
    await asyncio.gather(work("192.0.2.1", "first"), work("192.0.2.1", "second"), work("192.0.2.2", "other"))
    assert served == ["other", "first", "second"]
