"""The one table of a browser. The page gives it orders as JSON, keeps what it answers, and sets its timer."""

import json
import pickle
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

from pydantic_core import to_json

from pisti_protocol import from_browser as asked
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_table import Act, Stamp
from pisti_protocol.offline import OfflineGame
from pisti_protocol.players import Player
from pisti_protocol.to_browser import Closed, Error
from pisti_rules import Move
from pisti_table import views
from pisti_table.domain import actions, clocks, moves, result
from pisti_table.domain.change import Change
from pisti_table.domain.presence import Attendance
from pisti_table.domain.state import Table
from pisti_table.domain.step import Step, take_step
from pisti_table.domain.timing import Timing
from pisti_table.offline import computers, record

ADDRESS = "offline"
"""What the page has in place of the table's id."""


@dataclass
class Reply:
    messages: list[object] = field(default_factory=list)
    """As the site would send them. They must not be shown before `kept` is stored."""
    kept: dict[str, object] | None = None
    """Set if it has changed: what `restore` takes. Its `game` is null once the table has closed."""
    finished: OfflineGame | None = None
    wake_in_ms: int | None = None


@dataclass
class ComputerTurn:
    due: int
    move: Move | None = None


class OfflineTable:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._table: Table | None = None
        self._written: OfflineGame | None = None
        self._turn: ComputerTurn | None = None
        self._now = self._ahead = self._actions = 0
        self._present = False

    def answer(self, text: str) -> str:
        """An order has the `date`, the `player`, whether they are `present`, and a `message`.

        That is one of the socket's, or else of the type `restore`, `wake` or `notice`.
        """
        order, self._reply = json.loads(text), Reply()
        message, self._player = order["message"], Player.model_validate(order["player"])
        self._timing = Timing(turn_seconds=order["turn_seconds"])
        due = self._due() if message["type"] == "wake" else None
        self._now = max(order["date"] + self._ahead, self._now, due or 0)
        self._ahead = self._now - order["date"]
        if self._present != order["present"]:
            self._present = order["present"]
            if self._table:
                self._take(self._table, Change.store)
        try:
            self._obey(message)
        except Refusal as refusal:
            self._reply.messages.append(Error.of(refusal, message["type"]))
        if (due := self._due()) is not None:
            self._reply.wake_in_ms = max(0, due - self._now)
        return to_json(self._reply).decode()

    def think(self) -> None:
        """Between orders, so that a computer's pause hides its thinking."""
        if self._turn and not self._turn.move and self._table and self._table.game:
            self._turn.move = computers.choose(self._table, self._table.game)

    def _due(self) -> int | None:
        """Nothing happens behind the player's back."""
        if not (self._table and self._present):
            return None
        return self._turn.due if self._turn else clocks.next_deadline(self._table, self._timing)

    def _obey(self, message: dict[str, Any]) -> None:
        match message["type"]:
            case "restore":
                self._restore(OfflineGame.model_validate(message["game"]), message["tally"])
            case "wake":
                self._wake()
            case "notice":
                pass
            case "open":
                self._open(record.against_computers(asked.Open.model_validate(message).setup.options))
            case "play_ladder":
                self._open(asked.PlayLadder.model_validate(message))
            case "learn":
                self._open("lesson")
            case _:
                self._receive(asked.client_messages.validate_python(message | {"table": record.NO_ID}))

    def _receive(self, message: asked.ClientMessage) -> None:
        player = self._player.id
        if not self._table:
            raise Refusal("no_table", "this browser has no game")
        # A refused step leaves its table half edited.
        table = pickle.loads(pickle.dumps(self._table))
        match message:
            case asked.Watch():
                self._show(self._change(table))
            case asked.Play() | asked.Answer():
                deal, ply, move = message.deal, message.ply, message.move
                self._take(table, lambda change: moves.person_moves(change, player, deal, ply, move))
            case asked.AskHint() | asked.AskCoach():
                self._hint(table, message)
            case asked.Leave():
                self._take(table, Change.close)
            case _ if isinstance(message, asked.TableAction):
                if isinstance(message, asked.Configure):
                    message.setup = record.against_computers(message.setup.options)
                self._actions += 1
                stamp = Stamp(socket=player, number=self._actions)
                self._take(
                    table, partial(actions.act, command=Act(player=player, stamp=stamp, action=message))
                )
            case _:
                raise Refusal("unavailable", "that needs the site")

    def _open(self, opening: record.Opening) -> None:
        change = record.open_table(opening, self._player, self._now, self._timing, self._random)
        change.table.id = ADDRESS
        self._settle(change)

    def _restore(self, written: OfflineGame, tally: dict[str, int]) -> None:
        table, _ = record.replay(written, self._player, self._now, self._timing, self._random)
        table.id, table.tally, table.clock.ask_computer_at = ADDRESS, tally, None
        self._written, self._turn = written, None
        self._take(table, Change.store)

    def _wake(self) -> None:
        self.think()
        table, turn, self._turn = self._table, self._turn, None
        if table and turn and turn.move and (game := table.game):
            deal, move = game.deal, turn.move
            self._take(table, lambda c: moves.computer_moves(c, deal.turn, game.dealing.id, deal.ply, move))
        elif table:
            self._take(table, clocks.fire_due)

    def _hint(self, table: Table, ask: asked.AskHint | asked.AskCoach) -> None:
        player, for_coach = self._player.id, isinstance(ask, asked.AskCoach)
        view = moves.position_for_hint(self._change(table), player, ask.deal, ask.ply, for_coach=for_coach)
        self._reply.messages.append(computers.hint(ask, view))
        if not for_coach:
            self._take(table, partial(moves.note_hint, player=player, deal=ask.deal, ply=ask.ply))

    def _change(self, table: Table) -> Change:
        return Change(table, self._now, self._timing, self._random, ahead=self._ahead)

    def _take(self, table: Table, step: Step) -> None:
        change, present = self._change(table), frozenset([self._player.id] * self._present)
        # The page says at once who is there, so nobody needs the time that a pulse takes.
        for _, occupant in table.seated():
            occupant.expected_until = None
        take_step(change, step, Attendance(present, silent=False, mended=0, lost=0, cut={}))
        self._settle(change)

    def _settle(self, change: Change) -> None:
        table, game = change.table, change.table.game
        if change.closed or not game:
            self._table = self._written = self._turn = None
            self._reply.kept = {"game": None}
            self._reply.messages.append(Closed.model_construct(table=ADDRESS))
            return
        self._table = table
        if change.computer_delay_ms is not None:
            self._turn = ComputerTurn(self._now + change.computer_delay_ms)
        elif table.clock.ask_computer_at is None:
            self._turn = None
        if change.must_store:
            self._written = record.write_down(game, self._player, change.date, self._written)
            self._reply.kept = {"game": self._written, "tally": table.tally, "running": table.in_game}
        if change.ended_game and result.is_kept(game):
            self._reply.finished = self._written
        if change.must_show:
            self._show(change)

    def _show(self, change: Change) -> None:
        """Written at once, since a view shares its lists with the table."""
        view, you = views.table_view(change), views.own_views(change.table).get(self._player.id)
        frame = {"type": "table", "table": view, "events": change.events, "you": you}
        self._reply.messages.append(json.loads(to_json(frame)))
