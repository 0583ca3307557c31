"""Events become tournaments: each entrant has sums in place of a row for each deck, and a series one link."""

import os
import secrets
from collections import Counter, defaultdict
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")
SMALL, COUNT, BIG = sa.SmallInteger, sa.Integer, sa.BigInteger
OLD = ("event_scores", "event_tables", "event_decks", "entrants", "events")
CARDS_A_SEAT = 12


def key(name: str, *kind: Any) -> sa.Column[Any]:
    return sa.Column(name, *kind, primary_key=True, autoincrement=False)


def columns(*, nullable: bool, **kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=nullable) for name, kind in kinds.items()]


def owner() -> sa.ForeignKey:
    return sa.ForeignKey("tournaments.id", ondelete="CASCADE")


def upgrade() -> None:
    tournaments, entrants = _create_tables()
    connection = op.get_bind()
    old = sa.MetaData()
    old.reflect(connection, only=OLD)
    events, series = old.tables["events"], dict[object, dict[str, Any]]()
    # The latest first, since a series is counted from the start of its next tournament.
    for event in connection.execute(events.select().order_by(events.c.at.desc())).all():
        people = _entrants(connection, old, event.id)
        decks = old.tables["event_decks"]
        scored = connection.scalar(sa.select(sa.func.count(decks.c.mean)).where(decks.c.event == event.id))
        head = _tournament(event, people) | _series(event, series) | {"decks_scored": scored}
        connection.execute(tournaments.insert(), head)
        if people:
            connection.execute(entrants.insert(), people)
    op.execute(
        "INSERT INTO tournament_decks (tournament, number, dealer, cards, salt, mean) "
        "SELECT event, number, dealer, deck, salt, mean FROM event_decks"
    )
    op.execute(
        "INSERT INTO tournament_tables (tournament, id, round, seats, level, opened, misses, plays, deals) "
        "SELECT event, id, round, seats, level, opened, misses, plays, deals FROM event_tables"
    )
    for table in OLD:
        op.drop_table(table)


def _tournament(event: sa.Row[Any], people: list[dict[str, Any]]) -> dict[str, Any]:
    kept = ("id", "plan", "organiser", "code", "phase", "at", "due", "pausing", "break_ms", "round", "listed")
    states = Counter(person["state"] for person in people)
    return {name: getattr(event, name) for name in kept} | {
        "version": event.version + 1,
        "starts_at": event.plan["starts_at"],
        "called_off": "deleted" if event.phase == "finished" and not event.round else None,
        "last_number": max((person["number"] for person in people), default=0),
        "entered": states["in"],
        "withdrawn": states["withdrawn"],
        "waiting": False,
        # Its tables of computers are open already, and the next letter counts those that it waits for.
        "attended": True,
        "awaited": 0,
    }


def _series(event: sa.Row[Any], known: dict[object, dict[str, Any]]) -> dict[str, Any]:
    """Nothing tied a series together but its plan and its dates, which were counted in the site's zone."""
    if not event.every_days:
        return {}
    zone, start = os.environ.get("PISTI_DAY_ZONE", "").strip() or "Europe/Istanbul", event.plan["starts_at"]
    local = datetime.fromtimestamp(start // 1000, ZoneInfo(zone))
    plan = tuple((event.plan | {"starts_at": None}).items())
    series = known.setdefault(
        (plan, event.every_days, local.toordinal() % event.every_days, local.time()),
        {"id": secrets.token_hex(8), "every_days": event.every_days, "zone": zone, "first": start},
    )
    return {"series": series, "series_id": int.from_bytes(bytes.fromhex(series["id"]), signed=True)}


def _entrants(connection: sa.Connection, old: sa.MetaData, event: int) -> list[dict[str, Any]]:
    people, tables, scores = (old.tables[name] for name in ("entrants", "event_tables", "event_scores"))
    sat_at, sums = defaultdict[int, list[str]](list), defaultdict[int, Counter[str]](Counter)
    for table in connection.execute(tables.select().where(tables.c.event == event).order_by(tables.c.round)):
        for number in filter(None, table.seats):
            sat_at[number].append(table.id.to_bytes(8, signed=True).hex())
    for line in connection.execute(scores.select().where(scores.c.event == event)):
        own_cards = 0 if line.deal is None else CARDS_A_SEAT - line.stood_in
        sums[line.entrant].update(
            decks=1,
            score=line.score,
            decks_won=int(line.score > 0),
            stood_in=line.stood_in,
            own_cards=own_cards,
        )
    return [
        {name: getattr(person, name) for name in ("player", "number", "state", "partner", "rank", "places")}
        | {
            name: sums[person.number][name]
            for name in ("decks", "score", "decks_won", "stood_in", "own_cards")
        }
        | {"tournament": event, "asked": 0, "tables": sat_at[person.number]}
        for person in connection.execute(people.select().where(people.c.event == event))
    ]


def _create_tables() -> tuple[sa.Table, sa.Table]:
    flag = sa.Boolean
    tournaments = op.create_table(
        "tournaments",
        key("id", ID),
        *columns(nullable=False, plan=sa.JSON, phase=sa.Text, at=BIG, break_ms=COUNT, version=COUNT),
        *columns(nullable=False, pausing=flag, waiting=flag, attended=flag, listed=flag, last_number=COUNT),
        *columns(
            nullable=False, round=SMALL, entered=SMALL, withdrawn=SMALL, decks_scored=SMALL, awaited=SMALL
        ),
        *columns(nullable=True, organiser=ID, series=sa.JSON, series_id=ID, code=sa.Text, called_off=sa.Text),
        *columns(nullable=True, due=BIG, kept_until=BIG, starts_at=BIG),
    )
    entrants = op.create_table(
        "tournament_entrants",
        key("tournament", ID, owner()),
        key("player", ID),
        *columns(nullable=False, number=COUNT, state=sa.Text, asked=BIG, tables=sa.JSON, score=COUNT),
        *columns(nullable=False, decks=SMALL, decks_won=SMALL, stood_in=SMALL, own_cards=SMALL),
        *columns(nullable=True, partner=COUNT, rank=SMALL, places=SMALL),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tournament_decks",
        key("tournament", ID, owner()),
        key("number", SMALL),
        *columns(nullable=False, dealer=SMALL, cards=sa.LargeBinary, salt=sa.Text),
        sa.Column("mean", sa.Float),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tournament_tables",
        key("id", ID),
        sa.Column("tournament", ID, owner(), nullable=False),
        *columns(nullable=False, round=SMALL, seats=sa.JSON, level=sa.Text, opened=flag, misses=SMALL),
        sa.Column("plays", sa.JSON, nullable=False),
        sa.Column("deals", SMALL),
    )
    for column in ("organiser", "phase", "due"):
        op.create_index(f"ix_tournaments_{column}", "tournaments", [column])
    for column in ("code", "kept_until", "series_id"):
        is_set = sa.text(f"{column} IS NOT NULL")
        op.create_index(
            f"ix_tournaments_{column}", "tournaments", [column], sqlite_where=is_set, postgresql_where=is_set
        )
    op.create_index("ix_tournament_entrants_player", "tournament_entrants", ["player"])
    op.create_index("ix_tournament_tables_round", "tournament_tables", ["tournament", "round"])
    return tournaments, entrants
