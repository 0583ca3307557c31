"""What a play costs, beside the peers."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median

import psutil

PEERS = Path(__file__).with_name("peers") / "run"
LOAD = [Path(sys.executable).with_name("pisti"), "load"]
SATURATED = ("--tables", 100, "--seconds", 10)
TURNS = 3
MOST_STOLEN_PERCENT, TRIES = 3, 4


def output_of(command):
    """A virtual machine's host can take the cores away, so such a run is repeated, whatever its figures."""
    for _ in range(TRIES):
        psutil.cpu_times_percent()
        output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
        stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
        if stolen <= MOST_STOLEN_PERCENT:
            break
        print(f"The host took {stolen}% of the CPU during this:\n{output}", end="", flush=True)
    return output


def load(*options, command=LOAD):
    options = [str(option) for option in options]
    figures = json.loads(output_of([*command, "--json", *options]))
    print(f"{Path(command[0]).name} {' '.join(command[1:] + options)}\n  {json.dumps(figures)}", flush=True)
    return figures


def peers():
    lines = output_of([PEERS])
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
        figures = load("--tables", 300, "--computers", level, "--seconds", 6)
        per_turn = figures["cpu_us_per_move_by_program"]["bot"] * 4 / 3
        rows[f"Bot worker's CPU per {level} turn"] = f"{per_turn / 1000:.2f} ms"
    return rows
