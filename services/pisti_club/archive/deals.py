"""Finished deals. What the rules can work out again is not stored."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam

from pisti_club.archive import occasions
from pisti_club.archive.tables import deals
from pisti_club.db.engine import insert_new
from pisti_club.db.records import Records
from pisti_club.players import register
from pisti_protocol.errors import Refusal
from pisti_protocol.http import RecordedSeat, StoredDeal
from pisti_protocol.occasions import EventDeck
from pisti_protocol.options import Options
from pisti_rules import Claim, DealRecord, commitment, replay, score


class DealRow(NamedTuple):
    id: str
    at: int
    options: Options
    seats: list[str | int | None]
    dealer: int
    deck: tuple[str, ...]
    plays: tuple[str, ...]
    salt: bytes
    stood_in: list[int]
    hinted: list[int]
    claims: list[tuple[int, bool, bool]] | None
    event: str | None
    event_deck: int | None
    step: int | None
    day: str | None
    day_deck: int | None


_DEALS = Records(DealRow, deals)
_BY_ID = _DEALS.select.where(
    deals.c.id.in_(bindparam("ids", expanding=True)), deals.c.at >= bindparam("oldest")
)


def store(connection: Connection, ended: Sequence[StoredDeal]) -> set[str]:
    """Returns the ids of those that were not there yet."""
    rows = [
        {
            "id": deal.id,
            "at": deal.at,
            "options": deal.options,
            "seats": [seat.player.id if seat.player else seat.computer for seat in deal.seats],
            "dealer": deal.record.dealer,
            "deck": deal.record.deck,
            "plays": deal.record.plays,
            "salt": bytes.fromhex(deal.record.salt or ""),
            "stood_in": deal.stood_in,
            "hinted": deal.hinted,
            "claims": [(c.ply, c.challenged, c.ply in deal.aided_answers) for c in deal.record.claims]
            or None,
            "event": deal.event and deal.event.event,
            "event_deck": deal.event and deal.event.number,
            "step": deal.step,
            **occasions.columns_of(deal.daily),
        }
        for deal in ended
    ]
    adding = insert_new(connection, deals, "id")
    return set(connection.execute(adding, rows).scalars()) if rows else set()


def find(connection: Connection, ids: Collection[str], oldest: int = 0) -> list[StoredDeal]:
    rows = _DEALS.all(connection, _BY_ID, {"ids": list(ids), "oldest": oldest})
    people = {who for row in rows for who in row.seats if isinstance(who, str)}
    named = register.named(connection, people)
    named |= register.heirs(connection, people - named.keys())
    found = []
    for row in rows:
        salt, answered = row.salt.hex(), row.claims or ()
        claims = tuple(Claim(ply, challenged) for ply, challenged, _ in answered)
        record = DealRecord(
            row.options.deal_rules(),
            row.dealer,
            row.deck,
            row.plays,
            salt,
            commitment(salt, row.deck),
            claims,
        )
        seats = [
            RecordedSeat(kind="computer", player=None, computer=who, step=row.step)
            if isinstance(who, int)
            else RecordedSeat(kind="human", player=named.get(who or ""), computer=None)
            for who in row.seats
        ]
        sides = list(score(replay(record)))
        found.append(
            StoredDeal(
                id=row.id,
                at=row.at,
                options=row.options,
                seats=seats,
                sides=sides,
                record=record,
                stood_in=row.stood_in,
                hinted=row.hinted,
                aided_answers=[ply for ply, _, aided in answered if aided],
                daily=occasions.deck_of(row.day, row.day_deck),
                event=EventDeck(event=row.event, number=row.event_deck) if row.event else None,
            )
        )
    return found


def require(connection: Connection, deal: str, oldest: int) -> StoredDeal:
    for stored in find(connection, [deal], oldest):
        return stored
    raise Refusal("no_deal", "that deal has not ended, or is no longer kept")
