"""Where the club's tests run: on SQLite, unless one of these is set.

TEST_DATABASE=postgresql  on a PostgreSQL that they start
TEST_DATABASE=pgbouncer   on the same, through PgBouncer in transaction mode
TEST_CONTAINERS=1         on PostgreSQL in Docker
"""

import atexit
import os
from contextlib import ExitStack
from functools import cache
from importlib import import_module

import pytest

from tests.postgres import new_database, pgbouncer, postgres
from tests.sites import IN_CONTAINERS

_CHOSEN = os.environ.get("TEST_DATABASE") or ("postgresql" if IN_CONTAINERS else "sqlite")
KIND = {"sqlite": "sqlite", "postgresql": "postgresql", "pgbouncer": "postgresql"}[_CHOSEN]
needs_postgresql = pytest.mark.skipif(KIND != "postgresql", reason="`make test-postgresql` runs it")


@cache
def server_url():
    """One server for the whole run."""
    if IN_CONTAINERS:
        return import_module("tests.containers").postgres_url()
    stack = ExitStack()
    atexit.register(stack.close)
    url = stack.enter_context(postgres(fsync=False))
    return stack.enter_context(pgbouncer(url)) if _CHOSEN == "pgbouncer" else url


def new_postgresql(options=""):
    return new_database(server_url(), options)
