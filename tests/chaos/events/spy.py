"""Someone who is told the id of each of a tournament's tables and deals, and keeps asking for them."""

import asyncio
import json
import time
from contextlib import suppress

import httpx

from pisti_protocol.from_browser import Sit, Watch
from tests.chaos.evidence import Find
from tests.chaos.person import ANSWER_SECONDS

PAUSE_SECONDS = 0.1
_OF_A_DEAL = ("", "/record", "/steps", "/review/0")


class Spy:
    def __init__(self, person, evidence):
        self._person, self._evidence = person, evidence
        self._read = dict.fromkeys((diary.player for diary in evidence.play.diaries), 0)
        self._tables, self._deals, self._texts = {}, {}, set()
        self._opened = set()
        """Decks that are asked for no more: too early or not, the first answer tells."""

    async def pry(self):
        client = self._person.client
        async with httpx.AsyncClient(timeout=ANSWER_SECONDS, headers=client.account.headers) as web:
            while True:
                self._overhear()
                for table in [table for table, number in self._tables.items() if number not in self._opened]:
                    await client.send(Watch(table=table))
                    await client.send(Sit(table=table, chair=self._person.random.randrange(4)))
                    await asyncio.sleep(PAUSE_SECONDS)
                for path, deck in self._questions():
                    if deck not in self._opened:
                        await self._ask(web, path, deck)
                        await asyncio.sleep(PAUSE_SECONDS)

    def _overhear(self):
        """Their own table is left out, since its deals are theirs to read."""
        me, plan = self._person.diary.player, self._evidence.plan
        for diary in self._evidence.play.diaries:
            news, self._read[diary.player] = diary.frames[self._read[diary.player] :], len(diary.frames)
            for frame in [frame for _, frame in news if frame.startswith('{"type":"table"')][-1:]:
                if me not in frame:
                    table = json.loads(frame)["table"]
                    first, game = (table["occasion"]["event"]["round"] - 1) * plan.deals, table["game"]
                    self._tables[table["id"]] = first + plan.deals - 1
                    self._deals[game["deal"]["id"]] = first + game["deal"]["number"] - 1

    def _questions(self):
        """Each with the deck that any answer gives away, if there is one."""
        event, random = f"events/{self._evidence.id}", self._person.random
        player = random.choice(list(self._read))
        general = (
            event,
            f"{event}/standings.csv",
            f"{event}/players/{player}",
            f"players/{player}",
            "me/export",
        )
        questions = [(path, None) for path in general]
        questions += ((f"{event}/decks/{deck}", deck) for deck in range(len(self._evidence.commits)))
        questions += (
            (f"deals/{deal}{random.choice(_OF_A_DEAL)}", deck) for deal, deck in self._deals.items()
        )
        return random.sample(questions, len(questions))

    async def _ask(self, web, path, deck):
        with suppress(httpx.HTTPError):
            answer = await web.get(f"{self._person.url}/api/{path}")
            if answer.is_success and answer.text not in self._texts:
                self._texts.add(answer.text)
                self._evidence.finds.append(
                    Find(self._person.diary.player, time.monotonic(), path, deck, answer.text)
                )
                self._opened |= {deck} - {None}
            elif "deck_sealed" in answer.text:
                self._evidence.refusals += 1
