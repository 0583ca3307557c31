"""PostgreSQL and PgBouncer from this machine's packages, on loopback, for as long as a block lasts."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psycopg

from pisti_cli.local_site.network import LOOPBACK, reserved_port
from pisti_cli.local_site.process import process_group
from pisti_cli.local_site.servers import find_program

# Neither program runs as root.
_USER = "nobody" if os.geteuid() == 0 else None


@contextmanager
def postgres(fsync=True):
    """Gives the superuser's URL, without a database."""
    programs, password = _programs(), token_hex(16)
    with _folder() as folder, reserved_port() as port:
        (folder / "password").write_text(password)
        create = ["--username=postgres", "--pwfile=password", "--auth=scram-sha-256", "--no-sync"]
        create += ["--encoding=UTF8", "--locale=C", "data"]
        subprocess.run(
            [programs / "initdb", *create], cwd=folder, user=_USER, check=True, stdout=subprocess.DEVNULL
        )
        serve = ["-D", "data", "-h", LOOPBACK, "-p", str(port), "-k", "", "-N", "300", f"--fsync={fsync}"]
        with _running([programs / "postgres", *serve], folder, signal.SIGQUIT):
            yield wait_for(f"postgresql://postgres:{password}@{LOOPBACK}:{port}")


@contextmanager
def pgbouncer(server_url):
    """Gives the same URL through it. It wipes the session after each transaction, so none can rely on one."""
    server = urlsplit(server_url)
    with _folder() as folder, reserved_port() as port:
        (folder / "users").write_text(f'"{server.username}" "{server.password}"\n')
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host={server.hostname} port={server.port}\n"
            f"[pgbouncer]\nlisten_addr = {LOOPBACK}\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = scram-sha-256\nauth_file = users\nauth_user = {server.username}\n"
            "pool_mode = transaction\nserver_reset_query_always = 1\n"
        )
        with _running([find_program("pgbouncer"), "pgbouncer.ini"], folder, signal.SIGKILL):
            yield wait_for(at_port(server_url, port))


def at_port(url, port):
    return url.replace(f"@{LOOPBACK}:{urlsplit(url).port}", f"@{LOOPBACK}:{port}")


def wait_for(url):
    give_up = time.monotonic() + 60
    while True:
        try:
            psycopg.connect(url, connect_timeout=2).close()
        except psycopg.OperationalError:
            if time.monotonic() > give_up:
                raise
            time.sleep(0.05)
        else:
            return url


def execute(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.description and cursor.fetchall()


def new_database(server_url, options=""):
    name = f"pisti_{token_hex(4)}"
    execute(server_url, f"CREATE DATABASE {name} {options}")
    return f"{server_url}/{name}"


def close_database(server_url, name):
    """So that it can be copied: PgBouncer would keep its connections."""
    execute(server_url, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    execute(
        server_url, f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = '{name}'"
    )


def drop_database(url):
    server_url, _, name = url.rpartition("/")
    execute(server_url, f"DROP DATABASE {name} WITH (FORCE)")


def _programs():
    """Debian and Homebrew keep them off the PATH, in a folder for each version."""
    folders = ("/usr/lib/postgresql", "/opt/homebrew/opt")
    installed = (program for folder in folders for program in Path(folder).glob("*/bin/initdb"))
    found = max(installed, default=None) or shutil.which("initdb")
    if not found:
        raise RuntimeError("PostgreSQL is missing: run `deploy/install-programs.sh postgresql`.")
    return Path(found).resolve().parent


@contextmanager
def _folder():
    with TemporaryDirectory(prefix="pisti-postgres-") as folder:
        if _USER:
            shutil.chown(folder, _USER)
        yield Path(folder)


@contextmanager
def _running(command, folder, stop_signal):
    with (
        process_group() as group,
        (folder / "log").open("wb") as log,
        subprocess.Popen(
            command, cwd=folder, user=_USER, stdout=log, stderr=log, process_group=group
        ) as server,
    ):
        try:
            yield
        finally:
            server.send_signal(stop_signal)
