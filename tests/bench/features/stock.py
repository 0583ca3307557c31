"""The two sites' data folders, each with one regular whose past is as large as the site's."""

import asyncio
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from pisti_club import inbox
from pisti_club.clock import DAY, now
from pisti_club.daily.calendar import Calendar
from pisti_club.db.database import Database
from pisti_club.friends import ties
from pisti_club.settings import ClubSettings
from pisti_club.subjects import metadata
from pisti_club.training import judge
from pisti_protocol.internal.to_club import Tie
from pisti_protocol.players import Player
from tests.bench import archive
from tests.club.evening import Evening
from tests.club.groups.group import Group, game
from tests.club.letters import again, invitation, invited, judgement, played
from tests.sites import TEST_SETTINGS
from tests.table.room import AYŞE as REGULAR

PLAYERS, GAMES, JUDGED, FRIENDS, INVITATIONS, ENTRANTS = 10_000, 500, 200, 49, 5, 99
MEMBERS, GROUP_GAMES, EVENINGS, AT_AN_EVENING = 99, 1000, 5, 24
"""At the usual size. Ten times as many leave room for one more friend, entrant and member."""


@dataclass
class Stock:
    folder: Path
    times: int
    friends: list[Player]
    names: dict[str, str]
    """Ids by their names in the API's paths."""


@cache
def stocks():
    """Made once. The folder lasts as long as the process, so a site runs on a copy."""
    keeper = TemporaryDirectory(prefix="pisti-bench-")
    usual, larger = Path(keeper.name, "1"), Path(keeper.name, "10")
    asyncio.run(archive.fill(usual))
    archive.multiply(usual, larger, 10)
    return [_stock(usual, 1), _stock(larger, 10)], keeper


def _stock(folder, times):
    random = Random(times)
    people = [Player(id=random.randbytes(8).hex(), name=f"Oyuncu {n}") for n in range(PLAYERS * times)]
    engine = Database(ClubSettings(data_dir=folder, database_url=None).database).engine
    with engine.begin() as connection:
        _boards(connection, people, random)
        _contacts(connection, friends := people[: FRIENDS * times], times)
        names = _past(connection, times, random) | _event(connection, people[: ENTRANTS * times])
        names |= _group(connection, people[-MEMBERS * times : -1], times, random)
    engine.dispose()
    return Stock(folder, times, friends, names)


def _boards(connection, people, random):
    """Everyone is active and has played the day. The regular is last on both boards, which costs most."""
    connection.execute(
        metadata.tables["players"].insert(), [{"id": each.id, "name": each.name} for each in people]
    )
    places = [(each.id, random.random()) for each in people] + [(REGULAR.id, 1)]
    rated = {"sigma": 100, "games": 50, "counted": 50, "listed_until": now() + DAY}
    connection.execute(
        metadata.tables["ratings"].insert(),
        [{"player": p, "mu": 2000 - 1000 * x, **rated} for p, x in places],
    )
    entered = {"day": Calendar(ZoneInfo(TEST_SETTINGS["day_zone"])).today, "attempts": [], "complete": True}
    connection.execute(
        metadata.tables["daily_entries"].insert(),
        [{"player": p, "lost": round(30 * x, 2), **entered} for p, x in places],
    )


def _contacts(connection, friends, times):
    for friend in friends:
        for one, other in ((REGULAR, friend), (friend, REGULAR)):
            ties.change(connection, Tie(player=one, other=other.id, change="befriend"))
    inbox.store(connection, [invited(invitation()) for _ in range(INVITATIONS * times)])


def _past(connection, times, random):
    """Nine games in ten are private, which a profile has to pass over. The latest are judged."""
    games = [played("CCC", seed, private=seed % 10 > 0) for seed in range(30)]
    verdicts = {game.deal.record: judgement(game.deal, lost=random.random()) for game in games}
    letters = [again(random.choice(games), at=now() - n * 600_000) for n in range(GAMES * times)]
    inbox.store(connection, letters)
    for letter in letters[: JUDGED * times]:
        judge.keep(connection, letter.deal, verdicts[letter.deal.record])
    return {"deal": letters[0].deal.id, "game": letters[0].game.id, "seat": 0}


def _group(connection, people, times, random):
    """Partners are drawn by lot and all is played tonight, which makes the most lines in each period."""
    group = Group(connection, REGULAR, *people)
    letters = [
        game(group.table.id, random.sample(people, 4), random.randrange(2))
        for _ in range(GROUP_GAMES * times)
    ]
    for first in range(0, len(letters), 200):
        inbox.store(connection, letters[first : first + 200])
    for _ in range(EVENINGS * times):
        Evening(
            connection, random.sample(people[:60], AT_AN_EVENING), organiser=REGULAR, rounds=1, group=group.id
        ).play_round()
    return {"group": group.id, "member": people[0].id}


def _event(connection, people):
    """Paused after its first round."""
    evening = Evening(connection, people, organiser=REGULAR, rounds=4, listed=True)
    evening.play_round()
    evening.order("pause")
    return {"event": evening.id, "number": 0, "player": people[0].id}
