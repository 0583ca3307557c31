"""A username's look moves to its player; names that were reset stay closed; reports and acts say more."""

import sqlalchemy as sa
from alembic import op

from pisti_protocol.text import username_look

revision = "0002"
down_revision = "0001"

ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    for table, column, kind in (
        ("players", "look", sa.Text()),
        ("devices", "guest_device", ID),
        ("games", "table_id", ID),
        ("reports", "game", ID),
        ("acts", "about", ID),
        ("acts", "title", sa.Text()),
    ):
        op.add_column(table, sa.Column(column, kind))
    op.execute(
        "UPDATE players SET look = (SELECT look FROM accounts WHERE player = players.id) "
        "WHERE id IN (SELECT player FROM accounts)"
    )
    with op.batch_alter_table("accounts") as accounts:
        accounts.drop_column("look")
    op.create_index("ix_players_look", "players", ["look"], unique=True)
    op.create_index("ix_acts_moderator", "acts", ["moderator"])
    for table, column in (("players", "heir"), ("devices", "guest")):
        is_set = sa.text(f"{column} IS NOT NULL")
        op.create_index(f"ix_{table}_{column}", table, [column], sqlite_where=is_set, postgresql_where=is_set)
    _close_reset_names()
    _aim_sanctions()


def _close_reset_names() -> None:
    closed_names = op.create_table(
        "closed_names",
        sa.Column("player", ID, primary_key=True, autoincrement=False),
        sa.Column("look", sa.Text, primary_key=True),
    )
    resets = sa.text("SELECT player, removed FROM acts WHERE kind = 'reset_name' AND removed IS NOT NULL")
    closed = {(player, username_look(name)) for player, name in op.get_bind().execute(resets)}
    op.bulk_insert(closed_names, [{"player": player, "look": look} for player, look in closed])


def _aim_sanctions() -> None:
    """Those that came from Redis had a player's id as their target alone."""
    connection = op.get_bind()
    for target in connection.scalars(sa.text("SELECT target FROM sanctions WHERE player IS NULL")).all():
        if target.isalnum():
            connection.execute(
                sa.text("UPDATE sanctions SET player = :player WHERE target = :target"),
                {"player": int.from_bytes(bytes.fromhex(target), signed=True), "target": target},
            )
