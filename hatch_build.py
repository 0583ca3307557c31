"""Puts the built page into the sdist and the wheel. Git ignores it, so Hatchling would leave it out."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PAGE = "services/pisti_gateway/page"


class PageHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        # An sdist, and the image's build, bring the page ready-made.
        if (root / "web").is_dir() and not (root / "PKG-INFO").exists():
            build_page(root / "web")
        if not (root / PAGE / "index.html").is_file():
            raise RuntimeError(f"The page is missing from {PAGE}: run `npm run build` in web/.")
        build_data["artifacts"].append(f"/{PAGE}")


def build_page(web: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise RuntimeError("Building Pişti's page needs Node 20.19 or newer, with npm on the PATH.")
    if not (web / "node_modules").is_dir():
        subprocess.run([npm, "ci", "--include=dev", "--no-audit", "--no-fund"], cwd=web, check=True)
    subprocess.run([sys.executable, web / "python/fetch.py"], check=True)
    subprocess.run([npm, "run", "build"], cwd=web, check=True)
