"""Writes every screen into build/screenshots: `python -m tests.journeys.screenshots [SIZE ...]`."""

import asyncio
import sys

from tests.journeys.browsers import chromium
from tests.journeys.screenshots.events import tour_event_hall, tour_event_table, tour_organising
from tests.journeys.screenshots.pages import tour_account, tour_boards, tour_practice, tour_without_the_site
from tests.journeys.screenshots.tables import (
    tour_bluff,
    tour_friends_link,
    tour_guided_game,
    tour_lobby,
    tour_match,
    tour_other_tables,
    tour_play_now,
    touring,
)
from tests.journeys.screenshots.tourist import (
    FOLDER,
    SCREENS,
    Tourist,
)
from tests.sites import close_every_table


async def tour(browser, screen):
    async with touring(Tourist, browser, SCREENS[screen]) as (me, stack, site):
        me.screen = screen
        await tour_lobby(me)
        await tour_guided_game(me)
        await tour_match(me, stack)
        await tour_other_tables(me, stack)
        await tour_bluff(me, stack, site)
        await tour_practice(me)
        await close_every_table(site)
        await tour_play_now(me, stack)
        await tour_friends_link(me, stack)
        await tour_account(me, stack)
        await tour_boards(me, stack, site)
        await tour_event_table(me, stack)
        await tour_organising(me, stack)
        await tour_event_hall(me, stack)
        await me.page.context.close()
        assert not me.problems, me.problems
        await tour_without_the_site(browser, site.url, screen)


async def main(screens):
    async with chromium() as browser:
        for screen in screens:
            await tour(browser, screen)
            print(f"{FOLDER}/*-{screen}.png")


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    asyncio.run(main(sys.argv[1:] or list(SCREENS)))
