"""Transactions on PostgreSQL: writes take turns, and none waits long for a party that has stalled.

Nothing here outlasts a transaction, because PgBouncer may give the next one another server connection.
"""

import time
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.errors import LockNotAvailable, ReadOnlySqlTransaction
from sqlalchemy import Connection, Engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import OperationalError

Result = TypeVar("Result")

STALL_SECONDS = 8.0
"""How long a copy may keep the write lock without a word to the server. The other limits follow from it."""

WRITE_LOCK = 0x70697374
# Only a mark, by which other copies know to leave its holder alone.
_LONG_JOB_LOCK = WRITE_LOCK + 1
_LONG_JOB_STALL_SECONDS = 600
# The URL can override these.
_NETWORK: dict[str, Any] = {
    "connect_timeout": 3,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
}
_DRIVER: dict[str, Any] = {
    # `begin` sends BEGIN itself, so that the limits and the lock cost no further round trip.
    "autocommit": True,
    # A prepared statement belongs to one server connection.
    "prepare_threshold": None,
    # From a SQL_ASCII database, text would otherwise come as bytes.
    "client_encoding": "utf8",
}


class _SilenceError(psycopg.OperationalError):
    pass


class _ImpatientConnection(psycopg.Connection[Any]):
    """TCP's own timeouts never fire while a proxy, or a frozen server's kernel, acknowledges packets."""

    silence_seconds = float("inf")

    def wait(self, gen: PQGen[Result], *arguments: Any, **named: Any) -> Result:
        try:
            return super().wait(self._until_silence(gen), *arguments, **named)
        except _SilenceError:
            self.pgconn.finish()
            raise

    def _until_silence(self, exchange: PQGen[Result]) -> PQGen[Result]:
        heard = time.monotonic()
        try:
            awaited = next(exchange)
            while True:
                if ready := (yield awaited):
                    heard = time.monotonic()
                elif time.monotonic() - heard > self.silence_seconds:
                    raise _SilenceError(f"the server has been silent for {self.silence_seconds:g} s")
                awaited = exchange.send(ready)
        except StopIteration as end:
            result: Result = end.value
            return result


def set_up(engine: Engine, stall_seconds: float) -> None:
    statement_seconds, patience_seconds = 1.25 * stall_seconds, 1.5 * stall_seconds
    begin_read = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;" + _limits(
        # It is in no writer's way.
        stall=8 * stall_seconds,
        statement=statement_seconds,
        lock=0,
    )
    # At a stricter level, which may be the server's default, it would see the data from before its turn.
    begin_write = (
        "BEGIN ISOLATION LEVEL READ COMMITTED;"
        + _limits(stall=stall_seconds, statement=statement_seconds, lock=stall_seconds / 4)
        + f"SELECT pg_advisory_xact_lock({WRITE_LOCK})"
    )

    @event.listens_for(engine, "do_connect")
    def connect(_: object, __: object, arguments: list[Any], named: dict[str, Any]) -> _ImpatientConnection:
        opened = _ImpatientConnection.connect(*arguments, **_NETWORK | named | _DRIVER)
        opened.silence_seconds = patience_seconds
        return opened

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        _driver(connection).silence_seconds = patience_seconds
        if not connection.get_execution_options().get("writes"):
            connection.exec_driver_sql(begin_read)
            return
        give_up = time.monotonic() + patience_seconds
        while True:
            try:
                connection.exec_driver_sql(begin_write)
                return
            except OperationalError as error:
                if not isinstance(error.orig, LockNotAvailable) or time.monotonic() > give_up:
                    raise
            _end_stalled_writer(connection, stall_seconds)

    @event.listens_for(engine, "handle_error")
    def leave_a_standby(context: ExceptionContext) -> None:
        # After a switchover, only a new connection finds the new primary.
        writes = context.connection and context.connection.get_execution_options().get("writes")
        if writes and isinstance(context.original_exception, ReadOnlySqlTransaction):
            context.is_disconnect = True


def allow_long_job(connection: Connection) -> None:
    """Until the transaction ends."""
    _driver(connection).silence_seconds = float("inf")
    connection.exec_driver_sql(
        _limits(stall=_LONG_JOB_STALL_SECONDS, statement=0, lock=0)
        + f"SELECT pg_advisory_xact_lock_shared({_LONG_JOB_LOCK})"
    )


def _limits(*, stall: float, statement: float, lock: float) -> str:
    """In seconds; 0 is no limit."""
    limits = {"idle_in_transaction_session": stall, "statement": statement, "lock": lock}
    return "".join(f"SET LOCAL {name}_timeout = {seconds * 1000:.0f};" for name, seconds in limits.items())


def _end_stalled_writer(connection: Connection, stall_seconds: float) -> None:
    """The server's timeouts miss a client that stalls while it sends or receives many rows."""
    holders = "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND granted AND classid = 0 AND objid ="
    connection.exec_driver_sql(
        f"""
        SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND usename = current_user
          AND pid IN ({holders} {WRITE_LOCK}) AND pid NOT IN ({holders} {_LONG_JOB_LOCK})
          AND wait_event_type = 'Client' AND state_change < now() - interval '{stall_seconds} seconds'
        """
    )


def _driver(connection: Connection) -> _ImpatientConnection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, _ImpatientConnection)
    return driver
