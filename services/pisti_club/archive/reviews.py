"""Judgements that a bot has made, kept so that each is made once."""

from sqlalchemy import Connection, bindparam, select

from pisti_club.db.engine import insert
from pisti_club.db.schema import deals, reviews
from pisti_protocol.advice import Judgement

_OF_SEAT = select(reviews).filter_by(deal=bindparam("deal"), seat=bindparam("seat"))


def find(connection: Connection, deal: str, seat: int) -> Judgement | None:
    """None unless every play has been judged."""
    row = connection.execute(_OF_SEAT, {"deal": deal, "seat": seat}).first()
    return Judgement(**row._asdict() | {"answers": row.answers or []}) if row and row.plays else None


def store(connection: Connection, deal: str, judgement: Judgement) -> None:
    """What is stored already stays, so a review that was shown never changes."""
    if not connection.scalar(select(deals.c.id).where(deals.c.id == deal).with_for_update(read=True)):
        return
    fields = judgement.model_dump()
    fields |= {"deal": deal, "plays": fields["plays"] or None, "answers": fields["answers"] or None}
    adding = insert(connection, reviews).values(fields)
    connection.execute(
        adding.on_conflict_do_update(
            index_elements=["deal", "seat"],
            set_={"plays": adding.excluded.plays},
            where=reviews.c.plays.is_(None),
        )
    )
