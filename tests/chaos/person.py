"""One browser: a client that keeps a diary, and that tries again as a person would."""

import asyncio
import json
import time
from contextlib import suppress

import httpx

from pisti_client import Client, Refusal
from pisti_protocol.from_browser import Watch, WatchEvent, WatchLobby
from tests.chaos.evidence import Attempt, Click, Diary, Visit
from tests.chaos.turns import any_move, turn_of

ANSWER_SECONDS = 10
PAGE_SECONDS = 20
CLICK_AGAIN_SECONDS = 1.5


class TableGoneError(Exception):
    pass


class Person:
    def __init__(self, url, random):
        self.url, self.random = url, random
        self.client = self.diary = self.table = None
        self.view_arrived = 0
        self.first_plan = None
        self.steady = False
        """They see each game through and want no rematch, so every run has a game to falsify."""
        self._cookie = self._visit_start = self._sent_away = None
        self._latest = {}
        self._heard = asyncio.Event()

    async def open_tab(self):
        while not self.client:
            client = Client(self.url, self._cookie, on_frame=self._note)
            with suppress(httpx.HTTPError, TimeoutError):
                async with asyncio.timeout(PAGE_SECONDS):
                    if not self.diary:
                        player = await client.account.start()
                        self.diary = Diary(player.id, names=[player.name])
                    self._cookie = client.account.cookie
                    self.client = await client.__aenter__()
                    return
            await asyncio.sleep(0.5)

    async def close_tab(self):
        self._end_visit()
        if self.client:
            client, self.client = self.client, None
            await client.close()

    @property
    def view(self):
        if "gone" in self._latest:
            raise TableGoneError
        return self.client.view

    async def watch(self, table, key=None):
        await self._follow(Watch(table=table, key=key), table)
        await self.until(lambda _: True)

    async def visit_lobby(self):
        """The lobby's page, and the table where it says that this player sits."""
        await self._follow(WatchLobby())
        await self._listen(lambda: {"lobby", "whereabouts"} <= self._latest.keys())
        whereabouts = json.loads(self._latest["whereabouts"])
        return json.loads(self._latest["lobby"]), None if whereabouts["left"] else whereabouts["table"]

    async def await_event_seat(self, event, played):
        """Their seat in a round after that one, or None once the tournament has finished."""

        def finished():
            return (
                "event" in self._latest and json.loads(self._latest["event"])["event"]["phase"] == "finished"
            )

        def seat():
            told, shown = (json.loads(self._latest.get(kind, "null")) for kind in ("event_seat", "event"))
            seats = filter(None, (told, shown and shown["you"]["seat"]))
            return next((seat for seat in seats if seat["round"] > played), None)

        await self._follow(WatchEvent(event=event))
        await self._listen(lambda: finished() or seat())
        return None if finished() else seat()

    async def ask_for_seat(self, request):
        """The site's answer, or None if none came."""
        self._latest.pop("seated", None)
        await self.click(request)
        answered = await self._listen(lambda: "seated" in self._latest, ANSWER_SECONDS)
        return json.loads(self._latest["seated"]) if answered else None

    async def open_link(self, table, key):
        """Reloads the page until it shows the table."""
        self.diary.clicks.append(Click(time.monotonic(), "link", table))
        while True:
            with suppress(TableGoneError):
                return await self.watch(table, key)
            await asyncio.sleep(0.5)

    async def click(self, message):
        self._note_click(message)
        await self.client.send(message)

    async def until(self, condition, seconds=None):
        """Whether the view passed `condition` in time."""

        def passes():
            with suppress(LookupError):
                return condition(self.view)

        return await self._listen(passes, seconds)

    async def insist(self, message, done):
        """Click again until the view shows that it worked."""
        if not done(self.view):
            self._note_click(message)
        while not done(self.view):
            await self.client.send(message)
            await self.until(done, CLICK_AGAIN_SECONDS)

    async def play(self):
        turn, move = turn_of(self.view), any_move(self.view, self.random)
        self.diary.attempts.append(Attempt(time.monotonic(), turn.deal, turn.ply, move))
        while turn_of(self.view) == turn:
            with suppress(Refusal):
                await self.client.play(move)

    async def rename(self, name):
        """Once only: without an answer, either name may be theirs."""
        self.diary.names.append(name)
        with suppress(Refusal, httpx.HTTPError):
            await self.client.account.rename(name)
            self.diary.names = [name]

    def _note_click(self, message):
        self.diary.clicks.append(Click(time.monotonic(), message.type, getattr(message, "table", None)))

    async def _follow(self, watch, table=None):
        await self.open_tab()
        self._end_visit()
        self._latest.clear()
        self.table, self._visit_start = table, time.monotonic()
        await self.client.follow(watch)

    def _end_visit(self):
        if self.table:
            end = self._sent_away or time.monotonic()
            self.diary.visits.append(Visit(self.table, self._visit_start, end))
        self.table = self._sent_away = None

    async def _listen(self, passes, seconds=None):
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not passes():
                    self._heard.clear()
                    await self._heard.wait()
                return True
        return False

    def _note(self, frame):
        now, kind = time.monotonic(), frame.split('"', 4)[3]
        self.diary.frames.append((now, frame))
        if kind == "table":
            self.view_arrived = now
        elif kind == "seated" and (seated := json.loads(frame))["moved_from"]:
            kind = "moved"
            if seated["moved_from"] == self.table:
                # The client follows by itself.
                self._end_visit()
                self.table, self._visit_start = seated["table"], now
        elif kind == "error":
            about = json.loads(frame)["about"]
            # Whoever has lost their chair at a private table, and has no key, is no longer its reader.
            if about == "watch" and json.loads(frame)["code"] in ("private_table", "no_table"):
                self._sent_away = self._sent_away or now
            kind = "gone" if about == "watch" else "seated" if about in ("sit", "open", "play_now") else kind
        elif kind == "closed" and json.loads(frame)["table"] == self.table:
            kind, self._sent_away = "gone", self._sent_away or now
        self._latest[kind] = frame
        self._heard.set()
