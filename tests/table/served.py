"""The frames that the site would send for the orders that a browser's table was given."""

import json
from itertools import count
from random import Random

from pisti_protocol import from_browser as asked
from pisti_protocol.internal.to_table import SeatPlayer
from pisti_table.domain import actions, moves, seating
from pisti_table.offline import computers
from tests.table.room import AYŞE, TABLE, Room


class Served(Room):
    """The same shuffles and the same moves, through the site's own frames."""

    def __init__(self, orders, seed):
        self.random, self.now, self.frames = Random(seed), orders[0]["date"], []
        self.present, self.results, self.kept = {AYŞE.id}, [], []
        self._numbers, self._opening = count(1), True
        for order in orders:
            self.now = order["date"]
            self._obey(order["message"])
            if self.change.must_show:
                self.frames.append(json.loads(self.frame(AYŞE)))
                self.frames[-1]["table"]["id"] = "offline"

    def _obey(self, message):
        if message["type"] == "wake":
            return self.move(True, computers.choose(self.table, self.table.game))
        match sent := asked.client_messages.validate_python(message | {"table": TABLE}):
            case asked.Open() | asked.PlayLadder():
                opening = sent.setup if isinstance(sent, asked.Open) else sent
                ticket = self.random.randbytes(8).hex()
                request = SeatPlayer(table=TABLE, player=AYŞE, ticket=ticket, opening=opening)
                self.table = seating.new_table(request, self.now)
                return self.step(lambda change: actions.seat_player(change, request))
            case asked.Ready():
                return self.ready(AYŞE)
            case _:
                return self.step(lambda c: moves.person_moves(c, AYŞE.id, sent.deal, sent.ply, sent.move))


def frames_in(replies):
    return [message for reply in replies for message in reply["messages"] if message["type"] == "table"]
