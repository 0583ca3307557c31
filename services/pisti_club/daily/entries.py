"""One player's day: the table at which they get each deck, and what became of it."""

from hashlib import sha256

from sqlalchemy import Connection, delete, select

from pisti_club.clock import HOUR
from pisti_club.daily import decks
from pisti_club.daily.tables import daily_entries
from pisti_club.db.engine import upsert
from pisti_club.players import register
from pisti_club.players.holdings import move_rows
from pisti_protocol.base import Id
from pisti_protocol.daily import DECKS, OwnDeck
from pisti_protocol.errors import Refusal
from pisti_protocol.http import StoredDeal
from pisti_protocol.internal.to_club import Attempt
from pisti_protocol.internal.to_club_training import DailyTable, DeckBegun, NextDeck
from pisti_protocol.occasions import DailyDeck

_GRACE_MS = HOUR


class BegunDeck(OwnDeck):
    table: Id
    opened: bool = False
    """Its table is known to have opened. An earlier release also noted decks that it then refused to deal."""


def next_deck(connection: Connection, ask: NextDeck, day: str, day_ends: int) -> DailyTable:
    """Notes nothing about the player, since the request for a seat may yet be refused."""
    register.require_undeleted(connection, ask.player)
    begun = decks_of(connection, ask.player, day)
    first = len(begun) - bool(begun and begun[-1].state == "started")
    for number in range(first, DECKS):
        deck = DailyDeck(day=day, number=number)
        game = decks.game_of(connection, deck, day_ends)
        table = begun[number].table if number < len(begun) else _table_for(connection, ask.player, deck)
        if table not in ask.over:
            return DailyTable(table=table, game=game)
    raise Refusal("daily_done", "you have had all of today's decks")


def note_begun(connection: Connection, news: DeckBegun) -> None:
    player = news.player.id
    if register.enrol(connection, [news.player]):
        begun = _including(connection, player, news.table, news.deck)
        if own := next((own for own in begun if own.table == news.table), None):
            own.opened = True
            _save(connection, player, news.deck.day, begun)


def note_ended(connection: Connection, player: str, attempt: Attempt, deal: StoredDeal | None) -> None:
    if register.is_deleted(connection, player):
        return
    begun = _including(connection, player, attempt.table, attempt.deck)
    for own in begun:
        if own.table == attempt.table and own.state == "started":
            in_time = deal and deal.at <= decks.require(connection, attempt.deck).day_ends + _GRACE_MS
            own.state, own.deal = "played" if in_time else "forfeited", deal.id if deal else None
            own.opened = True
            _save(connection, player, attempt.deck.day, begun)


def note_judged(connection: Connection, player: str, deck: DailyDeck, deal: str, lost: float) -> None:
    begun = decks_of(connection, player, deck.day)
    for own in begun:
        if own.deal == deal:
            own.points_lost = lost
            _save(connection, player, deck.day, begun)


def has_had(connection: Connection, player: str | None, deck: DailyDeck) -> bool:
    """Their game with that deck has ended, so seeing it can gain them nothing."""
    begun = decks_of(connection, player, deck.day)
    return deck.number < len(begun) and begun[deck.number].state != "started"


def decks_of(connection: Connection, player: str | None, day: str) -> list[BegunDeck]:
    stored = connection.scalar(select(daily_entries.c.attempts).filter_by(player=player, day=day))
    return [BegunDeck(**own) for own in stored or ()]


def hand_over(connection: Connection, guest: str, heir: str) -> None:
    """Where both have begun a day the account's stays, so that nobody gets a second go."""
    for day in connection.scalars(select(daily_entries.c.day).filter_by(player=guest)).all():
        heirs = decks_of(connection, heir, day)
        if len(heirs) == 1 and heirs[0].state == "started" and not heirs[0].opened:
            connection.execute(delete(daily_entries).filter_by(player=heir, day=day))
    move_rows(connection, daily_entries.c.player, guest, heir)


def _table_for(connection: Connection, player: str, deck: DailyDeck) -> str:
    """Always the same, and a closed table stays closed: that is what gives them the deck only once."""
    cards = decks.require(connection, deck).deck
    return sha256(" ".join((player, *cards)).encode()).hexdigest()[:16]


def _including(connection: Connection, player: str, table: str, deck: DailyDeck) -> list[BegunDeck]:
    """Their day's decks, up to that one if the table is theirs: word of a beginning can be lost."""
    begun = decks_of(connection, player, deck.day)
    missing = [DailyDeck(day=deck.day, number=number) for number in range(len(begun), deck.number + 1)]
    if missing and decks.find(connection, deck) and table == _table_for(connection, player, deck):
        begun += [BegunDeck(state="started", table=_table_for(connection, player, each)) for each in missing]
    return begun


def _save(connection: Connection, player: str, day: str, begun: list[BegunDeck]) -> None:
    played = [own.points_lost for own in begun if own.state == "played"]
    judged = [lost for lost in played if lost is not None]
    entry = {
        "attempts": [own.model_dump() for own in begun],
        "complete": len(played) == DECKS,
        "lost": round(sum(judged), 2) if len(judged) == DECKS else None,
    }
    row = {"player": player, "day": day, **entry}
    connection.execute(upsert(connection, daily_entries, replace=list(entry)), row)
