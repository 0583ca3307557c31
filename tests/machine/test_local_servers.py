"""What `pisti up` does about a damaged log, an old Redis, a filling disk and growing logs."""

import os
import shlex
import shutil
import subprocess

import pytest

from pisti_cli.local_site import LocalSite, SiteError, upkeep
from pisti_cli.services import Service
from tests.sites import eventually, redis_of


def servers(folder):
    return LocalSite(folder, copies=dict.fromkeys(Service, 0))


@pytest.fixture
async def redis_log(tmp_path):
    """Of a site that stored one key, and has stopped."""
    async with servers(tmp_path) as site, redis_of(site) as redis:
        await redis.set("kept", "a\0b\0")
    return next(tmp_path.glob("redis/appendonlydir/*.incr.aof"))


async def kept(folder):
    async with servers(folder) as site, redis_of(site) as redis:
        return await redis.get("kept") == "a\0b\0"


@pytest.mark.parametrize("half_written", [b"", b"*3\r\n$3\r\nSE"])
async def test_zeros_at_the_end_of_the_log_are_cut_and_a_copy_is_kept(tmp_path, redis_log, half_written):
    damaged = redis_log.read_bytes() + half_written + bytes(70_000)
    redis_log.write_bytes(damaged)
    assert await kept(tmp_path)
    assert (tmp_path / "redis/before-repair.aof").read_bytes() == damaged


async def test_other_damage_is_left_alone_and_gets_a_command_that_repairs_it(tmp_path, redis_log):
    damaged = redis_log.read_bytes() + bytes(100) + b"*1\r\n$4\r\nPING\r\n"
    redis_log.write_bytes(damaged)
    with pytest.raises(SiteError, match="its log is damaged") as stopped:
        await kept(tmp_path)
    assert redis_log.read_bytes() == damaged
    subprocess.run(shlex.split(str(stopped.value).split("`")[1]), input=b"y\n", check=True)  # noqa: ASYNC221
    assert await kept(tmp_path)


async def test_redis_6_is_refused_with_what_to_install(tmp_path, monkeypatch):
    old = tmp_path / "redis-server"
    old.write_text("#!/bin/sh\necho Redis server v=6.0.16 sha=00000000:0 malloc=jemalloc-5.2.1 bits=64\n")
    old.chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    with pytest.raises(SiteError, match=r"Redis 6\.0\.16 is too old: Pişti needs 7\.0 or newer\. Install"):
        await kept(tmp_path / "site")


async def test_a_filling_disk_is_named_before_it_is_full_and_when_redis_stops(tmp_path, monkeypatch, caplog):
    async def told(words):
        async def logged():
            return words in caplog.text

        await eventually(logged)

    more_than_is_free = shutil.disk_usage(tmp_path).total + 1
    monkeypatch.setattr("pisti_runtime.capacity.LOW_DISK_BYTES", more_than_is_free)
    async with servers(tmp_path) as site:
        await told("games stop when it is full")
        monkeypatch.setattr(upkeep, "_FULL_DISK_BYTES", more_than_is_free)
        site.processes("redis")[0].send_signal(9)
        await told(f"redis stopped and is starting again: The disk that holds {tmp_path}")


async def test_a_log_is_rotated_while_its_process_runs(tmp_path):
    async with servers(tmp_path) as site, redis_of(site) as redis:
        path = site.processes("redis")[0].log_path
        await redis.eval("for _ = 1, 12000 do redis.log(redis.LOG_WARNING, string.rep('x', 900)) end", 0)

        async def rotated():
            return path.stat().st_size < upkeep.LARGEST_LOG

        await eventually(rotated)
        await redis.eval("redis.log(redis.LOG_WARNING, 'goes on')", 0)
    assert b"goes on" in path.read_bytes()[: upkeep.LARGEST_LOG // 2]
    assert path.with_suffix(".old.log").stat().st_size == upkeep.LARGEST_LOG
