from collections import Counter
from importlib.resources import files
from typing import get_args

import pytest
from typer.testing import CliRunner

from pisti_ai import judge, seed_of
from pisti_ai.puzzles import SUBTLETY
from pisti_ai.validation import checked_position
from pisti_cli.main import app
from pisti_protocol.advice import Habit
from pisti_protocol.training import StockPuzzle
from pisti_rules import Rules, replay
from tests.ai.deals import in_turn


def read(file):
    return [StockPuzzle.model_validate_json(line) for line in file.read_bytes().splitlines()]


STOCK = read(files("pisti_club") / "training" / "stock.jsonl")


def check_position(puzzle):
    view, play = checked_position(in_turn(replay(puzzle.record))).view, puzzle.play
    assert view.rules == Rules(view.rules.seats, view.rules.partners)
    assert puzzle.id.endswith(f"-{play.ply}")
    assert play.ply == len(view.plays)
    assert sorted(each.card for each in play.cards) == sorted(view.hand)
    assert play.cards[0].card in play.solutions
    assert {*play.solutions} < {*play.solutions, play.card} <= set(view.hand)
    assert play.lost >= 1
    assert play.habit
    assert play.cards[0].reason.kind in SUBTLETY
    assert play.habit != "capture_when_you_can" or play.cards[0].reason.kind.startswith("jack_")


def check_judgement(puzzle):
    view = in_turn(replay(puzzle.record))
    play = judge(view, puzzle.play.card, seed=seed_of(view)).play
    assert (play.solutions, play.habit) == (puzzle.play.solutions, puzzle.play.habit)
    assert play.cards[0].reason == puzzle.play.cards[0].reason
    # Another processor's rounding leads to other guesses.
    assert play.lost == pytest.approx(puzzle.play.lost, abs=0.5, rel=0.25)


def test_every_shipped_puzzle_is_a_legal_position_from_a_deal_of_its_own():
    for puzzle in STOCK:
        check_position(puzzle)
    assert len({each.id for each in STOCK}) == len({each.record.deck for each in STOCK}) == len(STOCK) >= 100


def test_the_stock_is_varied_from_its_start():
    reasons = [each.play.cards[0].reason.kind for each in STOCK]
    assert max(Counter(reasons).values()) < len(STOCK) / 4
    habits = Counter(each.play.habit for each in STOCK)
    assert set(habits) == set(get_args(Habit))
    assert max(habits.values()) < len(STOCK) / 3
    assert len({each.record.rules for each in STOCK[:60]}) == 4
    assert min(Counter(each.play.ply // 16 for each in STOCK)[packet] for packet in range(3)) > len(STOCK) / 5
    assert all(len(set(reasons[place : place + 4])) == 4 for place in range(50))


def test_the_judge_still_agrees_with_the_stock():
    for puzzle in STOCK[:60:5]:
        check_judgement(puzzle)


def test_the_command_writes_sound_puzzles_that_its_seed_fixes(tmp_path):
    runs = []
    for seed in ("7", "7", "8"):
        result = CliRunner().invoke(app, ["puzzles", str(tmp_path / "stock"), "--count=2", "--seed", seed])
        assert result.exit_code == 0, result.output
        runs.append(read(tmp_path / "stock"))
    assert runs[0] == runs[1] != runs[2]
    assert len(runs[2]) == 2
    for puzzle in runs[2]:
        check_position(puzzle)
        check_judgement(puzzle)


def test_a_file_that_cannot_be_written_is_refused(tmp_path):
    result = CliRunner().invoke(app, ["puzzles", str(tmp_path / "missing" / "stock")])
    assert result.exit_code == 2
    assert "cannot write" in result.stderr
