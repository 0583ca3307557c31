"""Web Push: the site's key, browsers' subscriptions, and which tournaments' players have been reminded."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "push_keys",
        sa.Column("id", sa.SmallInteger, primary_key=True, autoincrement=False),
        sa.Column("private", sa.Text, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column("player", _ID, primary_key=True, autoincrement=False),
        sa.Column("device", _ID, primary_key=True, autoincrement=False),
        sa.Column("endpoint", sa.Text, nullable=False, unique=True, index=True),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("host", sa.Text, nullable=False),
        sa.Column("renewed", sa.BigInteger, nullable=False, index=True),
    )
    op.create_table(
        "push_reminders",
        sa.Column("tournament", _ID, primary_key=True, autoincrement=False),
        sa.Column("starts_at", sa.BigInteger, nullable=False),
    )
