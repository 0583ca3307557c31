"""A day's decks. They are shuffled when first wanted, so before that there is nothing to work out."""

from random import SystemRandom
from typing import NamedTuple

from sqlalchemy import Connection, select

from pisti_club.daily.tables import daily_decks
from pisti_club.db.records import Records
from pisti_protocol.advice import USUAL_JUDGE, JudgeName
from pisti_protocol.internal.to_table import GivenDeck, GivenGame
from pisti_protocol.occasions import DailyDeck, Occasion
from pisti_protocol.options import Options
from pisti_rules import DECK

_OPTIONS = Options(level="medium")


class ShuffledDeck(NamedTuple):
    dealer: int
    deck: tuple[str, ...]
    day_ends: int


_DECKS = Records(ShuffledDeck, daily_decks)


def game_of(connection: Connection, deck: DailyDeck, day_ends: int) -> GivenGame:
    if not (shuffled := find(connection, deck)):
        random = SystemRandom()
        shuffled = ShuffledDeck(
            random.randrange(_OPTIONS.seats), tuple(random.sample(DECK, len(DECK))), day_ends
        )
        row = {**deck.model_dump(), **shuffled._asdict(), "judge": judge_of(connection, deck.day)}
        connection.execute(daily_decks.insert().values(row))
    return GivenGame(
        occasion=Occasion(daily=deck), options=_OPTIONS, decks=[GivenDeck(shuffled.deck, shuffled.dealer)]
    )


def judge_of(connection: Connection, day: str) -> JudgeName:
    """A day keeps its judge through an upgrade, so that its board compares like with like."""
    return connection.scalar(select(daily_decks.c.judge).filter_by(day=day).limit(1)) or USUAL_JUDGE


def find(connection: Connection, deck: DailyDeck) -> ShuffledDeck | None:
    return _DECKS.find(connection, daily_decks.c.day == deck.day, daily_decks.c.number == deck.number)


def require(connection: Connection, deck: DailyDeck) -> ShuffledDeck:
    """One that somebody has been given."""
    shuffled = find(connection, deck)
    assert shuffled
    return shuffled
