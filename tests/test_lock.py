import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
WANTED = {
    "requirements.txt": PROJECT["dependencies"],
    "requirements-dev.txt": PROJECT["dependencies"] + PROJECT["optional-dependencies"]["dev"],
}


@pytest.mark.parametrize("lock", WANTED)
def test_the_lock_is_current(lock):
    pins = [line.split()[0].split("==") for line in (ROOT / lock).read_text().splitlines() if "==" in line]
    for wanted in map(Requirement, WANTED[lock]):
        locked = [version for name, version in pins if name == wanted.name]
        assert any(version in wanted.specifier for version in locked), f"run `make lock` for {wanted}"
