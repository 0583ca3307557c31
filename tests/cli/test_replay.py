import hashlib
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from pisti_cli.main import app
from tests.rules.cases import CASES, CASES_FILE

CASE = CASES[0]
LINE = json.dumps(CASE)
SALT = "5f" * 16
COMMIT = hashlib.sha256(f"{SALT}:{','.join(CASE['deck'])}".encode()).hexdigest()


def replay(data, *flags):
    return CliRunner().invoke(app, ["replay", "-", *flags], input=data, catch_exceptions=False)


def scores(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def changed(**fields):
    return json.dumps(CASE | fields)


def test_a_file_gets_one_line_of_scores_a_record():
    result = CliRunner().invoke(app, ["replay", str(CASES_FILE), "--json"])
    assert (result.exit_code, scores(result)) == (0, [case["expect"] for case in CASES])


def test_a_deal_is_told_for_a_person():
    told = replay(changed(salt=SALT, commit=COMMIT)).stdout
    assert "The deck matches its commit" in told
    assert "Buried for the dealer's last hand: JD." in told
    assert "1. seat 2 plays 7C and takes 7H and the closed cards" in told
    assert told.count("pişti, 10 points") == 1
    assert re.search(r"Points +3 +16 +7\n", told)
    assert told.endswith("Seat 1 wins.\n")


SAVED = {
    "byte-order marks": f"\ufeff{LINE}\n\ufeff{LINE}",
    "CRLF": f"{LINE}\r\n{LINE}\r\n",
    "CR": f"{LINE}\r{LINE}\r",
    "blank lines": f"\n \n{LINE}\n\n\t{LINE}\n\n",
    "pretty-printed": json.dumps(CASE, indent=2) * 2,
    "a list": json.dumps([CASE, CASE], indent=4),
    "10d": re.sub(r'"T(\w)"', r'"10\1"', LINE).lower() * 2,
    "suit signs": LINE.replace('S"', '♠"').replace('H"', '♥\ufe0f"') * 2,
    "standard options left out": changed(rules={"seats": 3}) * 2,
    "commit in capitals": changed(salt=SALT, commit=COMMIT.upper()).replace('"TD"', '"10d"') * 2,
}


@pytest.mark.parametrize("form", SAVED)
def test_records_are_read_as_people_save_them(form):
    result = replay(SAVED[form].encode(), "--json")
    assert (result.exit_code, scores(result)) == (0, [CASE["expect"]] * 2)


BAD = {
    "the record is cut short": LINE[:-1],
    "not valid JSON: Expecting value at line 3, column 1": "seats: 4",
    "the record: expected an object, not 7": "7",
    "nested too deeply": '{"a":' * 5000,
    "a number is too long": f'{{"dealer": {"9" * 5000}}}',
    "the key 'dealer' appears twice": LINE[:-1] + ', "dealer": 0}',
    "deck is missing": LINE.replace('"deck"', '"cards"'),
    "deck: expected a list of cards, not '8S KC'": changed(deck="8S KC"),
    "the deck must have 52 cards, not 51": changed(deck=CASE["deck"][1:]),
    "the deck lacks 8S and repeats KC": changed(deck=["KC", *CASE["deck"][1:]]),
    "plays, card 2: '1H' is not a card": changed(plays=["7C", "1H"]),
    "plays, card 1: '\\x1b[2J' is not a card": changed(plays=["\x1b[2J"]),
    "play 1: seat 2 does not hold 7S": changed(plays=CASE["plays"][1:]),
    "play 49: the deal is over": changed(plays=[*CASE["plays"], "7C"]),
    "a deal has 48 plays, and this record has 47": changed(plays=CASE["plays"][:-1]),
    "dealer must be a seat from 0 to 2, not 3": changed(dealer=3),
    "dealer: expected a whole number, not true": changed(dealer=True),
    "rules.seats: expected a whole number, not 'four'": changed(rules={"seats": "four"}),
    "seats must be 2, 3 or 4, not 5": changed(rules={"seats": 5}),
    "partners must be false with 3 seats": changed(rules={"seats": 3, "partners": True}),
    "jack_pisti must be 0 or 20, not 10": changed(rules={"jack_pisti": 10}),
    "the commit cannot be checked": changed(commit=COMMIT),
    "the commit does not match": changed(salt=SALT, commit=COMMIT, deck=["KC", "8S", *CASE["deck"][2:]]),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_record_gets_its_line_and_cause_and_spoils_no_other(cause):
    result = replay(f"{LINE}\r\n\r\n{BAD[cause]}\r\n{LINE}\r\n", "--json")
    assert (result.exit_code, scores(result)) == (1, [CASE["expect"]] * 2)
    [message] = result.stderr.splitlines()
    assert message.startswith(f"line 3: {cause}")


@pytest.mark.parametrize(("data", "cause"), [(b"\n", "no deal record"), (LINE.encode("utf-16"), "not UTF-8")])
def test_a_file_without_records_is_refused(data, cause):
    result = replay(data)
    assert result.exit_code == 1
    assert cause in result.stderr


any_text = st.text(st.characters(exclude_categories=()), max_size=8)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text | st.sampled_from(CASE["deck"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(list(CASE["rules"])) | any_text, inner),
    max_leaves=6,
)
other_fields = st.builds(
    lambda fields: changed(**{"salt": SALT, "commit": COMMIT} | fields).encode(),
    st.dictionaries(st.sampled_from([*CASE, "salt", "commit"]), any_json, min_size=1, max_size=2),
)
other_bytes = st.builds(
    lambda at, cut, patch: LINE.encode()[:at] + patch + LINE.encode()[at + cut :],
    st.integers(0, len(LINE)),
    st.integers(0, 9),
    st.binary(max_size=4) | st.text('{}[]",:\\\n 019TJdH', max_size=4).map(str.encode),
)


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(other_fields | other_bytes | st.binary())
def test_any_input_is_scored_or_refused_with_a_cause(data):
    result = replay(data, "--json")
    if result.exit_code == 0:
        assert [sum(line["cards"]) for line in scores(result)] == [52]
    else:
        assert result.exit_code == 1
        assert re.fullmatch(r"(line \d+: .+\n)+|the file holds no deal record\n", result.stderr)
