"""A player's latest deals are looked up for each shape of table."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.drop_index("ix_performances_player", "performances")
    op.create_index("ix_performances_player", "performances", ["player", "seats", "partners", "bluff", "at"])
