"""What kernels are written with: compiled where Numba is installed, and plain where it is not."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING or find_spec("numba"):
    from pisti_ai.fast.compiled import copy, inner, kernel
    from pisti_ai.fast.lanes import load, rectify, store, total
else:
    from pisti_ai.fast.plain import copy, inner, kernel, load, rectify, store, total

__all__ = ["Array", "Record", "copy", "inner", "kernel", "load", "rectify", "store", "total"]

Record: TypeAlias = Any
"""A NumPy record, whose fields kernels read as attributes."""
Array: TypeAlias = Any
