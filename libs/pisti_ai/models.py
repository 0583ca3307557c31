"""The learned weights that ship with the package: one model for each shape of table."""

from functools import cache
from pathlib import Path

import numpy as np

from pisti_ai.fast.jit import Record

WEIGHTS = Path(__file__).with_name("weights.npy")
SHAPES = ((4, True), (4, False), (3, False), (2, False))
"""Seats and partners, in the order of the file."""


@cache
def model_for(seats: int, partners: bool) -> Record:
    return np.load(WEIGHTS)[SHAPES.index((seats, partners))]
