"""What the club needs of a PostgreSQL database, checked before anything depends on it."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, text

from pisti_club.db.engine import needs_migration
from pisti_club.db.errors import UnusableDatabaseError

# SQL_ASCII stores whatever bytes it is given.
_ENCODINGS = ("UTF8", "SQL_ASCII")
_TABLES_WHERE = """
    SELECT relname FROM pg_class
    WHERE relname = ANY(:tables) AND relkind = 'r' AND pg_table_is_visible(oid) AND {} ORDER BY relname
"""


def require_readable(connection: Connection, tables: Collection[str]) -> None:
    """Tables in a schema that is closed to the user would pass for an empty database."""
    if connection.scalar(text("SELECT current_schema()")) is None:
        raise UnusableDatabaseError(
            f"The database user {_user(connection)} may use no schema on its search path. As the database's "
            f"owner, run: GRANT USAGE, CREATE ON SCHEMA public TO {_user(connection)}"
        )
    _require_rights(connection, tables, ["SELECT"])


def require_usable(connection: Connection, tables: Collection[str]) -> None:
    """It changes nothing. Any SQLite file passes."""
    if connection.dialect.name != "postgresql":
        return
    if (encoding := connection.scalar(text("SHOW server_encoding"))) not in _ENCODINGS:
        raise UnusableDatabaseError(
            f"The database's encoding is {encoding}, which cannot hold every name. Use one made with "
            "CREATE DATABASE ... ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0; a backup moves the data."
        )
    require_readable(connection, tables)
    _require_rights(connection, tables, ["INSERT", "UPDATE", "DELETE"])
    if needs_migration(connection):
        _require_right_to_migrate(connection, tables)


def require_writable(connection: Connection) -> None:
    """For a command. A running club waits instead, since a switchover ends by itself."""
    if connection.scalar(
        text("SELECT pg_is_in_recovery() OR current_setting('default_transaction_read_only')::boolean")
    ):
        raise UnusableDatabaseError("The database is read-only: it is a standby, or writes are switched off.")


def _require_right_to_migrate(connection: Connection, tables: Collection[str]) -> None:
    user = _user(connection)
    schema, may_create = connection.execute(
        text("SELECT quote_ident(current_schema()), has_schema_privilege(current_schema(), 'CREATE')")
    ).one()
    if not may_create:
        raise UnusableDatabaseError(
            f"The database user {user} may not create tables. As the database's owner, run: "
            f"GRANT CREATE ON SCHEMA {schema} TO {user}"
        )
    if table := _first_table(connection, tables, "NOT pg_has_role(relowner, 'USAGE')"):
        raise UnusableDatabaseError(
            f"The database user {user} does not own the club's tables, and so cannot migrate them. For each, "
            f"run as in: ALTER TABLE {table} OWNER TO {user}"
        )


def _require_rights(connection: Connection, tables: Collection[str], rights: Sequence[str]) -> None:
    for right in rights:
        if table := _first_table(connection, tables, f"NOT has_table_privilege(oid, '{right}')"):
            raise UnusableDatabaseError(
                f"The database user {_user(connection)} lacks the right to {right} on the table {table}. "
                f"Make it the owner of each table, as in: ALTER TABLE {table} OWNER TO {_user(connection)}"
            )


def _first_table(connection: Connection, tables: Collection[str], condition: str) -> str | None:
    query = text(_TABLES_WHERE.format(condition))
    found: str | None = connection.scalar(query, {"tables": [*tables, "alembic_version"]})
    return found


def _user(connection: Connection) -> str:
    return str(connection.scalar(text("SELECT quote_ident(current_user)")))
