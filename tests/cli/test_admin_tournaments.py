from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from pisti_cli.admin.starts import parse_start
from pisti_protocol.base import new_id
from tests.sites import admin, eventually

DAY = (datetime.now(UTC) + timedelta(days=2)).date()
AT = ("--at", f"{DAY} 21:00")


async def event(site, *arguments):
    result = await admin(site, "event", *arguments)
    assert result.exit_code == 0, result.output
    return [line.split("\t") for line in result.stdout.splitlines()]


async def test_a_series_goes_on_under_one_link_until_its_next_tournament_is_deleted(site, connect):
    name = f"Cuma {new_id()}"

    async def listed():
        return {row[0]: [*row[1:4], row[-2]] for row in await event(site, "list") if row[-1] == name}

    async def successors():
        return (await listed()).keys() - {first}

    options = ("--every", "7", "--rounds", "2", "--pairing", "fixed", "--private", "--bluff", "--jack-pisti")
    added = dict(await event(site, "add", name, *AT, *options))
    first = added["id"]
    assert added["starts"] == f"{DAY} 21:00+03:00, every 7 days"
    assert await listed() == {first: ["gathering", "private", added["starts"], "standard+jack-pisti+bluff"]}
    people = [(await connect()).account for _ in range(4)]
    for account in people:
        await account.enter(first)
    shown = (await people[0].event(first)).event
    assert (shown.code, shown.organiser) == (added["code"], None)
    assert (shown.plan.rounds, shown.plan.deals, shown.plan.pairing) == (2, 3, "fixed")

    await event(site, "start", first)
    [second] = await eventually(successors)
    assert (await listed())[second][2] == f"{DAY + timedelta(days=7)} 21:00+03:00, every 7 days"
    assert (await listed())[second][3] == "standard+jack-pisti+bluff"
    assert (await admin(site, "event", "delete", first)).exit_code == 1
    await event(site, "skip", added["link"])
    await event(site, "end", added["link"])
    third = (await people[0].event(added["link"].removeprefix("/e/"))).event
    assert (await listed()).keys() == {third.id}
    assert (await listed())[third.id][2] == f"{DAY + timedelta(days=14)} 21:00+03:00, every 7 days"
    await event(site, "change", added["link"], "--at", f"{DAY} 20:00")
    await event(site, "stop", added["link"])
    assert (await listed())[third.id][2] == f"{DAY} 20:00+03:00"
    await event(site, "delete", third.id)
    assert await listed() == {}


async def test_a_tournament_is_listed_and_its_time_is_in_the_zone_of_the_environment(site, monkeypatch):
    monkeypatch.setenv("PISTI_DAY_ZONE", "Asia/Tokyo")
    added = dict(await event(site, "add", "Tokyo", *AT))
    rows = await event(site, "list", "--zone", "UTC")
    await event(site, "delete", added["id"])
    assert added["starts"] == f"{DAY} 21:00+09:00"
    assert [row[2:4] for row in rows if row[0] == added["id"]] == [["listed", f"{DAY} 12:00+00:00"]]


@pytest.mark.parametrize(
    "typed",
    [
        "08.01.2027 21:00",
        "8.1.2027  21.00",
        "2027-01-08T21:00",
        "2027-01-08 18:00Z",
        "2027-01-08 21:00+03:00",
    ],
)
def test_a_start_is_read_as_people_type_it(typed):
    assert str(parse_start(typed, ZoneInfo("Europe/Istanbul"))) == "2027-01-08 21:00+03:00"


@pytest.mark.parametrize(
    "printed", ["2027-01-08 21:00+03:00, every day", "2027-01-08 21:00+03:00, every 7 days"]
)
def test_a_start_is_read_as_it_is_printed(printed):
    assert str(parse_start(printed, ZoneInfo("Europe/Istanbul"))) == printed


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("add", "Gece", "--at", "2020-01-01 21:00"), "passed"),
        (("add", "Gece", "--at", "Friday"), "formats"),
        (("add", "Gece", "--at", "08/01/2999 21:00"), "formats"),
        (("add", "Gece", "--at", "2999-03-31 02:30", "--zone", "Europe/Berlin"), "skip"),
        (("add", "Gece", *AT, "--zone", "Mars"), "'Mars'"),
        (("add", "Gece", *AT, "--every", "0"), "--every"),
        (("add", "G" * 41, *AT), "40"),
        (("change", "0" * 16), "--name"),
        (("end", "tonight"), "a tournament's id"),
        (("start", "0" * 16), "tournament"),
    ],
)
async def test_bad_input_is_refused_in_words(site, arguments, words):
    result = await admin(site, "event", *arguments)
    assert isinstance(result.exception, SystemExit)
    assert words in result.output
