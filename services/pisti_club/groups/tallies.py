"""What one result adds to a yazboz, and the periods in which it counts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from pisti_protocol.results import GameResult, Stint

Kind = Literal["person", "pair", "contest"]
# A late game belongs to the evening before.
_EVENING_ENDS = timedelta(hours=6)


class Periods(NamedTuple):
    """Their names in the database. Those of one length sort by date."""

    tonight: str
    month: str
    all_time: str = "all"


def periods_at(at: int, zone: str) -> Periods:
    day = datetime.fromtimestamp(at / 1000, ZoneInfo(zone)) - _EVENING_ENDS
    return Periods(f"evening {day:%Y-%m-%d}", f"month {day:%Y-%m}")


class Line(NamedTuple):
    """A side is two ids in order, or one id twice. Only a contest has a second side."""

    kind: Kind
    player: str
    partner: str
    rival: str
    rival_partner: str
    games: int
    wins: int
    pistis: int
    rival_wins: int = 0
    rival_pistis: int = 0

    @property
    def people(self) -> tuple[str, str, str, str]:
        return self.player, self.partner, self.rival, self.rival_partner

    def negated(self) -> "Line":
        counts = (-self.games, -self.wins, -self.pistis, -self.rival_wins, -self.rival_pistis)
        return Line(self.kind, *self.people, *counts)

    def inherited(self, guest: str, heir: str) -> "Line":
        ids = [heir if who == guest else who for who in self.people]
        if self.kind != "contest":
            return line_of(self.kind, Side(ids[:2], self.wins, self.pistis), games=self.games)
        own, rivals = Side(ids[:2], self.wins, self.pistis), Side(ids[2:], self.rival_wins, self.rival_pistis)
        return line_of("contest", own, rivals, games=self.games)


class Side(NamedTuple):
    people: Sequence[str]
    wins: int
    pistis: int


def line_of(kind: Kind, *sides: Side, games: int = 1) -> Line:
    own, *others = sorted(sides, key=lambda side: min(side.people))
    player, partner = min(own.people), max(own.people)
    if not others:
        return Line(kind, player, partner, partner, partner, games, own.wins, own.pistis)
    rivals = others[0]
    ids = player, partner, min(rivals.people), max(rivals.people)
    return Line(kind, *ids, games, own.wins, own.pistis, rivals.wins, rivals.pistis)


def lines_of(result: GameResult) -> Iterator[Line]:
    """Nothing, unless two people or more finished a private game. Whoever abandoned it has no win."""
    counted: dict[str, Stint] = {}
    pistis = defaultdict[str, int](int)
    for stint in result.stints:
        if stint.player and not stint.player.engine and stint.outcome != "uncounted":
            counted[stint.player.id] = stint
            pistis[stint.player.id] += stint.pistis
    if result.ending != "finished" or not result.options.private or len(counted) < 2:
        return
    rules, by_side = result.options.deal_rules(), defaultdict[int, list[str]](list)
    for person, stint in counted.items():
        by_side[rules.side_of(stint.seat)].append(person)
        yield line_of("person", Side([person], stint.outcome == "won", pistis[person]))
    sides = [
        Side(people, side == result.winner, sum(pistis[person] for person in people))
        for side, people in by_side.items()
    ]
    yield from (line_of("pair", side) for side in sides if len(side.people) == 2)
    if len(sides) == len(result.totals) == 2:
        yield line_of("contest", *sides)
