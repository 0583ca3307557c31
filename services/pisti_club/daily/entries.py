"""One player's day: the table at which they get each deck, and what became of it."""

from sqlalchemy import Connection, select, update

from pisti_club.clock import HOUR
from pisti_club.daily import decks
from pisti_club.daily.tables import daily_entries
from pisti_club.db.engine import insert
from pisti_club.players import register
from pisti_protocol.base import Id, new_id
from pisti_protocol.daily import DECKS, OwnDeck
from pisti_protocol.errors import Refusal
from pisti_protocol.http import StoredDeal
from pisti_protocol.internal.to_club import Attempt
from pisti_protocol.internal.to_club_training import DailyTable, NextDeck
from pisti_protocol.occasions import DailyDeck

_GRACE_MS = HOUR


class HeldDeck(OwnDeck):
    table: Id


def next_deck(connection: Connection, ask: NextDeck, day: str, day_ends: int) -> DailyTable:
    player = ask.player.id
    register.require_enrolled(connection, ask.player)
    adding = insert(connection, daily_entries).values(player=player, day=day, attempts=[], complete=False)
    connection.execute(adding.on_conflict_do_nothing())
    held = decks_of(connection, player, day, lock=True)
    if not held or held[-1].state != "started" or held[-1].table in ask.over:
        if len(held) == DECKS:
            raise Refusal("daily_done", "you have had all of today's decks")
        held.append(HeldDeck(state="started", table=new_id()))
        _save(connection, player, day, held)
    game = decks.game_of(connection, DailyDeck(day=day, number=len(held) - 1), day_ends)
    return DailyTable(table=held[-1].table, game=game)


def note_ended(connection: Connection, player: str, attempt: Attempt, deal: StoredDeal | None) -> None:
    held = decks_of(connection, player, attempt.deck.day, lock=True)
    for own in held:
        if own.table == attempt.table and own.state == "started":
            in_time = deal and deal.at <= decks.day_ends(connection, attempt.deck) + _GRACE_MS
            own.state, own.deal = "played" if in_time else "forfeited", deal.id if deal else None
            _save(connection, player, attempt.deck.day, held)


def note_judged(connection: Connection, player: str, deck: DailyDeck, deal: str, lost: float) -> None:
    held = decks_of(connection, player, deck.day, lock=True)
    for own in held:
        if own.deal == deal:
            own.points_lost = lost
            _save(connection, player, deck.day, held)


def has_had(connection: Connection, player: str | None, deck: DailyDeck) -> bool:
    """Their game with that deck has ended, so seeing it can gain them nothing."""
    held = decks_of(connection, player, deck.day)
    return deck.number < len(held) and held[deck.number].state != "started"


def decks_of(connection: Connection, player: str | None, day: str, *, lock: bool = False) -> list[HeldDeck]:
    query = select(daily_entries.c.attempts).filter_by(player=player, day=day)
    return [HeldDeck(**own) for own in connection.scalar(query.with_for_update() if lock else query) or ()]


def _save(connection: Connection, player: str, day: str, held: list[HeldDeck]) -> None:
    played = [own.points_lost for own in held if own.state == "played"]
    judged = [lost for lost in played if lost is not None]
    connection.execute(
        update(daily_entries)
        .filter_by(player=player, day=day)
        .values(
            attempts=[own.model_dump() for own in held],
            complete=len(played) == DECKS,
            lost=round(sum(judged), 2) if len(judged) == DECKS else None,
        )
    )
