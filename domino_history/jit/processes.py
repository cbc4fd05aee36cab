"""Work in another Python process: compiling while this one goes on, or playing where there is no compiler."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from domino_history.jit.compiler import COMPILING, compiled


def child_python(function: Callable[[], object], *, piped: bool = False) -> "subprocess.Popen[bytes]":
    """Call a function in a new process. Not by `multiprocessing`, which on a Mac would run the user's script again."""
    stream = subprocess.PIPE if piped else subprocess.DEVNULL
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {function.__module__} import {function.__name__} as work; work()"],
        stdin=stream,
        stdout=stream,
        stderr=None if piped else stream,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        process_group=0,  # with the flag for Windows, so that Ctrl-C is for the parent alone to handle
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


@contextmanager
def compiling(load: Callable[[], object], *functions: Callable[..., Any]) -> Iterator[Callable[[], bool]]:
    """If any of the `functions` is not in the cache, have another process put it there by calling `load`.

    Gives a function that says whether that is still at work. If it fails, the first call here compiles as usual.
    """
    if all(compiled(function).wait < COMPILING for function in functions):
        yield lambda: False
        return
    with child_python(load) as process:
        try:
            yield lambda: process.poll() is None
        finally:
            process.kill()
