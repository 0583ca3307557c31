"""Making sure that a recorder runs a release's code, and not this tree's."""

import os
import subprocess
import sys
from pathlib import Path


def enter(release, usage):
    """Runs the script again with the checkout that its argument names first on PYTHONPATH."""
    if len(sys.argv) != 2:
        sys.exit(usage)
    checkout = Path(sys.argv[1]).resolve()

    def git(*words):
        return subprocess.check_output(["git", "-C", checkout, *words], text=True)

    if not git("rev-parse", "HEAD").startswith(release) or git("status", "--porcelain", "-uno"):
        sys.exit(f"{checkout} is not a clean checkout of {release}.")
    path = os.pathsep.join(str(checkout / part) for part in ("libs", "services", ""))
    if os.environ.get("PYTHONPATH") != path:
        # The caller's own settings would reach the services.
        kept = {name: value for name, value in os.environ.items() if not name.startswith("PISTI_")}
        os.execve(sys.executable, [sys.executable, *sys.argv], kept | {"PYTHONPATH": path})


def check_imports(site):
    """An editable install of a later version is usually on the path too."""
    files = [module.__file__ for name, module in sys.modules.items() if name.startswith(("pisti_", "tests."))]
    for process in site.processes():
        if process.ops_url:
            for package in (f"pisti_{process.name}", "pisti_runtime"):
                command = [sys.executable, "-P", "-c", f"import {package}; print({package}.__file__)"]
                files.append(subprocess.check_output(command, env=process.env, text=True).strip())
    checkout = Path(sys.argv[1]).resolve()
    strangers = [file for file in files if file and not Path(file).is_relative_to(checkout)]
    assert not strangers, strangers
