"""A game can have been played on a device."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("games", sa.Column("offline", sa.Boolean, nullable=False, server_default=sa.false()))
