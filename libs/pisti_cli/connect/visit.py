"""An engine's stay at one table."""

import asyncio
import time
from contextlib import suppress

from pisti_cli.connect.engine import Engine
from pisti_client import Client, Refusal, engine_view, my_turn
from pisti_protocol.from_browser import Leave, Ready, Reclaim, Sit
from pisti_protocol.to_browser import TableUpdate
from pisti_protocol.views import ChairView, TableView
from pisti_rules import SeatView

SHUT_OUT = ("no_session", "banned", "too_many_sockets")
IDLE_SECONDS = 300
_TABLE_GONE = ("no_table", "private_table", "removed")
# Whatever is still to be done is sent again this often.
_AGAIN_SECONDS = 2
_ANSWER_SECONDS = 10
_LEAVING_SECONDS = 3
_AWAY_SECONDS = 120
# Longer than a tea break.
_STILL_SECONDS = 900


def tell(news: str) -> None:
    print(time.strftime("%H:%M:%S"), news, flush=True)


class Visit:
    def __init__(
        self, client: Client, engine: Engine, table: str, key: str | None, chair_seconds: float
    ) -> None:
        """It waits `chair_seconds` for a person and a free chair."""
        self._client, self._engine, self._chair_seconds = client, engine, chair_seconds
        self._table, self._key = table, key
        self._seated = False
        self._told: str | None = None
        """The last game whose result was told."""
        self._cards: tuple[str, int] | None = None
        """The deal and its number of cards, as last seen."""
        self._since: dict[str, float] = {}
        """When each reason to go began to hold."""

    async def run(self) -> None:
        """Raises `Refusal` if it gets no seat. However it ends, the seat is given up."""
        try:
            await self._watch()
            while True:
                if self._client.view.table.options.bluff:
                    await self._engine.try_bluff()
                self._note(self._client.view)
                if reason := self._reason_to_go(self._client.view):
                    break
                await self._take_part()
            if not self._seated:
                raise Refusal("chair_taken", reason)
            tell(f"Leaving: {reason}.")
        except Refusal as refusal:
            if not (self._seated and refusal.code in _TABLE_GONE):
                raise
            tell(f"Leaving: {refusal.detail}.")
        finally:
            await self._leave()

    async def _watch(self) -> None:
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                await self._client.watch(self._table, self._key)
        except TimeoutError:
            raise Refusal("unavailable", "the table does not answer") from None

    async def _take_part(self) -> None:
        """Does what the table now asks for, and waits for it to change."""
        client, view = self._client, self._client.view
        try:
            if my_turn(view) and view.table.phase == "playing" and not _own_chair(view).held:
                move = await self._engine.move(view)
                # A computer takes the turn of an engine that thinks for longer than the clock.
                if _turn(client.view) == _turn(view):
                    await client.play(move)
            elif request := _request(view, self._key):
                await client.send(request)
            with suppress(TimeoutError):
                async with asyncio.timeout(_AGAIN_SECONDS):
                    await client.until(lambda now: now is not view)
        except Refusal as refusal:
            if refusal.code in (*SHUT_OUT, *_TABLE_GONE):
                raise
            await asyncio.sleep(_AGAIN_SECONDS)

    def _note(self, view: TableUpdate) -> None:
        if view.you and not self._seated:
            self._seated = True
            names = (chair.player.name for chair in _people(view.table) if chair.player)
            tell(f"Seated with {', '.join(names)}.")
        result = view.table.game and view.table.game.result
        if result and result.id != self._told:
            self._told = result.id
            for stint in result.stints:
                if stint.player and stint.player.id == self._client.player.id:
                    tell(f"Game over, {stint.outcome}: {' to '.join(map(str, result.totals))}.")

    def _reason_to_go(self, view: TableUpdate) -> str | None:
        table, people = view.table, _people(view.table)
        if self._seated and not view.you:
            return "its chair was taken away"
        if self._seated and not people:
            return "the people have gone"
        if table.drop_in:
            return "that table is one of Play now's"
        if table.options.bluff and self._engine.bluff_failure:
            return f"that table plays bluff, and at a trial claim {self._engine.bluff_failure}"
        before, self._cards = (
            self._cards,
            (table.game.deal.id, len(table.game.deal.plays)) if table.game else None,
        )
        waits = {
            "no chair came free" if people else "no person came": (not view.you, self._chair_seconds),
            "the people are away": (self._seated and all(chair.away for chair in people), _AWAY_SECONDS),
            "no game has started": (self._seated and table.phase not in ("playing", "between"), IDLE_SECONDS),
            "nobody plays on": (self._seated and self._cards == before, _STILL_SECONDS),
        }
        now = time.monotonic()
        self._since = {reason: self._since.get(reason, now) for reason, (holds, _) in waits.items() if holds}
        return next((reason for reason, since in self._since.items() if now - since > waits[reason][1]), None)

    async def _leave(self) -> None:
        client = self._client
        with suppress(LookupError, Refusal, ConnectionError, TimeoutError):
            async with asyncio.timeout(_LEAVING_SECONDS):
                if you := client.view.you:
                    await client.send(Leave(table=self._table, occupancy=you.occupancy))
                    await client.until(lambda view: not view.you or _own_chair(view).left)
        await client.unwatch()


def _request(view: TableUpdate, key: str | None) -> Sit | Reclaim | Ready | None:
    table, people = view.table, _people(view.table)
    if not view.you:
        # From the host's right, so as their opponent.
        chairs = [(table.host + place) % len(table.chairs) for place in (1, -1, 2)]
        free = [
            seat for seat in chairs if table.chairs[seat].kind == "human" and not table.chairs[seat].player
        ]
        if free and people and table.phase in ("waiting", "finished"):
            return Sit(table=table.id, chair=free[0], key=key, leave_game=True)
    elif _own_chair(view).held:
        return Reclaim(table=table.id)
    # Never before a person, since the first to be ready starts a clock against the others.
    elif table.phase != "playing" and not _own_chair(view).ready and any(chair.ready for chair in people):
        return Ready(table=table.id, deal=table.game.deal.id if table.game else None, terms=table.terms)
    return None


def _turn(view: TableUpdate) -> tuple[str, SeatView] | None:
    game = view.table.game
    return (game.deal.id, engine_view(view)) if game and my_turn(view) else None


def _people(table: TableView) -> list[ChairView]:
    return [chair for chair in table.chairs if chair.player and not chair.player.engine and not chair.left]


def _own_chair(view: TableUpdate) -> ChairView:
    assert view.you
    return view.table.chairs[view.you.seat]
