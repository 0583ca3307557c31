"""What an operator sees and does: health, metrics, logs and `pisti admin`."""

import json
import os
import socket
import subprocess

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from pisti_cli.services import Service
from pisti_protocol.base import new_id
from pisti_protocol.from_browser import Leave, Say
from pisti_protocol.to_browser import Chat
from tests.services.games import host, refusal, refused, started
from tests.sites import admin, eventually


async def metrics(site):
    figures = {}
    async with httpx.AsyncClient() as web:
        for service in Service:
            url = site.processes(service)[0].ops_url
            assert [(await web.get(f"{url}/{path}")).status_code for path in ("livez", "readyz")] == [
                200,
                200,
            ]
            for family in text_string_to_metric_families((await web.get(f"{url}/metrics")).text):
                for sample in family.samples:
                    figures[sample.name] = figures.get(sample.name, 0) + sample.value
    return figures


async def test_metrics_and_logs_follow_a_game(site, connect):
    before = await metrics(site)
    player, leaver = await started(connect, "HCC")
    table = player.view.table.id
    await refused(player, Say(room="0" * 16, id=new_id(), text="x"))
    await leaver.send(Leave(table=table, occupancy=leaver.view.you.occupancy))
    await player.play_deal()
    after = await metrics(site)
    grown = {"pisti_play_seconds_count": 12, "pisti_takeovers_total": 1, "pisti_refusals_total": 1}
    assert all(after[name] - before.get(name, 0) >= least for name, least in grown.items())
    assert after["pisti_players"] >= 2
    assert "pisti_bot_backlog" in after

    async def counted():
        return (await metrics(site))["pisti_tables"] >= 1

    await eventually(counted)
    lines = map(json.loads, site.processes("table")[0].log_path.read_text().splitlines())
    events = [line["event"] for line in lines if line.get("table") == table]
    assert events == ["table opened", "seat taken over", "game finished"]


async def test_an_operator_lists_and_closes_a_table(site, connect):
    owner = await host(connect, "HCC", private=True)
    table, me = owner.view.table.id, owner.player
    row = f"{table}\twaiting\tprivate\t{me.id} {me.name}\t(empty)\t(computer)\t(computer)"
    assert row in (await admin(site, "tables")).stdout.splitlines()
    assert (await admin(site, "close", table.upper())).exit_code == 0
    assert await refusal(owner.until(lambda _: False)) == "no_table"
    assert (await admin(site, "close", table)).exit_code == 1
    assert (await admin(site, "log")).stdout.count(f"close_table\t{table}") == 1
    mistyped = await admin(site, "close", "*")
    assert (mistyped.exit_code, "Expected a table's id" in mistyped.output) == (1, True)


async def test_an_operator_reads_chat_then_mutes_an_address_and_bans_a_player(site, connect):
    troll, bystander = await host(connect, "HHH"), await connect()
    table = troll.view.table.id
    await troll.send(Say(room=table, id=new_id(), text="\x1b[2Jrude"))
    await troll.expect(Chat, lambda chat: chat.lines)
    row = (await admin(site, "chat", table)).stdout.rstrip().split("\t")
    assert row[1:5] == [troll.player.id, "127.0.0.1", troll.player.name, "[2Jrude"]

    async def saying_gets(code):
        return await refused(troll, Say(room=table, id=new_id(), text="")) == code

    await admin(site, "mute", "127.0.0.1", "--minutes", "5")
    await eventually(lambda: saying_gets("muted"))
    assert (await admin(site, "sanctions")).stdout == "mute\t127.0.0.1\t5 min left\n"
    await admin(site, "mute", "127.0.0.1", "--minutes", "0")
    await eventually(lambda: saying_gets("empty_text"))

    await admin(site, "ban", troll.player.id)
    assert await refusal(troll.until(lambda _: False)) == "banned"
    assert await refusal(connect(troll.account.cookie)) == "banned"
    assert (await bystander.watch(table)).table.id == table


@pytest.mark.parametrize(
    ("service", "variable", "value"),
    [
        ("table", "PISTI_REDIS_URL", "127.0.0.1:6379"),
        ("chat", "PISTI_NATS_URL", "nats://127.0.0.1:abc"),
        ("club", "PISTI_KEEP_DAYS", "inf"),
        ("club", "PISTI_DATABASE_URL", "mysql://pisti:secret@127.0.0.1/pisti"),
        ("gateway", "PISTI_PAGE_DIR", "/no/such/folder"),
        ("chat", "PISTI_OPS_PORT", "taken"),
    ],
)
def test_a_wrong_setting_gets_one_line_that_names_it(service, variable, value):
    with socket.create_server(("127.0.0.1", 0)) as other:
        env = os.environ | {variable: value.replace("taken", str(other.getsockname()[1]))}
        ended = subprocess.run(Service(service).command, env=env, capture_output=True, text=True, timeout=60)
    (line,) = ended.stderr.splitlines()
    assert (ended.returncode, variable in line) == (1, True)
