"""How kernels are compiled."""

# mypy: disable-error-code="no-untyped-call"

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import cgutils, types
from numba.extending import intrinsic

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Without Numba's runtime there is no reference counting, which would cost more than the work itself.
_OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_SOURCES = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))


def inner(function: _Function) -> _Function:
    """For a function that only compiled code calls."""
    options: dict[str, Any] = {**_OPTIONS, "no_cpython_wrapper": True, "forceinline": True}
    return cast(_Function, numba.njit(**options)(function))


def kernel(function: _Function) -> _Function:
    """For a function that Python calls. It releases the GIL and is cached on disk."""
    # Numba's cache watches only the kernel's own file; the name ties it to the functions that it calls too.
    function.__qualname__ += "_" + hashlib.sha256(_SOURCES).hexdigest()[:8]
    return cast(_Function, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))


def _copy(_: Any, target: Any, source: Any) -> Any:
    """One record over another. Numba's own assignment moves a byte at a time, and takes ten times as long."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> None:
        cgutils.raw_memcpy(builder, values[0], values[1], context.get_constant(types.intp, target.size), 1)

    return types.void(target, source), build


copy: Any = intrinsic(_copy)
