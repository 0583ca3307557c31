"""Runs kernels on NumPy alone, as in a browser. That is quick enough for anything but the search."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np


class _Record:
    """Gives a record's fields as attributes, as Numba does."""

    def __init__(self, record: Any) -> None:
        vars(self)["_record"] = record

    def __getattr__(self, name: str) -> Any:
        value = self._record[name]
        if value.ndim or value.dtype.names:
            return vars(self).setdefault(name, _as_in_numba(value))
        return value.item()

    def __setattr__(self, name: str, value: Any) -> None:
        self._record[name] = value


class _Records:
    def __init__(self, records: Any) -> None:
        self._records = records

    def __getitem__(self, index: int) -> _Record:
        return _Record(self._records[index, ...])


def _as_in_numba(value: Any) -> Any:
    if value.dtype.names:
        return _Records(value) if value.ndim else _Record(value)
    # Numba widens small integers before it does sums. NumPy's own would overflow, and Python's do not.
    return memoryview(value) if value.dtype.kind == "i" else value


def inner(function: Callable[..., Any]) -> Callable[..., Any]:
    return function


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    return wraps(function)(lambda *arrays: function(*map(_as_in_numba, arrays)))


def copy(target: _Record, source: _Record) -> None:
    target._record[...] = source._record


def load(array: Any, width: int) -> Any:
    return np.array(array[:width], np.float32)


def store(array: Any, lanes: Any) -> None:
    array[: len(lanes)] = lanes


def total(lanes: Any) -> Any:
    return lanes.sum()


def rectify(lanes: Any) -> Any:
    return np.maximum(lanes, 0)
