"""A browser's table with no browser. The test is its page and its person."""

import json
from random import Random

from pisti_protocol.offline import OfflineGame
from pisti_rules import ANSWERS
from pisti_table.offline.table import OfflineTable
from tests.table.room import AYŞE

DATE = 1_790_000_000_000


def against(seats=4, **options):
    return {
        "type": "open",
        "setup": {"others": ["computer"] * (seats - 1), "options": {"seats": seats, **options}},
    }


class Device:
    """`orders` and `replies` have all that was said. `kept` and `unsent` are what a page would store."""

    def __init__(self, opening, seed=0, player=AYŞE):
        self.player, self.date, self.present = player, DATE, True
        self.orders, self.replies, self.unsent, self.kept = [], [], [], None
        self._table, self._random = OfflineTable(Random(seed)), Random(seed)
        self.order(**opening)

    def reopen(self):
        """As after a closed tab: a new Python, with nothing but what was kept."""
        self._table = OfflineTable(Random(self._random.random()))
        self.order(type="restore", **self.kept)
        self.order(type="watch")

    def order(self, **message):
        order = {"date": self.date, "player": vars(self.player), "present": self.present, "turn_seconds": 30}
        self.orders.append(order | {"message": message})
        self.replies.append(reply := json.loads(self._table.answer(json.dumps(self.orders[-1]))))
        self.kept, self.wake_in_ms = reply["kept"] or self.kept, reply["wake_in_ms"]
        self.unsent += [OfflineGame(**reply["finished"])] if reply["finished"] else []
        self.view = (
            next((each for each in reply["messages"][::-1] if each["type"] == "table"), None) or self.view
        )
        return reply["messages"]

    @property
    def phase(self):
        return self.view["table"]["phase"]

    @property
    def deal(self):
        return self.view["table"]["game"]["deal"]

    @property
    def asked(self):
        return bool(self.deal["claims"]) and self.deal["claims"][-1]["challenged"] is None

    @property
    def turn(self):
        return {"deal": self.deal["id"], "ply": len(self.deal["plays"]) - self.asked}

    def wait(self):
        self.date += self.wake_in_ms
        self.order(type="wake")

    def step(self):
        """One move, by whoever is in turn, or on to the next deal."""
        if self.phase == "between":
            self.order(type="ready", deal=self.deal["id"])
        elif self.deal["turn"]:
            self.wait()
        elif self.asked:
            self.order(type="answer", challenge=self._random.choice(ANSWERS) == "challenge", **self.turn)
        else:
            claim = bool(self.deal["stake"]) and self._random.random() < 0.5
            self.order(
                type="play", card=self._random.choice(self.view["you"]["hand"]), claim=claim, **self.turn
            )

    def play_game(self):
        while self.phase != "finished":
            self.step()
        return self


def played_offline(player=AYŞE, seed=0, **options):
    return Device(against(**options), seed, player).play_game().unsent[0]
