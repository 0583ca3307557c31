"""Runs in Pyodide as the page is built, and writes the archives that a browser's Python starts from.

It plays first, to see which modules a game imports. Those are packed compiled, since a phone would take
several times as long to compile them as to run them.
"""

import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

_PACKAGES, _OURS, _OUT = Path("/packages"), (Path("/libs"), Path("/services")), Path("/out")
_NEVER_IMPORTED = {"tests", "testing", "f2py", "distutils", "random", "fft", "v1", "bin", "ma", "polynomial"}
_UNUSED_STANDARD = (
    "_pyrepl/",
    "email/",
    "html/",
    "http/",
    "multiprocessing/",
    "unittest/",
    "xml",
    "pydoc",
    "_pydecimal",
)
_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)

Entry = tuple[str, bytes]


def play() -> None:
    from start import new_table

    table, player = new_table(1), {"id": "1" * 16, "name": "A"}

    def order(**message: object) -> list[dict[str, object]]:
        given = {"date": 1, "player": player, "present": True, "turn_seconds": 30, "message": message}
        messages: list[dict[str, object]] = json.loads(table.answer(json.dumps(given)))["messages"]
        return messages

    order(type="open", setup={"others": ["computer"], "options": {"seats": 2, "level": "hard"}})
    for _ in range(8):
        (frame,) = json.loads(json.dumps(order(type="watch")))
        deal = frame["table"]["game"]["deal"]
        order(type="hint", deal=deal["id"], ply=len(deal["plays"]))
        order(type="wake")
    assert {"pisti_ai.coach", "pisti_ai.learner"} <= sys.modules.keys(), (
        "no hint was given, or nobody thought"
    )


def compiled(name: str, source: bytes) -> Entry:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return f"{name}c", importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code)


def standard_library(imported: set[str]) -> Iterator[Entry]:
    path = next(each for each in sys.path if each.endswith(".zip"))
    with zipfile.ZipFile(path) as whole:
        for name in whole.namelist():
            if f"{path}/{name}" in imported:
                yield compiled(name, whole.read(name))
            elif not name.startswith(_UNUSED_STANDARD):
                yield name, whole.read(name)


def files_in(folder: Path, imported: set[str]) -> Iterator[Entry]:
    """A library's other sources go along, since it may import them only when something fails."""
    for path in sorted(each for each in folder.rglob("*") if each.is_file()):
        name = path.relative_to(folder).as_posix()
        spare = folder == _PACKAGES and path.suffix == ".py" and _NEVER_IMPORTED.isdisjoint(path.parts)
        if str(path) in imported and path.suffix == ".py":
            yield compiled(name, path.read_bytes())
        elif str(path) in imported or spare or path.suffix in (".npy", ".npz") * (folder != _PACKAGES):
            yield name, path.read_bytes()


def write(name: str, entries: Iterable[Entry]) -> None:
    """The site compresses it for the way, so that starting does not have to undo that each time."""
    with zipfile.ZipFile(_OUT / f"{name}.zip", "w") as archive:
        for path, data in entries:
            archive.writestr(zipfile.ZipInfo(path), data)


sys.dont_write_bytecode = True
sys.path += [str(Path(__file__).parent), *map(str, (_PACKAGES, *_OURS))]
play()
used = {file for module in list(sys.modules.values()) if (file := getattr(module, "__file__", None))}
packages = list(files_in(_PACKAGES, used))
start = compiled("start.py", Path(__file__).with_name("start.py").read_bytes())
write("stdlib", standard_library(used))
write("numpy", (entry for entry in packages if entry[0].startswith("numpy/")))
write("pydantic", (entry for entry in packages if not entry[0].startswith("numpy/")))
write("pisti", [start, *(entry for folder in _OURS for entry in files_in(folder, used))])
