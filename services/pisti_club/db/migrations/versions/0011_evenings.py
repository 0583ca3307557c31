"""Tournaments can be held again and moved, and entrants can decline or be away. No earlier one was."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("tournaments", sa.Column("follows", sa.BigInteger().with_variant(sa.Integer, "sqlite")))
    op.add_column("tournaments", sa.Column("edits", sa.Integer, nullable=False, server_default="0"))
    is_set = sa.text("follows IS NOT NULL")
    op.create_index(
        "ix_tournaments_follows", "tournaments", ["follows"], sqlite_where=is_set, postgresql_where=is_set
    )
    for column in (
        sa.Column("declined", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("sat_out", sa.SmallInteger, nullable=False, server_default="0"),
    ):
        op.add_column("tournament_entrants", column)
