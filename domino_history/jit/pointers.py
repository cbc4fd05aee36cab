"""Numba types that make compiled code see a NumPy record or an array of 64-bit integers as a bare pointer.

Numba's own arrays carry shapes, reference counts and negative indices, none of which the kernel uses. So an index
is never checked here: the same code, run plain, is what checks it.
"""

from functools import cache
from typing import Any
from zlib import crc32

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
    register_model,
    unbox,
)

INT64 = ir.IntType(64)


class Pointer(types.Type):
    """A pointer to an array of int64."""

    @property
    def mangling_args(self) -> tuple[str, tuple[int]]:
        return "Pointer", (crc32(self.name.encode()),)  # a record's whole name would make symbols of many kilobytes


class Record(Pointer):
    def __init__(self, layout: np.dtype[np.void]) -> None:
        self.layout = layout
        self.length = layout.itemsize // 8
        inner = (offset for kind, offset, *_ in (layout.fields or {}).values() if kind.names)
        self.flat_length = min(inner, default=layout.itemsize) // 8  # up to the first record within it
        super().__init__(f"Record{layout.descr}")

    def field(self, name: str) -> tuple[types.Type, int]:
        """Its type, and how many integers come before it."""
        assert self.layout.fields
        kind, offset = self.layout.fields[name][:2]
        return _type_for(kind.base, kind.ndim), offset // 8


class List(Pointer):
    def __init__(self, item: types.Type) -> None:
        self.item = item
        super().__init__(f"List[{item}]")


def type_of(argument: Any) -> types.Type:
    if argument is None:
        return types.none
    return types.int64 if isinstance(argument, int) else _type_for(argument.dtype, argument.ndim)


@cache
def _type_for(layout: np.dtype[Any], dimensions: int) -> types.Type:
    if dimensions > 1 or not (layout.names or layout == np.int64):
        raise TypeError(f"compiled code takes only native values, not {dimensions} dimensions of {layout}")
    item = Record(np.dtype(layout.descr)) if layout.names else types.int64
    return List(item) if dimensions else item


@register_model(Record)
@register_model(List)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Pointer) -> None:
        super().__init__(manager, kind, INT64.as_pointer())


@unbox(Pointer)
def _address_of(kind: Pointer, value: Any, c: Any) -> NativeValue:
    buffer = c.pyapi.alloca_buffer()
    data = c.pyapi.extract_record_data(value, buffer)
    address = c.builder.bitcast(data, INT64.as_pointer())
    return NativeValue(address, cgutils.is_null(c.builder, data), lambda: c.pyapi.release_buffer(buffer))


def _with_alias_info(access: ir.Instruction, name: str) -> ir.Instruction:
    """Tell LLVM that fields of different names never overlap, so that it may keep them in registers."""
    module, zero = access.module, INT64(0)
    kind = module.add_metadata([name, module.add_metadata(["kernel"]), zero])
    access.set_metadata("tbaa", module.add_metadata([kind, kind, zero]))
    return access


@infer_getattr
class _Fields(AttributeTemplate):
    key = Record

    def generic_resolve(self, record: Record, name: str) -> types.Type | None:
        return record.field(name)[0] if name in (record.layout.names or ()) else None


@lower_getattr_generic(Record)
def _get_field(context: Any, builder: ir.IRBuilder, record: Record, address: ir.Value, name: str) -> ir.Value:
    kind, offset = record.field(name)
    place = builder.gep(address, [INT64(offset)], inbounds=True)
    return place if isinstance(kind, Pointer) else _with_alias_info(builder.load(place), name)


@lower_setattr_generic(Record)
def _set_field(context: Any, builder: ir.IRBuilder, signature: Any, values: Any, name: str) -> None:
    (record, given), (address, value) = signature.args, values
    kind, offset = record.field(name)
    place = builder.gep(address, [INT64(offset)], inbounds=True)
    _with_alias_info(builder.store(context.cast(builder, value, given, kind), place), name)


@intrinsic
def get_item(typing: Any, items: List, index: types.Integer) -> Any:
    def emit(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
        address, index = values
        if isinstance(items.item, Record):
            return builder.gep(address, [builder.mul(index, INT64(items.item.length))], inbounds=True)
        return _with_alias_info(builder.load(builder.gep(address, [index], inbounds=True)), "[]")

    return items.item(items, types.int64), emit


@intrinsic
def set_item(typing: Any, items: List, index: types.Integer, value: types.Integer) -> Any:
    def emit(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> None:
        address, index, value = values
        _with_alias_info(builder.store(value, builder.gep(address, [index], inbounds=True)), "[]")

    return types.none(items, types.int64, types.int64), emit


@intrinsic
def copy_record(typing: Any, record: Record, source: Record) -> Any:
    def emit(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> None:
        cgutils.raw_memcpy(builder, *values, INT64(record.flat_length), 8, align=8)

    return types.none(record, record), emit


@intrinsic
def copy_range(typing: Any, items: List, source: List, start: types.Integer, stop: types.Integer) -> Any:
    def emit(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> None:
        *lists, start, stop = values
        addresses = (builder.gep(each, [start], inbounds=True) for each in lists)
        cgutils.raw_memcpy(builder, *addresses, builder.sub(stop, start), 8, align=8)

    return types.none(items, items, types.int64, types.int64), emit
