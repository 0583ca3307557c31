"""The diaries' frames, read and sorted for the rules."""

import json
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from pisti_protocol.to_browser import TableUpdate
from pisti_protocol.views import TableView
from pisti_rules import IllegalPlayError, MalformedError
from tests.chaos.events.seen import SeenEvent
from tests.chaos.turns import turn_of
from tests.rules.knowledge import every_position

_VIEW = '{"type":"table"'
# A falsified run shares nearly all its frames with the true one.
_read = cache(TableUpdate.model_validate_json)


class Sight(NamedTuple):
    """One view of a table, as one reader got it."""

    reader: str
    at: float
    frame: str
    update: TableUpdate

    @property
    def table(self) -> TableView:
        return self.update.table

    @property
    def game(self):
        return self.update.table.game

    @property
    def turn(self):
        return turn_of(self.update)

    @property
    def running(self):
        return bool(self.game and not self.game.result)

    @property
    def seat(self):
        """By the chairs, not by what the frame tells its reader."""
        chairs = enumerate(self.table.chairs)
        return next((seat for seat, c in chairs if c.player and c.player.id == self.reader), None)

    @property
    def staying(self):
        """The chairs of the people who have not left."""
        return [chair for chair in self.table.chairs if chair.player and not chair.left]

    @property
    def waits_for(self):
        """A running game's only person, if they are shown as away."""
        people = self.staying
        return people[0].player.id if self.running and len(people) == 1 and people[0].away else None

    @property
    def nobody_waits(self):
        return bool(self.staying) and all(chair.away or chair.held for chair in self.staying)

    @property
    def lone_sheet(self):
        return self.table.phase == "between" and len(self.staying) == 1

    @property
    def deadline(self):
        return self.at + self.table.clock.remaining_ms / 1000


class Seen:
    def __init__(self, evidence):
        self.evidence = evidence
        self.by_reader = {diary.player: list(_sights(diary)) for diary in evidence.diaries}
        self.by_game = defaultdict(list)
        self.by_table = defaultdict(list)
        for sights in self.by_reader.values():
            for sight in sights:
                self.by_table[sight.table.id].append(sight)
                if sight.game:
                    self.by_game[sight.game.id].append(sight)
        for sights in self.by_table.values():
            sights.sort(key=lambda sight: sight.table.version)
        self.in_games = [sight for sights in self.by_game.values() for sight in sights]
        self._versions = {}
        """By game and version: the first view of it that anyone got, with its events if any has them."""
        for sight in sorted(self.in_games, key=lambda sight: (not sight.update.events, sight.at)):
            self._versions.setdefault((sight.game.id, sight.table.version), sight)
        self.diaries = {diary.player: diary for diary in evidence.diaries}
        self.results = defaultdict(list)
        """By game: every copy of its result, from frames and then from histories."""
        for sight in self.in_games:
            if sight.game.result:
                self.results[sight.game.id].append(sight.game.result)
        for history in evidence.histories.values():
            for past in history.games:
                self.results[past.id].append(past)
        self.positions = cache(self._positions)
        self.events = [SeenEvent(event, Seen(event.play)) for event in evidence.events]

    @property
    def parts(self):
        """The ordinary tables, and those of each event."""
        return [self, *(event.play for event in self.events)]

    @property
    def steps(self):
        """Each two views of a running game that one change lies between."""
        return [(old, new) for new in self._versions.values() if new.running and (old := self.before(new))]

    def before(self, sight):
        """The game one change earlier, if anyone saw that."""
        return self._versions.get((sight.game.id, sight.table.version - 1))

    def notices(self, player, *kinds):
        """The frames of those types that a player got, with their times."""
        starts = tuple(f'{{"type":"{kind}"' for kind in kinds)
        return [(at, json.loads(f)) for at, f in self.diaries[player].frames if f.startswith(starts)]

    def _positions(self, deal):
        """The deal before each move and after the last, or None if it has no whole and legal record."""
        if deal not in self.evidence.deals:
            return None
        try:
            positions = every_position(self.evidence.deals[deal].record)
        except (IllegalPlayError, MalformedError):
            return None
        return positions if positions and positions[-1].over else None


def deals_shown(diaries):
    frames = (frame for diary in diaries for _, frame in diary.frames if frame.startswith(_VIEW))
    games = filter(None, (json.loads(frame)["table"]["game"] for frame in frames))
    return {game["deal"]["id"] for game in games}


def _sights(diary):
    for at, frame in diary.frames:
        if frame.startswith(_VIEW):
            yield Sight(diary.player, at, frame, _read(frame))
