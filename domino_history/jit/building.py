"""Handing functions to Numba from outside, so that they need not import it."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import UserProvidedCacheLocator
from numba.extending import register_jitable

from domino_history.engine import kernel
from domino_history.engine.kernel.bonuses import note_play, score_ending, score_pass
from domino_history.engine.kernel.counting import break_tie, recount
from domino_history.engine.kernel.ends import anyone_could_play, ends_score
from domino_history.engine.kernel.holding import holds_a_wild_piece, opening_piece, promote_twin
from domino_history.engine.kernel.line import add_ends, count_suits, set_marker, start_branches
from domino_history.engine.kernel.moves import distinct_ends, each_piece, openings
from domino_history.engine.kernel.play import discard, goes_again, goes_out
from domino_history.engine.kernel.scoring import collect, score_everyone, settle
from domino_history.engine.kernel.starting import draw_for_the_lead, is_dealt_again
from domino_history.engine.kernel.totals import close_hand, reaches_target
from domino_history.jit.intrinsics import OPTIONS, REPLACED
from domino_history.jit.linking import linking_once

Function = Callable[..., Any]

# The rest of the kernel is inlined. These are long or seldom run, so copies of them would only slow the compiler.
_NOT_INLINED = (
    add_ends, anyone_could_play, break_tie, close_hand, collect, count_suits, discard, distinct_ends,
    draw_for_the_lead, each_piece, ends_score, goes_again, goes_out, holds_a_wild_piece, is_dealt_again, note_play,
    opening_piece, openings, promote_twin, reaches_target, recount, score_ending, score_everyone, score_pass,
    set_marker, settle, start_branches,
)  # fmt: skip


class AnyInstall(UserProvidedCacheLocator):
    """The folder is named for the sources' contents, so its code serves them wherever they are installed."""

    @classmethod
    def get_suitable_cache_subpath(cls, py_file: str) -> str:
        return ""


def build(
    function: Function, callees: Collection[Function], signature: tuple[Any, ...], folder: Path | None
) -> Function:
    """Machine code for these types of argument, from the folder if it is there, and otherwise saved to it."""
    for callee in callees:
        _register(callee)
    # The kernel's loops are too short to gain by vectors. The last undoes a setting meant for other programs.
    locator = f"{__name__}.{AnyInstall.__name__}"
    settings = _settings(CACHE_DIR=str(folder), CACHE_LOCATOR_CLASSES=locator, LOOP_VECTORIZE=0, DISABLE_JIT=0)
    with settings, linking_once(function.__name__, _names(callees), _names(_NOT_INLINED)):
        code: Function = numba.njit(cache=folder is not None, nogil=True, **OPTIONS)(function).compile(signature)
    return code


def _names(functions: Collection[Function]) -> set[str]:
    return {function.__name__ for function in functions}


def _is_inlined(function: Function) -> bool:
    return function.__module__.startswith(kernel.__name__) and function not in _NOT_INLINED


@cache
def _register(function: Function) -> None:
    if function not in REPLACED:
        register_jitable(no_cpython_wrapper=True, forceinline=_is_inlined(function), **OPTIONS)(function)


@contextmanager
def _settings(**settings: object) -> Iterator[None]:
    usual = {name: getattr(numba.config, name) for name in settings}
    vars(numba.config).update(settings)
    try:
        yield
    finally:
        vars(numba.config).update(usual)
