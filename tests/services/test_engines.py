"""The real `pisti connect`, and what an engine's cookie cannot do."""

import asyncio
import os
import shlex
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE, STDOUT
from contextlib import asynccontextmanager

import pytest
from typer.testing import CliRunner

from pisti_ai.position import Position
from pisti_cli.main import app
from pisti_client import Account
from pisti_protocol import from_browser as asked
from pisti_protocol.codes import new_code
from pisti_protocol.events import EventPlan
from pisti_rules import card_move
from tests.services.games import PASSWORD, history_of, host, leave, refusal, refused, setup, signed_up
from tests.sites import eventually

PISTI = [sys.executable, "-c", "from pisti_cli.main import app; app()"]
ANSWERS_ONCE = """import json; print(json.dumps({"card": json.loads(input())["hand"][0]}))"""
KNOWS_NO_BLUFF = """import json
while True: print(json.dumps({"card": json.loads(input())["hand"][0]}), flush=True)"""


@pytest.fixture
async def owner(site):
    account = Account(site.url)
    await account.start()
    await signed_up(account)
    return account


@pytest.fixture
async def made(owner):
    return await owner.make_engine(f"Motor {new_code(12)}")


@asynccontextmanager
async def connected(url, made, *engine):
    process = await asyncio.create_subprocess_exec(
        *(*PISTI, "connect", url, "--engine", shlex.join(engine), "--pause", "0"),
        env=os.environ | {"PISTI_TOKEN": made.token},
        stdin=DEVNULL,
        stdout=PIPE,
        stderr=STDOUT,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def says(process, words):
    said = ""
    while words not in said:
        line = await process.stdout.readline()
        assert line, said
        said += line.decode()


def link_of(site, client):
    return f"{site.url}/t/{client.view.table.id}#{client.view.you.invite.key}"


async def test_an_engine_is_invited_plays_a_game_and_a_rematch_and_is_revoked(site, connect, owner, made):
    async with connected(site.url, made, *PISTI, "engine", "--level", "easy") as process:
        person = await host(connect, "H", turn_seconds=60, bluff=True)
        table = person.view.table.id
        await says(process, "Waiting for an invitation")
        assert made.player in [engine.player for engine in await person.account.free_engines()]
        assert await person.account.invite_engine(made.player.id, table)
        first = (
            await person.play_deal(lambda view: card_move(view.hand[0], claim=bool(Position.of(view).stake)))
        ).table.game
        assert [(stint.player, stint.stood_in) for stint in first.result.stints[1:]] == [(made.player, [])]
        assert (await history_of(person)).games[0].opposition == "engines"
        assert not await person.account.invite_engine(made.player.id, table)

        await person.send(asked.Ready(table=table, deal=first.deal.id))
        await person.until(lambda view: view.table.game.id != first.id)
        await person.send(leave(person))
        await says(process, "the people have gone")
        await says(process, "Waiting for an invitation")

        await owner.revoke_token(made.player.id)
        await says(process, "the token was revoked")
        assert await process.wait() == 1


async def test_an_engine_that_fails_or_is_stopped_gives_up_its_seat(site, connect, made):
    person = await host(connect, "HHH", private=True)
    async with connected(link_of(site, person), made, sys.executable, "-c", ANSWERS_ONCE) as process:
        await says(process, "Seated")
        await person.until(lambda view: view.table.chairs[1].player)
        process.send_signal(signal.SIGINT)
        await person.until(lambda view: not view.table.chairs[1].player)
        assert await process.wait() == 0

    async with connected(link_of(site, person), made, sys.executable, "-c", ANSWERS_ONCE) as process:
        await person.until(lambda view: view.table.chairs[1].player)
        await person.send(asked.Fill(table=person.view.table.id))
        assert (await person.play_deal()).table.game.result.stints[1].left
        await says(process, "ended without an answer")
        assert await process.wait() == 1


async def test_an_engine_for_the_plain_game_declines_bluff_and_plays_on(site, connect, made):
    async with connected(site.url, made, sys.executable, "-c", KNOWS_NO_BLUFF) as process:
        bluffer, person = await host(connect, "H", bluff=True), await host(connect, "H")
        await says(process, "Waiting for an invitation")
        assert await bluffer.account.invite_engine(made.player.id, bluffer.view.table.id)
        await says(process, "Could not sit: that table plays bluff")
        await eventually(lambda: person.account.invite_engine(made.player.id, person.view.table.id))
        assert (await person.play_deal()).table.game.result.stints[1].stood_in == []


async def test_an_engine_can_do_nothing_that_is_for_people(site, connect, made):
    account = Account(site.url)
    await account.sign_in_as_engine(made.token)
    engine = await connect(account.cookie)
    for message in (asked.PlayNow(), asked.PlayDaily(), asked.Open(setup=setup("C")), asked.WatchLobby()):
        assert await refused(engine, message) == "people_only"
    for request in (
        account.rename("İnsan"),
        account.sign_up("İnsan", PASSWORD),
        account.transfer_code(),
        account.delete(),
        account.organise(EventPlan(name="Gece")),
        account.enter("0" * 16),
        account.revoke_token(made.player.id),
    ):
        assert await refusal(request) == "people_only"
    assert await refusal(Account(site.url).sign_in(made.player.name, "")) == "wrong_password"


def test_a_first_run_says_where_the_token_is():
    arguments = ["connect", "http://127.0.0.1:8000", "--engine", "mine"]
    result = CliRunner().invoke(app, arguments, env={"PISTI_TOKEN": None})
    assert (result.exit_code, "http://127.0.0.1:8000/account" in result.stderr) == (1, True)
