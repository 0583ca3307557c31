"""Real people's play, on this site and on that of 548d2b3.

`python -m tests.bench.mix OPTION…` is `pisti load` on the site of 548d2b3.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from pisti_cli.main import app
from tests.bench.plays import load

ROOT = Path(__file__).parents[2]
EARLIER = "548d2b3"
PEOPLE, EARLIER_PEOPLE, FEW = 1500, 300, 100


def earlier_source():
    folder = ROOT / "build" / EARLIER
    if not folder.exists():
        folder.parent.mkdir(exist_ok=True)
        unpacked = Path(tempfile.mkdtemp(dir=folder.parent))
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", EARLIER, "libs", "services"])
        subprocess.run(["tar", "-x", "-C", unpacked], input=archive, check=True)
        unpacked.rename(folder)
    return os.pathsep.join(str(folder.resolve() / part) for part in ("libs", "services"))


def load_earlier(*options):
    return load(*options, command=[sys.executable, "-m", "tests.bench.mix"])


def summary(figures):
    return (
        "{errors} errors; p99: figures {review_p99_ms} ms, computers {computer_late_p99_ms} ms late; "
        "effort {hard_mean_effort}; {cpu_ms_per_deal_in_all} ms a deal"
    ).format_map(figures)


def measure():
    rows = {
        f"The mix, {PEOPLE} people": summary(load("--mix", PEOPLE)),
        f"  {EARLIER}, {EARLIER_PEOPLE} people": summary(load_earlier("--mix", EARLIER_PEOPLE)),
    }
    for level in ("medium", "hard"):
        options = ("--mix", FEW, "--computers", level)
        now, before = (run(*options)["cpu_ms_per_deal_in_all"] for run in (load, load_earlier))
        rows[f"A lone deal and its review, {level}"] = (
            f"{now} ms, {now / before:.2f}× of {before} at {EARLIER}"
        )
    return rows


if __name__ == "__main__":
    # Too late for this process, so the load stays this tree's, and only the services that it starts change.
    os.environ["PYTHONPATH"] = earlier_source()
    app(["load", *sys.argv[1:]])
