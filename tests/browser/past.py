"""Games played without a browser, and ways for a browser to come to them."""

from pisti_protocol.from_browser import Open
from tests.services.games import setup
from tests.sites import eventually


async def finished_game(client, others="CCC", **options):
    """Plays one deal to its end, waits until it is in the history, and returns the deal's view."""
    await client.take_seat(Open(setup=setup(others, **options)))
    deal = (await client.play_deal()).table.game.deal

    async def recorded():
        return any(deal.id in game.deals for game in (await client.account.history()).games)

    await eventually(recorded)
    return deal


async def visit_as(client, visit, path, **context):
    """A browser that holds the client's cookie."""
    me = await visit(None, **context)
    await me.page.context.add_cookies([{"name": "pisti", "value": client.account.cookie, "url": me.url}])
    return me if path is None else await me.go(path)


async def pasted(me):
    """What the clipboard holds, as pasting it would give."""
    await me.page.evaluate(
        "addEventListener('paste', (e) => (window.pasted = e.clipboardData.getData('text')))"
    )
    await me.page.keyboard.press("ControlOrMeta+v")
    return await me.page.evaluate("pasted")
