"""Settings and options as operators type them."""

import pytest
from pydantic import ValidationError
from typer.testing import CliRunner

from pisti_chat.settings import ChatSettings
from pisti_cli.main import app
from pisti_club.settings import ClubSettings
from pisti_gateway.settings import GatewaySettings
from pisti_runtime.settings import explain
from pisti_table.settings import TableSettings

SERVICES = (GatewaySettings, ClubSettings, TableSettings, ChatSettings)


@pytest.fixture
def read(monkeypatch):
    def read(kind, **variables):
        for name, value in ({"PISTI_SECRET": "s" * 32} | variables).items():
            monkeypatch.setenv(name, value)
        return kind()

    return read


def complaint(read, kind, **variables):
    with pytest.raises(ValidationError) as invalid:
        read(kind, **variables)
    return explain(invalid.value)


@pytest.mark.parametrize("kind", SERVICES)
@pytest.mark.parametrize(
    "typed", ["1.000", "86.400 ", "1,000", "1,5", "0,8", "1.000.000", "1.000,5", "1 000"]
)
def test_an_ambiguous_number_is_refused_for_every_setting_that_is_a_number(read, kind, typed):
    numbers = {name for name, field in kind.model_fields.items() if type(field.default) in (int, float)}
    numbers |= {"keep_days"} & kind.model_fields.keys()
    names = [f"PISTI_{name.upper()}" for name in numbers]
    said = complaint(read, kind, **dict.fromkeys(names, typed))
    assert [name for name in names if f"{name}: {typed.strip()} is ambiguous" not in said] == []


@pytest.mark.parametrize(("typed", "meant"), [("1.000", "1000, or 1 "), ("1,125", "1125, or 1.1250 ")])
def test_the_refusal_gives_a_way_to_write_each_reading(read, typed, meant):
    assert meant in complaint(read, TableSettings, PISTI_TURN_SECONDS=typed)


@pytest.mark.parametrize("typed", ["1000", "1.5", "0.125", "1.1250", "20.0", "1000.125"])
def test_a_number_with_one_reading_is_taken(read, typed):
    assert read(TableSettings, PISTI_TURN_SECONDS=typed).turn_seconds == float(typed)


def test_text_that_looks_like_a_number_stays_text(read):
    assert read(GatewaySettings, PISTI_CONTACT="555 123 456").contact == "555 123 456"


@pytest.mark.parametrize(
    "command",
    ["arena easy easy --decks 2.000", "admin mute 0123456789abcdef --minutes=1.440", "up --port 8,000"],
)
def test_an_ambiguous_number_is_refused_as_an_option(command):
    result = CliRunner().invoke(app, command)
    assert (result.exit_code, "ambiguous" in result.output) == (2, True)
