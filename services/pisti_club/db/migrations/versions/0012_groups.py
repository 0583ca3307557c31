"""Groups, with their members, yazboz and seasons. Invitations, games and tournaments can be a group's."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def _key(name: str, *kind: Any) -> sa.Column[Any]:
    return sa.Column(name, *kind, primary_key=True, autoincrement=False)


def _group() -> sa.Column[Any]:
    return _key("group_id", ID, sa.ForeignKey("groups.id", ondelete="CASCADE"))


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _index_where(name: str, table: str, condition: str, *columns: str) -> None:
    where = sa.text(condition)
    op.create_index(name, table, list(columns), sqlite_where=where, postgresql_where=where)


def upgrade() -> None:
    op.add_column("games", sa.Column("group_id", ID))
    op.add_column("invitations", sa.Column("unfilled", sa.JSON))
    for table in ("invitations", "tournaments"):
        op.add_column(table, sa.Column("group_id", ID))
        _index_where(f"ix_{table}_group_id", table, "group_id IS NOT NULL", "group_id")
    op.create_table(
        "groups",
        _key("id", ID),
        *_required(sa.Text, "name", "key", "zone"),
        sa.Column("notice", sa.Text),
        sa.Column("named_by", ID, index=True),
        sa.Column("notice_by", ID, index=True),
        *_required(sa.BigInteger, "played_at", "season_began"),
        *_required(sa.Integer, "season"),
    )
    op.create_table(
        "group_members",
        _group(),
        _key("player", ID),
        *_required(sa.Text, "role"),
        *_required(sa.BigInteger, "since"),
        sa.Index("ix_group_members_player", "player"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "group_tallies",
        _group(),
        _key("period", sa.Text),
        _key("kind", sa.Text),
        *(_key(who, ID) for who in ("player", "partner", "rival", "rival_partner")),
        *_required(sa.Integer, "games", "wins", "pistis", "rival_wins", "rival_pistis"),
        sa.Index("ix_group_tallies_wins", "group_id", "period", "kind", "wins", "games"),
        sqlite_with_rowid=False,
    )
    _index_where(
        "ix_group_tallies_contests", "group_tallies", "kind = 'contest'", "group_id", "period", "games"
    )
    _index_where("ix_group_tallies_player", "group_tallies", "kind = 'person'", "player")
    op.create_table(
        "group_seasons",
        _group(),
        _key("number", sa.Integer),
        *_required(sa.BigInteger, "began", "ended"),
        *_required(sa.JSON, "evenings"),
    )
    op.create_table(
        "group_season_lines",
        _group(),
        _key("season", sa.Integer),
        _key("position", sa.Integer),
        sa.Column("player", ID, nullable=False, index=True),
        *_required(sa.Integer, "rank"),
        *_required(sa.JSON, "points"),
        sqlite_with_rowid=False,
    )
