"""The computers and the hints of a browser's table. Python has no compiler there, so nothing searches."""

import zlib

import pisti_ai
from pisti_protocol.from_browser import AskCoach, AskHint
from pisti_protocol.ladder import strength_of
from pisti_protocol.to_browser import Hint
from pisti_rules import Move, SeatView
from pisti_table.domain import moves
from pisti_table.domain.state import Game, Table


def choose(table: Table, game: Game) -> Move:
    strength = strength_of(moves.computer_level(table), table.step_in(table.chairs[game.deal.turn]))
    # From the deal's secret, so that opening the page again gets no other answer.
    seed = zlib.crc32(f"{game.dealing.salt}:{len(game.dealing.moves)}".encode())
    player = "network" if strength == "hard" else strength
    return pisti_ai.choose(moves.question(table, game), player, seed=seed)


def hint(ask: AskHint | AskCoach, view: SeatView) -> Hint:
    if view.asked:
        return Hint(deal=ask.deal, ply=ask.ply, cards=[], answer=pisti_ai.advise_answer(view))
    return Hint(deal=ask.deal, ply=ask.ply, cards=pisti_ai.advise(view, seed=0, search=False))
