"""Installs the packages of the browser's Python into `packages/`, from which the page's build takes them."""

import shutil
import subprocess
import sys
from pathlib import Path

# They go with the version of `pyodide` in package.json.
_PLATFORM, _PYTHON = "pyemscripten_2026_0_wasm32", "3.14"

here = Path(__file__).parent
shutil.rmtree(here / "packages", ignore_errors=True)
command = f"""
    -m pip install --quiet --disable-pip-version-check --no-input --no-deps --no-compile --only-binary :all:
    --platform {_PLATFORM} --python-version {_PYTHON} --ignore-requires-python
    --requirement requirements.txt --target packages
"""
subprocess.run([sys.executable, *command.split()], cwd=here, check=True)

# For the page's credits.
licences = sorted(here.glob("packages/*.dist-info/licenses/LICENSE*"))
(here / "packages/licences.txt").write_bytes(b"\n\n".join(path.read_bytes() for path in licences))
