"""Prints, as JSON, what the real domain makes of some games. Vitest tests the page's logic on it.

Each function in `SCENES` is one entry, whose type is in web/testing/scenes.ts.
"""

import json
from importlib.resources import files

from pisti_club.training.performances import Performance, trend_of
from pisti_protocol.base import new_id
from pisti_protocol.training import shape_of
from tests.table import scenes

LEVELS = json.loads((files("pisti_protocol") / "points_lost.json").read_text())


def trends():
    """By shape of table."""
    easy = LEVELS["3"]["easy"]
    losses = {
        (4, True): [9] * 20 + [0.5] * 21,
        (3, False): [easy + 0.6] * 20 + [easy - 0.4] * 20,
        (2, False): [2] * 10 + [30] * 20,
        (4, False): [9] * 9 + [1] * 20,
    }
    return {
        shape_of(*shape, False): trend_of(
            [Performance(new_id(), 0, at, *shape, False, lost, {}) for at, lost in enumerate(each)]
        ).model_dump(mode="json")
        for shape, each in losses.items()
    }


SCENES = (*scenes.SCENES, trends)

if __name__ == "__main__":
    print(json.dumps({scene.__name__: scene() for scene in SCENES}))
