"""How the kernel's Python looks to Numba. Only `compiled` imports this, and only when it must.

Mirrored values are NumPy records and arrays of 64-bit integers, and compiled code sees each as a bare address.
Numba's own arrays carry shapes, reference counts and negative indices, which the kernel never uses and which
would take half of its time. So an index is never checked here: the same code, run plain, is what checks it.
"""

import operator
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    NativeValue,
    infer_getattr,
    intrinsic,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    overload,
    overload_method,
    register_jitable,
    register_model,
    unbox,
)

from domino_history.engine import kernel
from domino_history.engine.kernel.chance import BITS, product
from domino_history.engine.kernel.holding import best_piece, wild_halves
from domino_history.engine.kernel.line import ends_score
from domino_history.engine.kernel.moves import add_plays, openings
from domino_history.engine.kernel.reckoning import settle
from domino_history.engine.kernel.state import overwrite

WORD = ir.IntType(64)

# Nothing is allocated and nothing raises, so a call costs what it would in C.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

# The rest of the kernel is inlined. These are long and seldom run, so copies of them would only slow the compiler.
_APART = (best_piece, ends_score, openings, settle, wild_halves)


class Address(types.Type):
    """Where some words begin."""


class Record(Address):
    def __init__(self, layout: np.dtype[np.void]) -> None:
        self.layout = layout
        self.words = layout.itemsize // 8
        super().__init__(f"Record{layout.descr}")

    @property
    def mangling_args(self) -> tuple[str, tuple[int]]:
        return "Record", (self._code,)

    def field(self, name: str) -> tuple[types.Type, int]:
        """Its type, and how many words come before it."""
        kind, offset = (self.layout.fields or {})[name][:2]
        return _type_for(kind.base, kind.ndim), offset // 8


class List(Address):
    def __init__(self, item: types.Type) -> None:
        self.item = item
        super().__init__(f"List[{item}]")

    @property
    def mangling_args(self) -> tuple[str, tuple[types.Type]]:
        return "List", (self.item,)


@cache
def _type_for(layout: np.dtype[Any], dimensions: int) -> types.Type:
    if dimensions > 1 or not (layout.names or layout == np.int64):
        raise TypeError(f"compiled code takes only mirrored values, not {dimensions} dimensions of {layout}")
    item = Record(np.dtype(layout.descr)) if layout.names else types.int64
    return List(item) if dimensions else item


def type_of(argument: Any) -> types.Type:
    return types.int64 if isinstance(argument, int) else _type_for(argument.dtype, argument.ndim)


def compile_for(
    function: Callable[..., Any], callees: Iterable[Callable[..., Any]], signature: tuple[Any, ...], folder: Path | None
) -> Any:
    for callee in callees:
        _register(callee)
    with _setting("CACHE_DIR", str(folder)):
        dispatcher = numba.njit(cache=folder is not None, nogil=True, **_OPTIONS)(function)
    with _setting("LOOP_VECTORIZE", 0):  # the kernel's loops are too short to gain by it
        return dispatcher.compile(signature)


@contextmanager
def _setting(name: str, value: object) -> Iterator[None]:
    usual = getattr(numba.config, name)
    setattr(numba.config, name, value)
    try:
        yield
    finally:
        setattr(numba.config, name, usual)


@cache
def _register(function: Callable[..., Any]) -> None:
    if function not in (overwrite, product, add_plays):
        inline = function.__module__.startswith(kernel.__name__) and function not in _APART
        register_jitable(no_cpython_wrapper=True, forceinline=inline, **_OPTIONS)(function)


@register_model(Record)
@register_model(List)
class _AddressModel(models.PrimitiveModel):
    def __init__(self, manager, kind):
        super().__init__(manager, kind, WORD.as_pointer())


@unbox(Address)
def _address_of(kind, value, c):
    buffer = c.pyapi.alloca_buffer()
    data = c.pyapi.extract_record_data(value, buffer)
    address = c.builder.bitcast(data, WORD.as_pointer())
    return NativeValue(address, cgutils.is_null(c.builder, data), lambda: c.pyapi.release_buffer(buffer))


def _mark(access: ir.Instruction, name: str) -> Any:
    """Tell LLVM that words of different names never overlap, so that it may keep them in registers."""
    module, zero = access.module, WORD(0)
    kind = module.add_metadata([name, module.add_metadata(["kernel"]), zero])
    access.set_metadata("tbaa", module.add_metadata([kind, kind, zero]))
    return access


@infer_getattr
class _Fields(AttributeTemplate):
    key = Record

    def generic_resolve(self, record, name):
        return record.field(name)[0] if name in record.layout.names else None


@lower_getattr_generic(Record)
def _get_field(context, builder, record, address, name):
    kind, offset = record.field(name)
    place = builder.gep(address, [WORD(offset)], inbounds=True)
    return place if isinstance(kind, Address) else _mark(builder.load(place), name)


@lower_setattr_generic(Record)
def _set_field(context, builder, signature, values, name):
    (record, given), (address, value) = signature.args, values
    kind, offset = record.field(name)
    place = builder.gep(address, [WORD(offset)], inbounds=True)
    _mark(builder.store(context.cast(builder, value, given, kind), place), name)


@intrinsic
def _get_item(typing, items, index):
    def emit(context, builder, signature, values):
        address, index = values
        if isinstance(items.item, Record):
            return builder.gep(address, [builder.mul(index, WORD(items.item.words))], inbounds=True)
        return _mark(builder.load(builder.gep(address, [index], inbounds=True)), "[]")

    return items.item(items, types.int64), emit


@intrinsic
def _set_item(typing, items, index, value):
    def emit(context, builder, signature, values):
        address, index, value = values
        _mark(builder.store(value, builder.gep(address, [index], inbounds=True)), "[]")

    return types.none(items, types.int64, types.int64), emit


@intrinsic
def _copy(typing, record, source):
    def emit(context, builder, signature, values):
        cgutils.raw_memcpy(builder, *values, WORD(record.words), 8, align=8)

    return types.none(record, record), emit


@intrinsic
def _multiply(typing, a, b):
    """Numba's own `*` promises LLVM that it never overflows."""
    return types.int64(types.int64, types.int64), lambda context, builder, signature, values: builder.mul(*values)


@intrinsic
def _count_ones(typing, bits):
    return types.int64(types.int64), lambda context, builder, signature, values: builder.ctpop(*values)


@intrinsic
def _leading_zeros(typing, bits):
    zero_is_allowed = ir.IntType(1)(0)
    return types.int64(types.int64), lambda context, builder, signature, values: builder.ctlz(*values, zero_is_allowed)


def _stands_for(original: Any, first: type, register: Any = overload) -> Callable[[Any], None]:
    """Have compiled code call this function in place of another, where the first argument is of this type."""

    def decorate(function: Any) -> None:
        def choose(*kinds):
            return function if isinstance(kinds[0], first) else None

        choose.__signature__ = numba.core.utils.pysignature(function)
        register(original, jit_options={"no_cpython_wrapper": True, "forceinline": True, **_OPTIONS}, strict=False)(
            choose
        )

    return decorate


@intrinsic
def _trailing_zeros(typing, bits):
    zero_is_allowed = ir.IntType(1)(0)
    return types.int64(types.int64), lambda context, builder, signature, values: builder.cttz(*values, zero_is_allowed)


@_stands_for(add_plays, List)
def _add_plays(moves, found, play, halves):
    """Writes three at a time, needed or not, since the processor cannot guess when a loop over the bits will end."""
    stop = found + _count_ones(halves)
    while True:
        moves[found] = play + _trailing_zeros(halves)
        halves &= halves - 1
        moves[found + 1] = play + _trailing_zeros(halves)
        halves &= halves - 1
        moves[found + 2] = play + _trailing_zeros(halves)
        halves &= halves - 1
        found += 3
        if not halves:
            return stop


_stands_for(operator.getitem, List)(lambda items, index: _get_item(items, index))
_stands_for(operator.setitem, List)(lambda items, index, value: _set_item(items, index, value))
_stands_for(overwrite, Record)(lambda table, source: _copy(table, source))
_stands_for(product, types.Integer)(lambda a, b: _multiply(a, b) & BITS)
overload_method(types.Integer, "bit_count")(lambda bits: lambda bits: _count_ones(bits))
overload_method(types.Integer, "bit_length")(lambda bits: lambda bits: 64 - _leading_zeros(bits))
