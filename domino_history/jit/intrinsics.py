"""Faster stand-ins, in compiled code, for a few small operations of the kernel. None of them knows a rule."""

import inspect
import operator
from collections.abc import Callable
from typing import Any

from numba import types
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic, overload, overload_method

from domino_history.engine.kernel.packing import add_plays, pack_play
from domino_history.engine.kernel.rng import MASK_63, product
from domino_history.engine.kernel.state import copy_fields, copy_items
from domino_history.jit.pointers import List, Record, copy_range, copy_record, get_item, set_item

#: Nothing is allocated and nothing raises, so a call costs what it would in C.
OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

REPLACED: set[object] = set()


@intrinsic
def _multiply(typing: Any, a: Any, b: Any) -> Any:
    """Numba's own `*` promises LLVM that it never overflows."""
    return types.int64(types.int64, types.int64), lambda _, builder, __, values: builder.mul(*values)


@intrinsic
def _ones(typing: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, values: builder.ctpop(*values)


def _add_plays(moves: list[int], found: int, end: int, near: int, fars: int) -> int:
    """Writes three at a time, needed or not, since the processor cannot guess when a loop over the bits will end."""
    play = pack_play(end, near, 0)
    stop: int = found + _ones(fars)
    while True:
        for place in range(3):
            moves[found + place] = play + trailing_zeros(fars)
            fars &= fars - 1
        found += 3
        if not fars:
            return stop


def _replace(original: object, first: type, stand_in: Callable[..., Any]) -> None:
    """Have compiled code call one function for another, where the first argument is of this type."""

    def choose(*kinds: types.Type) -> Callable[..., Any] | None:
        return stand_in if isinstance(kinds[0], first) else None

    choose.__signature__ = inspect.signature(stand_in)  # type: ignore[attr-defined]
    overload(original, jit_options={"no_cpython_wrapper": True, "forceinline": True, **OPTIONS}, strict=False)(choose)
    REPLACED.add(original)


_replace(operator.getitem, List, lambda items, index: get_item(items, index))
_replace(operator.setitem, List, lambda items, index, value: set_item(items, index, value))
_replace(copy_fields, Record, lambda record, source: copy_record(record, source))
_replace(copy_items, List, lambda items, source, start, stop: copy_range(items, source, start, stop))
_replace(product, types.Integer, lambda a, b: _multiply(a, b) & MASK_63)
_replace(pack_play, types.Integer, pack_play)  # as it is, but known to Numba for `_add_plays`
_replace(add_plays, List, _add_plays)
overload_method(types.Integer, "bit_count")(lambda bits: lambda bits: _ones(bits))
overload_method(types.Integer, "bit_length")(lambda bits: lambda bits: 64 - leading_zeros(bits))
