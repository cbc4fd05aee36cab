"""The kernel's dataclasses and lists as compiled code takes them: runs of 64-bit integers, with NumPy's names."""

from array import array
from dataclasses import is_dataclass
from typing import Any

_layouts: dict[type, Any] = {}


def to_native(value: Any) -> Any:
    """A copy that compiled code can use: a NumPy record for a dataclass, an array for a list of numbers."""
    import numpy as np

    if isinstance(value, list):
        return np.array(value, np.int64)
    return value if isinstance(value, int) else native_list(value, 1)[0]


def native_list(value: Any, count: int) -> Any:
    """An array of so many copies of a number or a dataclass."""
    import numpy as np

    if isinstance(value, int):
        return np.full(count, value, np.int64) if value else np.zeros(count, np.int64)
    return np.frombuffer(flattened(value) * count, _layout(value)).view(np.recarray)


def repeated(numbers: Any, times: int) -> Any:
    import numpy as np

    return np.tile(numbers, times)


def numbers_of(records: Any) -> Any:
    """The same memory as an array of records, to be written to much faster than field by field."""
    import numpy as np

    return np.frombuffer(records, np.int64).data.cast("B").cast("q")


class Fields:
    """The first of an array of records, whose fields are read and written many times faster than through NumPy."""

    def __init__(self, records: Any) -> None:
        numbers, layout = numbers_of(records), records.dtype.fields
        vars(self).update(_numbers=numbers, _places={name: offset // 8 for name, (_, offset) in layout.items()})
        vars(self).update({name: numbers[offset // 8 :] for name, (kind, offset) in layout.items() if kind.shape})

    def __getattr__(self, name: str) -> Any:
        return self._numbers[self._places[name]]

    def __setattr__(self, name: str, value: int) -> None:
        self._numbers[self._places[name]] = value


def flattened(record: Any) -> "array[int]":
    """All the numbers in a dataclass, in the order in which its record has them."""
    numbers = array("q")
    for name in record.__slots__:
        part = getattr(record, name)
        if isinstance(part, int):
            numbers.append(part)
        elif isinstance(part, list):
            numbers.fromlist(part)
        else:
            numbers += flattened(part)
    return numbers


def _layout(record: Any) -> Any:
    """The dtype of a dataclass, whose lists are of the same lengths in every instance."""
    import numpy as np

    if type(record) not in _layouts:
        parts = ((name, getattr(record, name)) for name in record.__slots__)
        fields = [(name, _layout(part) if is_dataclass(part) else np.int64, np.shape(part)) for name, part in parts]
        _layouts[type(record)] = np.dtype((np.record, fields))
    return _layouts[type(record)]
