"""Judgements that a bot has made, kept so that each is made once."""

from collections.abc import Collection
from typing import NamedTuple

from pydantic import JsonValue
from sqlalchemy import Connection, bindparam, select, update

from pisti_club.archive.tables import deals, reviews
from pisti_club.db.engine import insert_new
from pisti_club.db.records import Records
from pisti_protocol.advice import Judgement


class StoredReview(NamedTuple):
    deal: str
    seat: int
    mistakes: JsonValue
    plays: JsonValue
    answers: JsonValue


_REVIEWS = Records(StoredReview, reviews)
_OF_SEAT = _REVIEWS.select.where(reviews.c.deal == bindparam("deal"), reviews.c.seat == bindparam("seat"))
_DEAL = select(deals.c.id).where(deals.c.id == bindparam("deal"))


def find(connection: Connection, deal: str, seat: int) -> Judgement | None:
    """None unless every play has been judged."""
    row = _REVIEWS.first(connection, _OF_SEAT, {"deal": deal, "seat": seat})
    return Judgement(**row._asdict() | {"answers": row.answers or []}) if row and row.plays else None


def of_deals(connection: Connection, ids: Collection[str]) -> list[StoredReview]:
    return _REVIEWS.all(connection, _REVIEWS.select.where(reviews.c.deal.in_(ids)))


def store(connection: Connection, deal: str, judgement: Judgement) -> bool:
    """Whether it is the first. What is stored already stays, so a review that was shown never changes."""
    if not connection.scalar(_DEAL, {"deal": deal}):
        return False
    fields = judgement.model_dump()
    fields |= {"deal": deal, "plays": fields["plays"] or None, "answers": fields["answers"] or None}
    if connection.execute(insert_new(connection, reviews, "seat"), fields).all():
        return True
    without_plays = update(reviews).filter_by(deal=deal, seat=judgement.seat, plays=None)
    connection.execute(without_plays.values(plays=fields["plays"]))
    return False
