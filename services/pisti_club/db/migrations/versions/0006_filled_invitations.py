"""An invitation notes that computers took its friends' chairs. No earlier one kept such a line-up."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("invitations", sa.Column("filled", sa.Boolean, nullable=False, server_default=sa.false()))
