"""Players have a rank on the ladder, and a game or a deal names the step at which its computer played."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.add_column("stints", sa.Column("step", sa.SmallInteger))
    op.add_column("deals", sa.Column("step", sa.SmallInteger))
    op.create_table(
        "ranks",
        sa.Column("player", ID, primary_key=True, autoincrement=False),
        sa.Column("step", sa.SmallInteger, nullable=False),
    )
