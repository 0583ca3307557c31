"""An event's decks: their commitments at once, and all else about each only when it is open."""

from typing import Any

from sqlalchemy import Connection, Row, select

from pisti_club.events import entry, records
from pisti_club.events.tables import event_decks, event_scores, event_tables
from pisti_club.players import register
from pisti_protocol.errors import Refusal
from pisti_protocol.events import (
    MISSED_DECK,
    DeckCommit,
    DeckCommits,
    OpenDeck,
    ScoreCard,
    ScoreLine,
    TablePlay,
)
from pisti_protocol.internal.to_club_events import AboutDeck, AboutEntrant
from pisti_protocol.occasions import EventDeck
from pisti_rules import commitment


def is_open(connection: Connection, deck: EventDeck) -> bool:
    event = records.find(connection, deck.event)
    return not event or _is_open(
        event, connection.execute(select(event_decks).filter_by(**deck.model_dump())).one()
    )


def commits(connection: Connection, event_id: str) -> DeckCommits:
    event = records.require(connection, event_id)
    rows = connection.execute(select(event_decks).filter_by(event=event_id).order_by(event_decks.c.number))
    return DeckCommits(decks=[_commit(event, row) for row in rows])


def opened(connection: Connection, ask: AboutDeck) -> OpenDeck:
    event = records.require(connection, ask.event)
    if not (deck := connection.execute(select(event_decks).filter_by(**ask.model_dump())).first()):
        raise Refusal("no_deal", "the event has no such deck")
    if not (commit := _commit(event, deck)).open:
        raise Refusal("deck_sealed", "a table has yet to finish that deck", reason="event")
    people = {person.number: person.player for person in entry.everyone(connection, event.id)}
    named = register.shown(connection, people.values())
    tables = [
        TablePlay(**play, level=table.level, seats=[named[people[n]] if n else None for n in table.seats])
        for table in connection.execute(select(event_tables).filter_by(event=event.id, round=commit.round))
        if (play := table.plays.get(str(deck.number)))
    ]
    tables.sort(key=lambda table: (-table.margin, table.deal))
    return OpenDeck(
        **vars(commit), deck=deck.deck, salt=deck.salt, dealer=deck.dealer, mean=deck.mean, tables=tables
    )


def score_card(connection: Connection, ask: AboutEntrant) -> ScoreCard:
    length = records.plan_of(records.require(connection, ask.event)).deals
    person = entry.find(connection, ask.event, ask.player)
    if not person or person.state == "removed":
        raise Refusal("no_player", "that player is not in the event")
    # The decks first: on PostgreSQL another may be scored between the two queries.
    scored = select(event_decks.c.number, event_decks.c.mean).filter_by(event=ask.event)
    means = connection.execute(scored.where(event_decks.c.mean.is_not(None)).order_by("number")).all()
    own = {
        row.deck: row
        for row in connection.execute(select(event_scores).filter_by(event=ask.event, entrant=person.number))
    }
    lines = []
    for number, mean in means if own else ():
        line = ScoreLine(
            deck=number,
            round=number // length + 1,
            deal=None,
            seat=None,
            margin=None,
            mean=None,
            stood_in=0,
            score=MISSED_DECK,
        )
        if row := own.get(number):
            line.deal, line.seat, line.margin, line.stood_in = row.deal, row.seat, row.margin, row.stood_in
            line.mean, line.score = 0 - mean if row.seat % 2 else mean, row.score / 100
        lines.append(line)
    return ScoreCard(player=register.shown(connection, [ask.player])[ask.player], lines=lines)


def _is_open(event: Row[Any], deck: Row[Any]) -> bool:
    return deck.mean is not None or event.phase == "finished"


def _commit(event: Row[Any], deck: Row[Any]) -> DeckCommit:
    return DeckCommit(
        number=deck.number,
        round=deck.number // event.plan["deals"] + 1,
        commit=commitment(deck.salt, deck.deck),
        open=_is_open(event, deck),
    )
