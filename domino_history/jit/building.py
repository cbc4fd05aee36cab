"""Handing functions to Numba from outside, so that they need not import it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.extending import register_jitable

from domino_history.engine import kernel
from domino_history.engine.kernel.holding import opening_piece, wild_halves
from domino_history.engine.kernel.line import ends_score
from domino_history.engine.kernel.moves import openings
from domino_history.engine.kernel.scoring import settle
from domino_history.jit.intrinsics import OPTIONS, REPLACED

Function = Callable[..., Any]

# The rest of the kernel is inlined. These are long and seldom run, so copies of them would only slow the compiler.
_NOT_INLINED = (opening_piece, ends_score, openings, settle, wild_halves)


def build(function: Function, callees: Iterable[Function], signature: tuple[Any, ...], folder: Path | None) -> Function:
    """Machine code for these types of argument, from the folder if it is there, and otherwise saved to it."""
    for callee in callees:
        _register(callee)
    # The kernel's loops are too short to gain by vectors. The last two undo settings meant for other programs.
    with _settings(CACHE_DIR=str(folder), LOOP_VECTORIZE=0, DISABLE_JIT=0, CACHE_LOCATOR_CLASSES=""):
        code: Function = numba.njit(cache=folder is not None, nogil=True, **OPTIONS)(function).compile(signature)
    return code


@cache
def _register(function: Function) -> None:
    if function not in REPLACED:
        inline = function.__module__.startswith(kernel.__name__) and function not in _NOT_INLINED
        register_jitable(no_cpython_wrapper=True, forceinline=inline, **OPTIONS)(function)


@contextmanager
def _settings(**settings: object) -> Iterator[None]:
    usual = {name: getattr(numba.config, name) for name in settings}
    vars(numba.config).update(settings)
    try:
        yield
    finally:
        vars(numba.config).update(usual)
