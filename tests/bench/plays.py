"""What a play, a socket and a lobby visitor cost, beside the peers."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median

PEERS = Path(__file__).with_name("peers") / "run"
SATURATED = ("--tables", 100, "--seconds", 10)
PACED = ("--think", 3, "--seconds", 20)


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


def measure():
    # In turns, because the speed of a shared machine drifts.
    rounds = [(peers(), load(*SATURATED), load(*SATURATED, "--copies", 3)) for _ in range(3)]
    others = {peer: median(costs[peer] for costs, _, _ in rounds) for peer in rounds[0][0]}
    one, three = (
        sorted((runs[n] for runs in rounds), key=lambda figures: figures["cpu_us_per_move"])[1]
        for n in (1, 2)
    )
    crowded = load("--tables", 500, "--seconds", 10)
    small, large = (load("--tables", tables, *PACED, "--visitors", 4000) for tables in (250, 2500))
    idle = load("--tables", 0, "--seconds", 20)
    levels = {
        level: load("--tables", 60, "--computers", level, "--seconds", 6)
        for level in ("easy", "medium", "hard")
    }

    def ratio(figure, above, below):
        return f"{above[figure] / below[figure]:.2f}×"

    rows = {
        f"CPU per move against {peer}": f"{one['cpu_us_per_move'] / us:.2f}×" for peer, us in others.items()
    }
    rows |= {
        "CPU per move, 500 unpaced tables against 100": ratio("cpu_us_per_move", crowded, one),
        "2,500 paced tables": f"p99 {large['p99_ms']} ms, {large['errors']} errors",
        "Memory per socket": f"{one['kb_per_socket']} KB of 400, {large['kb_per_socket']} KB of 10,000",
        "CPU per move, 250 to 2,500 tables": ratio("cpu_us_per_move", large, small),
        "CPU per lobby visitor, 250 to 2,500 tables": ratio("cpu_us_per_visitor_second", large, small),
        "CPU per move, three copies against one": ratio("cpu_us_per_move", three, one),
        "An idle site": f"{idle['cpu_percent']}% of a core",
    }
    for level, figures in levels.items():
        per_turn = figures["cpu_us_per_move_by_program"]["bot"] * 4 / 3
        rows[f"Bot worker's CPU per {level} turn"] = f"{per_turn / 1000:.2f} ms"
    return rows
