import json
import shlex
import sys
from importlib.resources import files

import numpy as np
import pytest
from typer.testing import CliRunner

from pisti_ai.arena.pupil import ADVICE
from pisti_ai.fast import habits
from pisti_ai.fast.model import COUNTER
from pisti_ai.models import WEIGHTS, value_file
from pisti_ai.position import Position
from pisti_ai.reading import Reading
from pisti_ai.value.network import ADVANTAGE, outputs
from pisti_ai.value.prediction import inputs_of
from pisti_cli.main import app
from pisti_rules import as_written
from tests.ai.deals import BLUFF, position


def question(view):
    return json.dumps(as_written(view), separators=(",", ":")).encode()


PISTI = question(position("5C", "5D 9H", "JS 9S KS 4S"))


def python(code):
    return shlex.join([sys.executable, "-c", code])


def arena(*arguments):
    result = CliRunner().invoke(app, ["arena", *arguments, "--json"])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_the_engine_names_each_fault_and_goes_on():
    questions = {
        b"\xff not json": "Invalid JSON",
        b"[]": "question: Input should be an object",
        PISTI.replace(b'"hand"', b'"hnad"'): "hand: Field required",
        PISTI.replace(b'"seats":4', b'"seats":5'): "rules: seats must be 2, 3 or 4, not 5",
        PISTI.replace(b"KS", b"5D"): "5D appears more than once",
        PISTI.replace(b'"partners"', b'"Partners"'): "'Partners' is not an option",
        PISTI.replace(b'"5D"', b"null"): "plays has null at ply 0",
        PISTI.replace(b'"seats"', b'"open_bottom":true,"seats"'): "rules.open_bottom",
        b" " * 200_000 + PISTI: "at most 8,192 bytes",
    }
    lines = [*questions, b"", b"\xef\xbb\xbf" + PISTI.replace(b"{", b'{"note":1,', 1) + b"\r"]
    result = CliRunner().invoke(app, ["engine", "--level", "hard"], input=b"\n".join(lines))
    *errors, last = map(json.loads, result.stdout.splitlines())
    for error, cause in zip(errors, questions.values(), strict=True):
        assert cause in error["error"]
    assert last == {"card": "9S"}


def test_a_plain_question_has_only_the_keys_of_the_plain_game():
    written = json.loads(PISTI)
    assert list(written) == ["rules", "dealer", "seat", "hand", "open", "buried", "closed", "plays"]
    assert list(written["rules"]) == ["seats", "partners", "jack_pisti", "last_card_pisti"]


def test_the_engine_claims_and_answers():
    views = (
        position("5C", "5D 9H", "JS 9S KS 4S", rules=BLUFF),
        position("5C", "5D 9H ?", "9C 9D 9S 4S", rules=BLUFF),
    )
    result = CliRunner().invoke(app, ["engine"], input=b"\n".join(map(question, views)))
    assert list(map(json.loads, result.stdout.splitlines())) == [
        {"card": "9S", "claim": True},
        {"challenge": True},
    ]


def test_hard_punishes_an_engine_that_always_lies_under_every_option():
    engine = python(
        "import json, sys\n"
        "from pisti_ai.engine import QUESTION\n"
        "from pisti_ai.position import Position\n"
        "for line in sys.stdin:\n"
        "    view = QUESTION.validate_json(line)\n"
        "    move = {'card': view.hand and view.hand[0], 'claim': bool(Position.of(view).stake)}\n"
        "    print(json.dumps(move | {'challenge': False}), flush=True)"
    )
    rules = "--bluff", "--open-bottom", "--jack-pisti", "--no-last-card-pisti"
    result = arena("hard:0.01", engine, *rules, "--decks", "5", "--jobs", "1")
    assert list(result["rules"].values()) == [4, True, 20, False, True, True]
    assert result["points"] > 30


def test_a_player_draws_level_with_itself_at_three_seats():
    result = arena("medium", "medium", "--seats", "3", "--decks", "10", "--jobs", "1")
    assert (result["deals"], result["points"], result["margin"]) == (30, 0, 0)


def test_the_seed_fixes_the_result_on_any_number_of_cores():
    one, two = (arena("medium", "tidy", "--decks", "20", "--jobs", jobs) for jobs in "12")
    assert (one["points"], one["margin"]) == (two["points"], two["margin"])


def test_hard_beats_medium_played_through_the_engine_protocol():
    engine = python("from pisti_cli.main import app; app()") + " engine --level medium --seed 1"
    result = arena("hard:0.05", engine, "--decks", "60", "--jobs", "1")
    assert result["points"] > result["margin"] > 0
    assert result["win_rate"] > 0.5


@pytest.mark.parametrize(
    ("engine", "cause"),
    [
        ("hrad", "is no built-in player"),
        (python("input()"), "ended without an answer"),
        (python("""input(); print('{"card": "KS"}')"""), "played 'KS', which it does not hold"),
        (python("""input(); print('{"card": "5C", "claim": true}')"""), "where no claim can be made"),
        (python("input(); input()"), "gave no answer in 2 s"),
    ],
    ids=["unknown", "exits", "cheats", "claims", "hangs"],
)
def test_a_broken_engine_ends_the_match_with_its_cause(engine, cause):
    timeout = "2" if "2 s" in cause else "60"
    result = CliRunner().invoke(app, ["arena", "easy", engine, "--decks=2", "--jobs=1", "--timeout", timeout])
    assert result.exit_code == 1
    assert cause in result.stderr


def test_points_lost_and_margins_rank_players_alike_and_are_saved(tmp_path):
    file, careless = tmp_path / "lost.json", "before:capture_when_you_can"
    file.write_text('{"2": {"easy": 7.0}, "4p": {"hard": 0.1}}')
    options = ["--among=book", "--judged=2", "--decks=30", "--jobs=1", "--json", f"--save={file}"]
    result = CliRunner().invoke(app, ["measure", "book", careless, *options])
    assert result.exit_code == 0, result.output
    good, bad = map(json.loads, result.stdout.splitlines())
    assert (good["margin"]["deals"], good["margin"]["mean"], good["margin"]["error"]) == (120, 0, 0)
    assert bad["margin"]["mean"] < -bad["margin"]["error"] < 0
    lost = {each["player"]: round(each["points_lost"]["mean"], 1) for each in (good, bad)}
    assert lost["book"] < lost[careless]
    assert json.loads(file.read_text()) == {"2": {"easy": 7.0}, "4p": {"hard": 0.1, **lost}}


def test_figures_under_house_rules_are_not_saved_as_a_tables_own(tmp_path):
    result = CliRunner().invoke(app, ["measure", "easy", "--open-bottom", f"--save={tmp_path / 'lost.json'}"])
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])


def test_a_file_of_something_else_is_not_overwritten_by_figures(tmp_path):
    (file := tmp_path / "notes").write_text("mine")
    result = CliRunner().invoke(app, ["measure", "easy", f"--save={file}"])
    assert (result.exit_code, file.read_text()) == (2, "mine")


def test_a_higher_level_loses_fewer_points_at_every_table():
    lost = json.loads(files("pisti_protocol").joinpath("points_lost.json").read_text())
    assert list(lost) == ["4p", "4", "3", "2", "4pb", "4b", "3b", "2b"]
    assert all(each["easy"] > each["medium"] > each["hard"] >= 0 for each in lost.values())


def test_training_learns_to_keep_the_jack_off_an_empty_table_and_what_a_pisti_is_worth(tmp_path):
    result = CliRunner().invoke(app, ["train", str(tmp_path / "weights.npy"), "--deals", "3000"])
    assert result.exit_code == 0, result.output
    learned, shipped = np.load(tmp_path / "weights.npy"), np.load(WEIGHTS)
    assert (learned.dtype, learned.shape) == (shipped.dtype, shipped.shape)
    assert learned[0]["habit_weights"][COUNTER, habits.JACK_ON_EMPTY] < -0.1

    network, shipped = np.load(value_file(tmp_path / "weights.npy")), np.load(value_file(WEIGHTS))
    assert {name: each.shape for name, each in network.items()} == {
        n: each.shape for n, each in shipped.items()
    }
    situation, cards, _ = inputs_of(Reading(Position.of(position("5C", "5D 9H", "JS 9S KS 4S"))))
    assert outputs(network, situation[None], cards[:, None])[:, 0, ADVANTAGE].argmax() == 1


def test_the_value_network_is_not_trained_without_the_playouts_weights(tmp_path):
    result = CliRunner().invoke(app, ["train", str(tmp_path / "weights.npy"), "--value-only"])
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])


def test_every_piece_of_advice_has_a_worth_beyond_its_margin():
    worth = json.loads(files("pisti_ai").joinpath("advice_worth.json").read_text())
    assert tuple(worth) == ADVICE
    assert all(each["points"] > each["margin"] for each in worth.values())
