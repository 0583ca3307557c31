"""One tournament from its making to its end, with a latecomer, a leaver, an absentee and a stranger."""

import asyncio
from contextlib import suppress
from functools import partial
from random import Random

import httpx

from pisti_client import Refusal, my_turn
from pisti_protocol.events import DeckCommits, EventOrder
from pisti_protocol.from_browser import Reclaim, Sit
from tests.chaos.events.spy import Spy
from tests.chaos.evidence import EventEvidence
from tests.chaos.habits import leave, say_ready
from tests.chaos.person import ANSWER_SECONDS, Person, TableGoneError
from tests.chaos.turns import turn_of

LEAVES_AT_PLY = 8


async def insist(request):
    """The answer to an HTTP request, through any outage; None if the site says no."""
    while True:
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                return await request()
        except Refusal as refusal:
            if refusal.code != "unavailable":
                return None
        except (httpx.HTTPError, TimeoutError):
            pass
        await asyncio.sleep(0.3)


class Night:
    def __init__(self, url, random, evening, plan, regulars):
        self._evening = evening
        self._people = [Person(url, Random(random.random())) for _ in range(regulars + 4)]
        self.evidence = EventEvidence(plan)

    async def hold(self):
        stranger, absentee, latecomer, leaver, *regulars = self._people
        evidence = self.evidence
        await asyncio.gather(*(person.open_tab() for person in self._people))
        evidence.play.diaries = [person.diary for person in self._people]
        evidence.roles = {
            "absentee": absentee.diary.player,
            "latecomer": latecomer.diary.player,
            "leaver": leaver.diary.player,
        }
        organiser = regulars[0].client.account
        event = evidence.id = await insist(partial(organiser.organise, evidence.plan))
        published = await insist(partial(organiser.request, "GET", f"events/{event}/decks", DeckCommits))
        evidence.commits = [deck.commit for deck in published.decks]
        await asyncio.gather(*map(self._enter, (absentee, leaver, *regulars)))
        async with asyncio.TaskGroup() as group:
            spies = [group.create_task(Spy(person, evidence).pry()) for person in (stranger, absentee)]
            # A repeat, after an answer was lost, must not start the round again.
            await insist(partial(organiser.order, event, EventOrder(kind="start")))
            await asyncio.gather(
                self._come_late(latecomer), self._go_early(leaver), *map(self._attend, regulars)
            )
            for spy in spies:
                spy.cancel()
        await asyncio.gather(*(person.close_tab() for person in self._people))

    async def _enter(self, person):
        await insist(partial(person.client.account.enter, self.evidence.id))

    async def _come_late(self, person):
        while not (await insist(partial(person.client.account.event, self.evidence.id))).event.round:  # noqa: ASYNC110
            await asyncio.sleep(0.3)
        await self._enter(person)
        await self._attend(person)

    async def _go_early(self, person):
        await self._attend(person, stays=False)
        await insist(partial(person.client.account.leave_event, self.evidence.id))

    async def _attend(self, person, stays=True):
        """Its feed offers a seat for as long as its table plays, so what fails is tried again."""
        played = 0
        while seat := await person.await_event_seat(self.evidence.id, played):
            answer = await person.ask_for_seat(Sit(table=seat["table"], chair=seat["chair"]))
            with suppress(TableGoneError):
                if answer and answer["type"] == "seated":
                    await person.watch(seat["table"])
                    await self._play(person, stays)
                    if not stays:
                        return await leave(person)
                    played = seat["round"]
            await asyncio.sleep(0.3)
        return None

    async def _play(self, person, stays):
        while (view := person.view).you and not view.table.game.result:
            turn = turn_of(view)
            if not stays and turn.ply >= LEAVES_AT_PLY:
                return
            if view.table.phase == "between":
                await say_ready(person, view.table)
            elif my_turn(view):
                await self._evening.pause(self._evening.think_seconds * person.random.random() / 2)
                if turn_of(person.view) == turn:
                    await person.play()
            elif view.table.chairs[view.you.seat].held:
                await person.client.send(Reclaim(table=view.table.id))
            await person.until(lambda now, turn=turn: turn_of(now) != turn, 1)
