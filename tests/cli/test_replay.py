import hashlib
import io
import json
import re
import subprocess
import sys
import tracemalloc
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from pisti_ai import judge_seat
from pisti_cli.main import app
from pisti_cli.replay.json_values import LONGEST_RECORD, json_values
from pisti_cli.replay.marks import REASONS
from pisti_protocol.advice import ReasonKind, Review
from pisti_rules import DealRecord, Rules
from tests.rules.cases import BLUFF_CASES, BLUFF_CASES_FILE, CASES, CASES_FILE

CASE = CASES[0]
LINE = json.dumps(CASE)
BLUFF = BLUFF_CASES[12]
"""Two seats. Its claims are at plies 10, 36, 38, 45 and 47, and have every outcome."""
SALT = "5f" * 16
COMMIT = hashlib.sha256(f"{SALT}:{','.join(CASE['deck'])}".encode()).hexdigest()


def replay(data, *flags):
    return CliRunner().invoke(app, ["replay", "-", *flags], input=data, catch_exceptions=False)


def scores(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def changed(**fields):
    return json.dumps(CASE | fields)


def claiming(*claims):
    """A number stands for a believed claim at that ply."""
    written = [{"ply": each, "challenged": False} if isinstance(each, int) else each for each in claims]
    return json.dumps(BLUFF | {"claims": written})


@pytest.mark.parametrize(("file", "cases"), [(CASES_FILE, CASES), (BLUFF_CASES_FILE, BLUFF_CASES)])
def test_a_file_gets_one_line_of_scores_a_record(file, cases):
    result = CliRunner().invoke(app, ["replay", str(file), "--json"])
    assert (result.exit_code, scores(result)) == (0, [case["expect"] for case in cases])


def test_a_deal_is_told_for_a_person():
    told = replay(changed(salt=SALT, commit=COMMIT)).stdout
    assert "The deck matches its commit" in told
    assert "Buried for the dealer's last hand: JD." in told
    assert "1. seat 2 plays 7C and takes 7H and the closed cards" in told
    assert told.count("pişti, 10 points") == 1
    assert re.search(r"Points +3 +16 +7\n", told)
    assert told.endswith("Seat 1 wins.\n")


def test_a_review_adds_the_sites_marks_and_points_lost_and_changes_nothing_else():
    record = DealRecord(Rules(**CASE["rules"]), CASE["dealer"], tuple(CASE["deck"]), tuple(CASE["plays"]))
    reviews = [Review.of(judge_seat(record, seat), margin=0) for seat in range(3)]
    lost = [review.points_lost for review in reviews]
    result = replay(f"7\n{LINE.lower()}", "--review", "--json")
    assert (result.exit_code, scores(result)) == (1, [CASE["expect"] | {"points_lost": lost}])

    told, summary = replay(LINE, "--review").stdout.split("\nPoints lost")
    assert re.findall(r"Seat \d: +([\d.]+), with", summary) == [f"{points:.2f}" for points in lost]
    marks = re.findall(r"(\d+)\. seat .*\n +Mistake: (..) was better by (\S+) points.\n.*\n +\2 \w", told)
    mistakes = sorted((each for review in reviews for each in review.mistakes), key=lambda each: each.ply)
    assert marks == [(str(each.ply + 1), each.better.card, f"{each.cost:.2f}") for each in mistakes] != []
    assert re.sub(r" +Mistake: .*\n.*\n.*\n", "", told) == replay(LINE).stdout


def test_a_bluff_deal_is_told_with_its_claims_answers_and_bottom_card():
    told = replay(json.dumps(BLUFF | {"rules": BLUFF["rules"] | {"open_bottom": True}})).stdout
    for words in (
        "Face up under the stock: JS.",
        "11. seat 1 lays 6D face down on 6C and claims 10 points\n      seat 0 believes a true claim",
        "seat 0 believes a bluff, so seat 1 takes 9S: pişti, 10 points",
        "seat 0 challenges a true claim, so seat 1 takes 2C: pişti, 20 points",
        "46. seat 0 lays JD face down on JC and claims 20 points",
        "seat 1 challenges and catches the bluff: 20 points; both cards stay\nSeat 0 captured last",
    ):
        assert words in told
    assert re.search(r"Caught bluffs +0 +20\nPoints +28 +68\n", told)
    assert told.count("Seat 0: ") == 6
    assert not re.search("bluff|Face up", replay(LINE).stdout, re.IGNORECASE)


@pytest.mark.parametrize("challenged", [True, False])
def test_a_review_marks_a_hopeless_lie_and_whoever_believes_it(challenged):
    record = claiming(*BLUFF["claims"][:-1], {"ply": 47, "challenged": challenged})
    told = replay(record, "--review").stdout
    assert re.search(
        r"48\. seat 0 lays AH.*\n +Mistake: AH face up was better.*\n +AH face down is a lie", told
    )
    marked = re.search(r"believes a bluff.*\n +Mistake: challenging was.*\n +The claim was impossible", told)
    assert bool(marked) != challenged
    assert sum(map(int, re.findall(r"with (\d+) mistake", told))) == told.count("Mistake:")


def test_every_reason_has_words():
    assert set(REASONS) == set(get_args(ReasonKind))


def test_without_a_review_numba_is_not_loaded():
    code = "from pisti_cli.main import app; import sys; app(standalone_mode=False); print(*sys.modules)"
    command = [sys.executable, "-c", code, "replay", "-"]
    words = subprocess.run(command, input=LINE, capture_output=True, text=True, check=True).stdout.split()
    assert {"wins.", "pisti_cli.replay.story"} <= set(words)
    assert not {"numba", "numpy"} & set(words)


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
    "the answer of the site's API": json.dumps({"id": "a", "seats": [], "record": CASE}) * 2,
    "Markdown fences": f"```json\n{LINE}\n```\n~~~\n{json.dumps(CASE, indent=2)}\n~~~\n",
    "comments between records": f"# {{first}}\n{LINE} // good\n/* the\nsecond */ {LINE},\n",
    "variants that are off": changed(rules=CASE["rules"] | {"bluff": False, "open_bottom": False}, claims=[])
    * 2,
    "notes of one's own": changed(comment="#1 // x", players=["a"], deal=3, date="", seats=[], id=COMMIT) * 2,
}


@pytest.mark.parametrize("form", SAVED)
def test_records_are_read_as_people_save_them(form):
    result = replay(SAVED[form].encode(), "--json")
    assert (result.exit_code, scores(result)) == (0, [CASE["expect"]] * 2)


BAD = {
    "the record is cut short": LINE[:-1],
    "not valid JSON: Expecting value at line 3, column 1": "seats: 4",
    "the record: expected an object, not 7": "7",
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
    "rules: 'Partners' is not an option; did you mean 'partners'?": changed(rules={"Partners": False}),
    "rules: 'jackPisti' is not an option; did you mean 'jack_pisti'?": changed(rules={"jackPisti": 20}),
    "rules: 'wild' is not an option; the options are seats,": changed(rules={"wild": True}),
    "jack_pisti belongs inside rules": changed(rules={"seats": 3}, jack_pisti=20),
    "rules.open_bottom: expected true or false, not '7D'": changed(rules={"open_bottom": "7D"}),
    "claims is missing, and rules.bluff is true": changed(rules={"seats": 3, "bluff": True}),
    "claims is missing": json.dumps(BLUFF | {"claims": None}),
    "'claim' is not a key of a record; did you mean 'claims'?": json.dumps(BLUFF).replace("claims", "claim"),
    "claims: there are none unless rules.bluff is true": changed(claims=[{"ply": 12, "challenged": True}]),
    "claims: expected a list of claims, not 10": json.dumps(BLUFF | {"claims": 10}),
    "claims, claim 1: expected an object, not [10, True]": claiming([10, True]),
    "claims: ply 10 comes after ply 36": claiming(36, 10),
    "claims: ply 10 is there twice": claiming(10, 10),
    "claims: ply 48 is not one of the 48 plays, counted from 0": claiming(48),
    "claims: ply -1 is not one": claiming(-1),
    f"play 12, the claim at ply 11: {BLUFF['plays'][11]} cannot be a claim": claiming(11),
    "claims, claim 2, challenged: the claim has no answer": claiming(10, {"ply": 47, "challenged": None}),
    "claims, claim 1, challenged is missing": claiming({"ply": 10}),
    "claims, claim 1, challenged: expected true or false, not 1": claiming({"ply": 10, "challenged": 1}),
    "claims, claim 1, ply: expected a whole number, not true": claiming({"ply": True, "challenged": True}),
    "claims, claim 1: 'challenge' is not a key of a claim; did you mean 'challenged'?": claiming(
        {"ply": 10, "challenged": False, "challenge": True}
    ),
    "'Commit' is not a key of a record; did you mean 'commit'?": changed(Commit="0" * 64),
    "'comit' is not a key of a record; did you mean 'commit'?": changed(comit="0"),
    "'hash' is not a key of a record; did you mean 'commit'?": changed(salt=SALT, hash="0" * 64),
    "'slat' is not a key of a record; did you mean 'salt'?": changed(slat=SALT),
    "not a deal record: it has 'error'": '{"error": "not_found"}',
    "not valid JSON: a trailing comma at line 3, column 15": ' {"deck": ["A",]}',
    "not valid JSON: a trailing comma at line 4, column 13": '{\n "dealer": 1,\n}',
    "not valid JSON: a comment inside a record at line 4": '{\n // mine\n "dealer": 1\n}',
    "not valid JSON: a single quote": str(CASE),
    "not valid JSON: a curly quote": "{“dealer”: 1}",
    "a record may have at most 65,536 characters": changed(plays=[1] * 1_000_000),
    "a record may have at most": changed(note="x" * 200_000),
    "not UTF-8 text": changed(note="?").replace("?", "\udcfe"),
    "the commit cannot be checked": changed(commit=COMMIT),
    "the commit does not match": changed(salt=SALT, commit=COMMIT, deck=["KC", "8S", *CASE["deck"][2:]]),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_record_gets_its_line_and_cause_and_spoils_no_other(cause):
    result = replay(f"{LINE}\r\n\r\n{BAD[cause]}\r\n{LINE}\r\n".encode(errors="surrogateescape"), "--json")
    assert (result.exit_code, scores(result)) == (1, [CASE["expect"]] * 2)
    [message] = result.stderr.splitlines()
    assert message.startswith(f"line 3: {cause}")


def test_deep_nesting_is_refused_and_spoils_no_other_record():
    result = replay(f"{LINE}\n".join(["", '{"a":' * 5000 + "\n", ""]).encode(), "--json")
    assert (result.exit_code, scores(result)) == (1, [CASE["expect"]] * 2)
    # How deep the decoder goes depends on the version of Python.
    assert result.stderr.startswith(("line 2: nested too deeply", "line 2: the record is cut short"))


def test_a_broken_record_in_an_indented_list_spoils_no_other():
    result = replay(json.dumps([CASE | {"dealer": "?"}, CASE], indent=2).replace('"?"', "?"), "--json")
    assert (result.exit_code, scores(result)) == (1, [CASE["expect"]])


@pytest.mark.parametrize(("between", "last_line"), [("\n", 3000), (", ", 1)])
def test_a_long_file_is_read_in_little_memory(between, last_line):
    file = io.StringIO(f"[{between.join([LINE] * 3000)}]")
    tracemalloc.start()
    try:
        lines = [line for line, value in json_values(file) if value == CASE]
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (len(lines), lines[-1]) == (3000, last_line)
    assert peak < 16 * LONGEST_RECORD < file.tell()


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
other_claims = st.lists(
    st.fixed_dictionaries({"ply": st.integers(-1, 48), "challenged": st.booleans() | any_json}) | any_json,
    max_size=3,
).map(lambda claims: claiming(*claims).encode())
other_bytes = st.builds(
    lambda at, cut, patch: LINE.encode()[:at] + patch + LINE.encode()[at + cut :],
    st.integers(0, len(LINE)),
    st.integers(0, 9),
    st.binary(max_size=4) | st.text('{}[]",:\\\n 019TJdH', max_size=4).map(str.encode),
)


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(other_fields | other_claims | other_bytes | st.binary())
def test_any_input_is_scored_or_refused_with_a_cause(data):
    result = replay(data, "--json")
    if result.exit_code == 0:
        assert [sum(line["cards"]) for line in scores(result)] == [52]
    else:
        assert result.exit_code == 1
        assert re.fullmatch(r"(line \d+: .+\n)+|the file holds no deal record\n", result.stderr)
