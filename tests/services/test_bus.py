"""Messages that NATS would not take whole."""

from secrets import token_hex

import pytest
from structlog.testing import capture_logs

from pisti_protocol.http import TypedCode
from pisti_protocol.internal.calls import Call, Nothing
from pisti_runtime.replies import Awaited, parts_of
from tests.sites import bus_of

LONG = TypedCode(code=token_hex(1_500_000))


@pytest.fixture
async def bus(site):
    async with bus_of(site) as bus:
        yield bus


async def test_an_answer_of_any_length_arrives(bus):
    async def answer(_):
        return LONG

    call = Call("pisti.test.long", Nothing, TypedCode)
    await bus.answer(call, answer)
    assert await bus.call(call, Nothing()) == LONG


async def test_another_message_that_is_too_large_is_logged(bus):
    with capture_logs() as logged:
        assert not await bus.publish_bytes("pisti.test.large", LONG.to_bytes())
    assert [(line["log_level"], line["subject"]) for line in logged] == [("error", "pisti.test.large")]


async def test_the_parts_of_two_answers_are_not_mixed_whatever_is_lost_or_repeated():
    awaited, lost, whole = Awaited("pisti.test.long", 60, None), b"a" * 600_000, b"b" * 600_000
    for part in (*parts_of(lost)[1:], *(parts := parts_of(whole))[:1], *parts[::-1]):
        awaited.hear(part)
    awaited.give_up()
    assert awaited.outcome.result() == whole
