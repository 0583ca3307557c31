"""The learned weights that ship with the package."""

from functools import cache
from pathlib import Path

import numpy as np

from pisti_ai.fast.jit import Array

WEIGHTS = Path(__file__).with_name("weights.npy")
SHAPES = ((4, True), (4, False), (3, False), (2, False))
"""Seats and partners, in the order of that file."""


def value_file(weights: Path) -> Path:
    return weights.with_name(f"{weights.stem}-value.npz")


@cache
def playout_models(weights: Path) -> Array:
    """A MODEL record for each of SHAPES."""
    return np.load(weights)


@cache
def value_weights() -> dict[str, Array]:
    """One network serves every table."""
    with np.load(value_file(WEIGHTS)) as stored:
        return {name: matrix.astype(np.float32) for name, matrix in stored.items()}
