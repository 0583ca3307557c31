"""A daily deck names its day's judge. Every earlier day was judged by searching alone."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("daily_decks", sa.Column("judge", sa.Text, nullable=False, server_default="search"))
