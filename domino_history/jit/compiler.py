"""Compiling the kernel, and code written in its style, to machine code. Numba is imported only on first use.

A function is compiled together with every function of ours that it calls, and kept in the user's cache folder
under a fingerprint of all their sources: Numba's own cache would notice a change only in the first function's file.
"""

import inspect
import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from domino_history.engine.kernel import state as kernel_state
from domino_history.files.cache import cache_entry, fingerprint
from domino_history.text import say

LOADING, COMPILING = 0.6, 8.0  # seconds, roughly

_CHECKSUM = "checksum"
_compiler_lock = threading.Lock()


@cache
def can_compile() -> bool:
    """Whether Numba is installed, and works. Finding out takes as long as importing it."""
    with suppress(ImportError, OSError):
        return bool(import_module("domino_history.jit.building"))
    return False


@cache
def say_if_uncompiled() -> None:
    """Call it in a run that is long enough to gain by compiling. It speaks once at most."""
    if not can_compile():
        print(say("analysis.uncompiled"), file=sys.stderr)


class Compiled:
    """A function in the kernel's style, called with native arguments. It runs without the interpreter's lock."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._versions: dict[tuple[object, ...], Callable[..., Any]] = {}

    def __call__(self, *arguments: Any) -> Any:
        return self.prepare(*arguments)(*arguments)

    @property
    def is_cached(self) -> bool:
        """Whether the first call will take a fraction of a second, and not the several that compiling does."""
        return self.is_loaded or _is_intact(self._folder)

    @property
    def is_loaded(self) -> bool:
        return bool(self._versions)

    @property
    def wait(self) -> float:
        """About how many seconds the next call will take to start, or to find that there is no compiler."""
        with suppress(ImportError):
            if find_spec("numba"):
                return 0.0 if self.is_loaded else LOADING if self.is_cached else COMPILING
        return LOADING

    def prepare(self, *arguments: Any) -> Callable[..., Any]:
        """Load or compile the function for arguments of these types."""
        from domino_history.jit.pointers import type_of

        signature = tuple(map(type_of, arguments))
        with _compiler_lock:
            if signature not in self._versions:
                self._versions[signature] = self._load(signature)
        return self._versions[signature]

    def _load(self, signature: tuple[object, ...]) -> Callable[..., Any]:
        from filelock import FileLock

        from domino_history.jit.building import build

        folder = self._folder
        callees = [each for each in self._dependencies.values() if isinstance(each, FunctionType)]
        with ExitStack() as stack:
            try:
                folder.parent.mkdir(parents=True, exist_ok=True)
                stack.enter_context(FileLock(f"{folder}.lock"))  # a second run waits, and then finds it done
                if not _is_intact(folder):
                    shutil.rmtree(folder, ignore_errors=True)
                code = build(self._function, callees, signature, folder)
                (folder / _CHECKSUM).write_text(_digest(folder))
            except OSError:  # with nowhere to keep it, compile on every run
                code = build(self._function, callees, signature, None)
        return code

    @cached_property
    def _dependencies(self) -> dict[str, object]:
        """Every function, module and constant that the function uses, however indirectly."""
        reached: dict[str, object] = {}
        waiting = [self._function]
        while waiting:
            function = waiting.pop()
            for name in _names(function.__code__):
                value, key = function.__globals__.get(name), f"{function.__module__}.{name}"
                if key not in reached and _is_compiled_in(value):
                    reached[key] = value
                    if isinstance(value, FunctionType):
                        waiting.append(value)
        return reached

    @cached_property
    def _folder(self) -> Path:
        from importlib.metadata import version

        code = [each for each in self._dependencies.values() if isinstance(each, FunctionType | ModuleType)]
        files = {Path(inspect.getfile(each)) for each in (self._function, kernel_state, *code)}
        files.update(Path(__file__).parent.glob("*.py"))
        constants = {name: value for name, value in self._dependencies.items() if value not in code}
        digest = fingerprint(files, sys.version, version("numba"), constants)
        return cache_entry("compiled", f"{self._function.__name__}-{digest}")


compiled = cache(Compiled)


def _is_compiled_in(value: object) -> bool:
    """The standard library's functions serve only the log, which compiled code leaves out."""
    if isinstance(value, FunctionType):
        return value.__module__ not in sys.stdlib_module_names
    return isinstance(value, int | float | tuple | ModuleType)


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


def _digest(folder: Path) -> str:
    return fingerprint(folder.rglob("*.nb?"))


def _is_intact(folder: Path) -> bool:
    """Damaged machine code would crash rather than raise, so it is checked against its checksum before it is loaded."""
    with suppress(OSError):
        return (folder / _CHECKSUM).read_bytes() == _digest(folder).encode()
    return False
