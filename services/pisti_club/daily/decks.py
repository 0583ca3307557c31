"""A day's decks. They are shuffled when first wanted, so before that there is nothing to work out."""

from random import SystemRandom

from sqlalchemy import Connection, select

from pisti_club.daily.tables import daily_decks
from pisti_club.db.engine import insert
from pisti_protocol.internal.to_table import GivenDeck, GivenGame
from pisti_protocol.occasions import DailyDeck, Occasion
from pisti_protocol.options import Options
from pisti_rules import DECK

_OPTIONS = Options(level="medium")


def game_of(connection: Connection, deck: DailyDeck, day_ends: int) -> GivenGame:
    random = SystemRandom()
    shuffled = {"dealer": random.randrange(_OPTIONS.seats), "deck": random.sample(DECK, len(DECK))}
    adding = insert(connection, daily_decks).values(**deck.model_dump(), **shuffled, day_ends=day_ends)
    connection.execute(adding.on_conflict_do_nothing())
    row = connection.execute(select(daily_decks).filter_by(**deck.model_dump())).one()
    return GivenGame(occasion=Occasion(daily=deck), options=_OPTIONS, decks=[GivenDeck(row.deck, row.dealer)])


def day_ends(connection: Connection, deck: DailyDeck) -> int:
    return connection.scalar(select(daily_decks.c.day_ends).filter_by(**deck.model_dump())) or 0
