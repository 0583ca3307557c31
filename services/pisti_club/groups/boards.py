"""The yazboz as it is read: the best lines of each period, without the banned."""

from typing import Any

from sqlalchemy import Connection, Select, bindparam, text

from pisti_club import blocks_and_bans
from pisti_club.clock import now
from pisti_club.groups import records
from pisti_club.groups.tables import tallies
from pisti_club.groups.tallies import Line, periods_at
from pisti_club.groups.yazboz import LINES
from pisti_club.players import register
from pisti_protocol.groups import Contest, Tally, Yazboz, YazbozPage
from pisti_protocol.internal.to_club_groups import AboutGroup
from pisti_protocol.players import Player

_ROW = tallies.c
_OF_PERIOD = LINES.select.where(_ROW.group_id == bindparam("group"), _ROW.period == bindparam("period"))
_UNBANNED = _OF_PERIOD.where(
    *map(blocks_and_bans.not_banned, _ROW["player", "partner", "rival", "rival_partner"])
)


def _best(kind: str, most: int) -> Select[Any]:
    """In the index's order, since thousands of pairs can have equal wins."""
    return _UNBANNED.where(_ROW.kind == kind).order_by(_ROW.wins.desc(), _ROW.games.desc()).limit(most)


_MOST_PEOPLE = 50
_PEOPLE, _PAIRS = _best("person", _MOST_PEOPLE), _best("pair", 10)
_CONTESTS = _UNBANNED.where(text("kind = 'contest'")).order_by(_ROW.games.desc()).limit(6)
_OWN = _OF_PERIOD.where(_ROW.kind == "person", _ROW.player == bindparam("reader"))


def read(connection: Connection, ask: AboutGroup) -> Yazboz:
    group, _ = records.admit(connection, ask)
    pages = [_lines(connection, ask, period) for period in periods_at(now(), group.zone)]
    named = register.shown(connection, {who for page in pages for line in page for who in line.people})
    tonight, month, all_time = (_page(lines, named, ask.reader) for lines in pages)
    return Yazboz(tonight=tonight, month=month, all_time=all_time)


def _lines(connection: Connection, ask: AboutGroup, period: str) -> list[Line]:
    asked = {"group": ask.group, "period": period, "reader": ask.reader}
    if not (people := LINES.all(connection, _PEOPLE, asked)):
        return []
    if len(people) == _MOST_PEOPLE and all(line.player != ask.reader for line in people):
        people += LINES.all(connection, _OWN, asked)
    best = people + LINES.all(connection, _PAIRS, asked)
    best.sort(key=lambda line: (-line.wins, line.games, -line.pistis, line.people))
    return best + LINES.all(connection, _CONTESTS, asked)


def _page(lines: list[Line], named: dict[str, Player], reader: str | None) -> YazbozPage:
    def tally(ids: tuple[str, ...], games: int, wins: int, pistis: int) -> Tally:
        return Tally(
            players=[named[who] for who in dict.fromkeys(ids)], games=games, wins=wins, pistis=pistis
        )

    page = YazbozPage(people=[], pairs=[], contests=[])
    for line in lines:
        own = tally(line.people[:2], line.games, line.wins, line.pistis)
        if line.kind == "contest":
            rivals = tally(line.people[2:], line.games, line.rival_wins, line.rival_pistis)
            page.contests.append(Contest(sides=(rivals, own) if reader in line.people[2:] else (own, rivals)))
        else:
            (page.people if line.kind == "person" else page.pairs).append(own)
    return page
