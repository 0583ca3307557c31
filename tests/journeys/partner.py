"""A partner without a browser, whose turn a test can hold for as long as it needs."""

from pisti_client import my_turn
from pisti_protocol import from_browser as asked
from tests.journeys.visitor import playing


async def play_until_partners_turn(me, partner):
    """From the lobby, against two computers. Returns the partner's view."""
    await me.host("1 person, 2 computers", "Easy")
    seat = me.view["you"]["seat"]
    humans = (seat, (seat + 2) % 4)
    await partner.take_seat(asked.Sit(table=me.view["table"]["id"], chair=humans[1]))
    await me.until(playing)
    if not my_turn(await partner.until(lambda view: view.table.game.deal.turn in humans)):
        await me.await_turn()
        await me.play()
    return await partner.until(my_turn)
