"""A language made from English by writing it in Greek letters, so that any Latin word is in no catalogue."""

import json
import re
import shutil
import string
import subprocess
from functools import reduce
from operator import getitem
from pathlib import Path

ROOT = Path(__file__).parents[2]
CODE, NAME = "el-XA", "Ψευδο"
"""With Greek's code, the dates and units that the browser writes are in Greek letters too."""

_GREEK = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
_LETTERS = str.maketrans(string.ascii_letters + "şİÇ", _GREEK + _GREEK.upper() + "σΙΨ")
_ENGLISH = json.loads((ROOT / "libs/pisti_texts/catalogues/en.json").read_bytes())
# Compressing the decks would be half of the build's cost.
_BUILD = """
import { build, loadConfigFromFile } from 'vite';
const { config } = await loadConfigFromFile({ command: 'build', mode: 'production' });
const plugins = config.plugins.filter((plugin) => !plugin.name?.includes('compression'));
await build({ ...config, plugins, configFile: false, logLevel: 'warn' });
"""


def translated(texts):
    if isinstance(texts, dict):
        return {key: translated(each) for key, each in texts.items()}
    # Between braces, a message's words and its arguments' syntax take turns.
    return "".join(
        piece if index % 4 else piece.translate(_LETTERS)
        for index, piece in enumerate(re.split(r"([{}])", texts))
    )


def text(key):
    return translated(reduce(getitem, key.split("."), _ENGLISH))


def add_to_a_copy(folder):
    """Copies what the page's build reads, and adds the catalogue and its line. Returns the built page."""
    shutil.copytree(ROOT / "web", folder / "web", ignore=shutil.ignore_patterns("node_modules"))
    (folder / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    texts = shutil.copytree(ROOT / "libs/pisti_texts", folder / "libs/pisti_texts")
    for library in (ROOT / "libs").iterdir():
        if library.name != texts.name:
            (texts.parent / library.name).symlink_to(library)
    (folder / "services").mkdir()
    (folder / "services/pisti_table").symlink_to(ROOT / "services/pisti_table")

    (texts / f"catalogues/{CODE}.json").write_text(json.dumps(translated(_ENGLISH)))
    languages = texts / "languages.json"
    languages.write_text(json.dumps(json.loads(languages.read_bytes()) | {CODE: NAME}))

    subprocess.run(["node", "--input-type=module", "--eval", _BUILD], cwd=folder / "web", check=True)
    return folder / "services/pisti_gateway/page"
