"""A client's matches on the ladder."""

from pisti_ai.levels import choose
from pisti_protocol.from_browser import Ready
from pisti_rules import JACK


def well(view):
    return choose(view, "network", seed=0)


def badly(view):
    """It takes no pile that it can leave, and throws its jacks on an empty table."""
    top = view.plays[-1] if view.plays else view.open
    return min(view.hand, key=lambda card: card[0] in (top[0], JACK))


async def go_on(client):
    """To the next deal, or the rematch."""
    deal = client.view.table.game.deal.id
    await client.send(Ready(table=client.view.table.id, deal=deal))
    await client.until(lambda view: view.table.game.deal.id != deal)


async def play_until(client, outcome):
    """Plays the match out, and then rematches, until one is `won` or `lost`. The first nearly always is."""
    while True:
        result = (await client.play_deal(well if outcome == "won" else badly)).table.game.result
        if result and result.stints[0].outcome == outcome:
            return result
        await go_on(client)
