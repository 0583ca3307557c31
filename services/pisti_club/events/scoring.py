"""The tables' results. A deck is scored only when the last table has finished it: scores tell of cards."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from sqlalchemy import Connection, Row, select, update

from pisti_club.events import records, rounds
from pisti_club.events.tables import event_decks, event_scores, event_tables
from pisti_protocol.http import StoredDeal
from pisti_protocol.internal.to_club import ClubLetter, EventTable
from pisti_rules import PLAYS_PER_DEAL, margin

_CARDS = PLAYS_PER_DEAL // records.SEATS


def note_letters(connection: Connection, letters: Sequence[ClubLetter]) -> None:
    """They come in any order, and may come again."""
    by_event = defaultdict[str, list[tuple[EventTable, StoredDeal | None]]](list)
    for letter in letters:
        if news := letter.event_table:
            by_event[news.event].append((news, letter.deal))
    for event_id in sorted(by_event):
        event = records.find(connection, event_id, lock=True)
        if event and event.phase == "playing":
            for news, deal in by_event[event_id]:
                _note(connection, event, news, deal)
            settle(connection, event)


def _note(connection: Connection, event: Row[Any], news: EventTable, deal: StoredDeal | None) -> None:
    this = {"event": event.id, "round": event.round, "id": news.table}
    if table := connection.execute(select(event_tables).filter_by(**this)).first():
        plays = table.plays
        if deal and deal.event:
            movers = [deal.record.rules.seat_to_play(deal.record.dealer, ply) for ply in deal.stood_in]
            stood_in = [movers.count(seat) for seat in range(records.SEATS)]
            plays[str(deal.event.number)] = {
                "deal": deal.id,
                "margin": round(margin(deal.sides, 0)),
                "stood_in": stood_in,
            }
        deals = table.deals if news.deals is None else news.deals
        connection.execute(update(event_tables).filter_by(**this).values(plays=plays, deals=deals))


def settle(connection: Connection, event: Row[Any]) -> None:
    """Score what can be scored, and end the round if that is all of it. The event must be locked."""
    tables, length = rounds.tables_of(connection, event), records.plan_of(event).deals
    first = (event.round - 1) * length
    unscored = (
        select(event_decks.c.number).filter_by(event=event.id, mean=None).order_by(event_decks.c.number)
    )
    records.change(connection, event.id)
    for deck in connection.scalars(unscored.where(event_decks.c.number < first + length)).all():
        if not all(str(deck) in t.plays or (t.deals is not None and deck - first >= t.deals) for t in tables):
            return
        margins = [table.plays[str(deck)]["margin"] for table in tables if str(deck) in table.plays]
        mean = round(fmean(margins or [0]), 2)
        connection.execute(update(event_decks).filter_by(event=event.id, number=deck).values(mean=mean))
        connection.execute(
            event_scores.insert(), counted([line for table in tables for line in _lines(table, deck, mean)])
        )
    cards = [p["stood_in"][s] for t in tables for p in t.plays.values() for s, n in enumerate(t.seats) if n]
    rounds.end_round(connection, event, attended=not cards or min(cards) < _CARDS)


def counted(lines: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Of one person's two seats for a deck, the one that they played in; of two such, the worse."""
    last_first = sorted(lines, key=lambda line: (line["stood_in"] == _CARDS, line["score"]), reverse=True)
    return list({(line["entrant"], line["deck"]): line for line in last_first}.values())


def _lines(table: Row[Any], deck: int, mean: float) -> Iterator[dict[str, Any]]:
    """A table that was closed before it came to the deck scores the mean: that was not its people's doing."""
    play = table.plays.get(str(deck))
    for seat, entrant in enumerate(table.seats):
        if entrant is not None:
            line = {"event": table.event, "entrant": entrant, "deck": deck, "seat": seat}
            if play:
                sign, stood_in = (-1) ** seat, play["stood_in"][seat]
                lead = round(100 * sign * (play["margin"] - mean))
                score = min(lead, round(lead * (_CARDS - stood_in) / _CARDS))
                yield line | {
                    "deal": play["deal"],
                    "margin": sign * play["margin"],
                    "stood_in": stood_in,
                    "score": score,
                }
            else:
                yield line | {"deal": None, "margin": None, "stood_in": 0, "score": 0}
