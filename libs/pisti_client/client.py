"""One player's socket."""

import asyncio
import ssl
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Self, TypeVar

from pydantic import ValidationError

from pisti_client.account import Account
from pisti_client.link import Link
from pisti_protocol import from_browser as asked
from pisti_protocol.base import Message
from pisti_protocol.errors import Refusal
from pisti_protocol.to_browser import (
    Closed,
    Error,
    LobbyPage,
    Seated,
    ServerMessage,
    TableUpdate,
    Welcome,
    server_messages,
)
from pisti_rules import (
    ANSWERS,
    BELIEVE,
    CHALLENGE,
    MatchView,
    Move,
    SeatView,
    awaits_answer,
    card_of,
    face_down_plies,
    is_claim,
    ply_due,
)

Expected = TypeVar("Expected", bound=Message)
_RESEND_SECONDS = 1
_INBOX = 1000


class Client:
    """`async with Client(url) as client:` is a new player, or with `cookie` a known one.

    After a lost connection it reconnects and follows the same table, and it goes along when Play now moves it
    to another. Whatever waits raises `Refusal` when the
    site sends an error, and otherwise waits for ever: use `asyncio.timeout`. `on_frame` sees every raw frame.
    """

    def __init__(
        self,
        url: str,
        cookie: str | None = None,
        *,
        tls: ssl.SSLContext | None = None,
        on_frame: Callable[[str], None] | None = None,
    ) -> None:
        self.account = Account(url, cookie, tls)
        self.link = Link(self.account, self._receive)
        self._on_frame = on_frame
        self._view: TableUpdate | None = None
        self._table_closed = False
        self._inbox: deque[ServerMessage] = deque(maxlen=_INBOX)
        self._refusals: deque[Refusal] = deque(maxlen=_INBOX)
        self._news = asyncio.Event()

    async def __aenter__(self) -> Self:
        self.player = await self.account.start()
        self._running = asyncio.create_task(self.link.run())
        self._running.add_done_callback(lambda _: self._news.set())
        try:
            await self.expect(Welcome)
        except BaseException:
            await self.close()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        self._running.cancel()
        await asyncio.wait([self._running])

    @property
    def view(self) -> TableUpdate:
        """The latest view of the table being watched."""
        if not self._view:
            raise LookupError("no table is being watched")
        return self._view

    async def send(self, message: Message) -> None:
        await self.link.send(message)

    async def expect(
        self, kind: type[Expected], where: Callable[[Expected], object] | None = None
    ) -> Expected:
        """The oldest unread message of this kind that passes `where`. Earlier ones are dropped."""
        while True:
            for message in [message for message in self._inbox if isinstance(message, kind)]:
                self._inbox.remove(message)
                if where is None or where(message):
                    return message
            await self._more()

    async def until(self, condition: Callable[[TableUpdate], object]) -> TableUpdate:
        """The watched table's view, as soon as it passes `condition`."""
        while not (self._view and condition(self._view)):
            if self._table_closed:
                raise Refusal("no_table", "the table has closed")
            await self._more()
        return self._view

    async def watch_lobby(self, page: int = 0) -> LobbyPage:
        await self.follow(asked.WatchLobby(page=page))
        return await self.expect(LobbyPage)

    async def watch(self, table: str, key: str | None = None) -> TableUpdate:
        await self.follow(asked.Watch(table=table, key=key))
        return await self.until(lambda _: True)

    async def take_seat(self, request: asked.SeatRequest) -> TableUpdate:
        """Ask for a seat, then watch its table."""
        await self.send(request)
        key = request.key if isinstance(request, asked.Sit) else None
        return await self.watch((await self.expect(Seated)).table, key)

    async def play_ladder(self, step: int, *, clock: bool = True, leave_game: bool = False) -> TableUpdate:
        """Start a match against the regular of that step, from 1 to 9, and watch its table."""
        return await self.take_seat(asked.PlayLadder(step=step, clock=clock, leave_game=leave_game))

    async def play(self, move: Move) -> TableUpdate:
        """Play a card, a claim or an answer, sending again each second, and return once that move is made."""
        table, due = self.view.table.id, _move_due(self.view)
        if not due:
            raise LookupError("no game has started")
        deal, ply, _ = due
        play = (
            asked.Answer(table=table, deal=deal, ply=ply, challenge=move == CHALLENGE)
            if move in ANSWERS
            else asked.Play(table=table, deal=deal, ply=ply, card=card_of(move), claim=is_claim(move))
        )
        self.link.unconfirmed = play
        try:
            while True:
                await self.send(play)
                with suppress(TimeoutError):
                    async with asyncio.timeout(_RESEND_SECONDS):
                        return await self.until(lambda view: _move_due(view) != due)
                self.link.probe()
        finally:
            self.link.unconfirmed = None

    async def play_deal(
        self,
        choose: Callable[[SeatView], Move] = lambda view: view.hand[0],
        answer: Callable[[SeatView], Move] = lambda _: BELIEVE,
    ) -> TableUpdate:
        """Take this seat's turns until the table shows a deal's result. `answer` is asked about claims."""
        while True:
            view = await self.until(lambda v: my_turn(v) or _deal_over(v) or _stands_for_me(v))
            if _deal_over(view):
                return view
            if my_turn(view):
                question = engine_view(view)
                await self.play(answer(question) if question.asked else choose(question))
            else:
                await self.send(asked.Reclaim(table=view.table.id))
                with suppress(TimeoutError):
                    async with asyncio.timeout(_RESEND_SECONDS):
                        await self.until(lambda v: not _stands_for_me(v))

    async def follow(self, watch: asked.Watch | asked.WatchLobby | asked.WatchEvent) -> None:
        """Like `watch` or `watch_lobby`, without waiting for the answer."""
        self._view, self._table_closed = None, False
        self._inbox = deque((m for m in self._inbox if not isinstance(m, LobbyPage)), _INBOX)
        self.link.on_open = watch
        await self.send(watch)

    async def unwatch(self) -> None:
        """Follow nothing, and drop all that is unread."""
        self._view, self._table_closed, self.link.on_open = None, False, None
        self._inbox.clear()
        await self.send(asked.Unwatch())

    async def _more(self) -> None:
        if not self._refusals:
            if self._running.done():
                self._running.result()
                raise ConnectionError("the site closed the socket")
            self._news.clear()
            await self._news.wait()
        if self._refusals:
            raise self._refusals.popleft()

    def _receive(self, frame: str) -> None:
        if self._on_frame:
            self._on_frame(frame)
        try:
            message = server_messages.validate_json(frame)
        except ValidationError as invalid:
            # A newer site may send types of message that this client does not know.
            if invalid.errors()[0]["type"] == "union_tag_invalid":
                return
            raise
        following = self.link.on_open
        table = following.table if isinstance(following, asked.Watch) else None
        match message:
            case TableUpdate():
                self._view = message if message.table.id == table else self._view
            # `play` sends again in a second, or ends with the view in which a computer took the turn.
            case Error(code="too_fast" | "stale", about="play" | "answer"):
                pass
            # From watching again after a lost socket, so it must not pass for the answer to a request.
            case Error(code="no_table", about="watch") if self._view:
                self._table_closed = True
                self._inbox.append(Closed(table=self._view.table.id))
            case Error():
                self._refusals.append(message.refusal())
            case Seated(moved_from=str()):
                if message.moved_from == table:
                    self.link.on_open = asked.Watch(table=message.table)
                    self.link.send_soon(self.link.on_open)
            case Closed() if message.table == table:
                self._table_closed = True
                self._inbox.append(message)
            case _:
                self._inbox.append(message)
        self._news.set()


def _move_due(view: TableUpdate) -> tuple[str, int, bool] | None:
    """The deal, the ply, and whether it is an answer."""
    if not view.table.game:
        return None
    deal = view.table.game.deal
    return deal.id, ply_due(deal.plays, deal.claims), awaits_answer(deal.claims)


def _deal_over(view: TableUpdate) -> bool:
    return view.table.phase in ("between", "finished")


def _stands_for_me(view: TableUpdate) -> bool:
    """It can stand at another's stand-in, and then this seat's turn would never come."""
    chair = view.you and view.table.chairs[view.you.seat]
    return bool(view.table.stands and chair and chair.held and not chair.left)


def my_turn(view: TableUpdate) -> bool:
    return bool(view.you and view.table.game and view.table.game.deal.turn == view.you.seat)


def engine_view(view: TableUpdate) -> SeatView:
    """A seated player's view of a game, as the question of the engine protocol."""
    if not view.you or not view.table.game:
        raise LookupError("only a seat in a game has such a view")
    game, you, options = view.table.game, view.you, view.table.options
    deal, rules, plays = game.deal, options.deal_rules(), list(game.deal.plays)
    own = face_down_plies(rules, deal.dealer, deal.claims, you.seat)
    for ply, card in zip(own, you.face_down, strict=True):
        plays[ply] = card
    return SeatView(
        rules=rules,
        dealer=deal.dealer,
        seat=you.seat,
        hand=tuple(you.hand),
        open=deal.open,
        buried=tuple(deal.buried),
        closed=tuple(you.closed),
        plays=tuple(plays),
        claims=tuple(deal.claims),
        bottom=deal.bottom,
        match=MatchView(options.target, tuple(game.totals)) if options.target else None,
    )
