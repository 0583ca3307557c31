"""What a play costs, beside the peers."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median

PEERS = Path(__file__).with_name("peers") / "run"
SATURATED = ("--tables", 100, "--seconds", 10)
TURNS = 3


def load(*options):
    options = [str(option) for option in options]
    command = [Path(sys.executable).with_name("pisti"), "load", "--json", *options]
    figures = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    print(f"pisti load {' '.join(options)}\n  {json.dumps(figures)}", flush=True)
    return figures


def peers():
    lines = subprocess.run([PEERS], stdout=subprocess.PIPE, text=True, check=True).stdout
    print(lines, end="", flush=True)
    return {peer["peer"]: peer["cpu_us_per_move"] for peer in map(json.loads, lines.splitlines())}


def middle(runs, figure):
    return median(run[figure] for run in runs)


def measure():
    # In turns, because the speed of a shared machine drifts.
    turns = [(peers(), load(*SATURATED), load(*SATURATED, "--copies", 3)) for _ in range(TURNS)]
    others, ones, threes = zip(*turns, strict=True)
    one = middle(ones, "cpu_us_per_move")
    rows = {f"CPU per move against {peer}": f"{one / middle(others, peer):.2f}×" for peer in others[0]}
    rows["CPU per move, three copies against one"] = f"{middle(threes, 'cpu_us_per_move') / one:.2f}×"
    rows["An idle site"] = f"{load('--tables', 0, '--seconds', 20)['cpu_percent']}% of a core"
    for level in ("easy", "medium", "hard"):
        figures = load("--tables", 60, "--computers", level, "--seconds", 6)
        per_turn = figures["cpu_us_per_move_by_program"]["bot"] * 4 / 3
        rows[f"Bot worker's CPU per {level} turn"] = f"{per_turn / 1000:.2f} ms"
    return rows
