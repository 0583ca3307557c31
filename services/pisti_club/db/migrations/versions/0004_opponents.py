"""Ratings note whom they were earned against. Every earlier rated game counts towards a place."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.add_column("ratings", sa.Column("counted", sa.Integer, nullable=False, server_default="0"))
    op.execute("UPDATE ratings SET counted = games")
    op.create_table(
        "opponents",
        sa.Column("player", ID, primary_key=True, autoincrement=False),
        sa.Column("opponent", ID, primary_key=True, autoincrement=False),
        sa.Column("played_out", sa.Integer, nullable=False),
        sa.Column("recent", sa.Integer, nullable=False),
        sa.Column("since", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_opponents_opponent", "opponents", ["opponent"])
