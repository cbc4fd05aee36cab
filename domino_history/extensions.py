"""Methods that a higher layer provides.

There is one `Hand`, and users expect it to draw itself and to ask a bot, although the engine may not import the
layers that do those things. So the class declares such a method, and names the function that is found on first use.
"""

from collections.abc import Callable
from functools import cache, wraps
from importlib import import_module
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def provided_by(path: str) -> Callable[[F], F]:
    """`path` is the function's dotted name within the package. It takes the object, then the method's arguments."""
    module, _, name = f"{__package__}.{path}".rpartition(".")
    provider = cache(lambda: getattr(import_module(module), name))

    def declare(method: F) -> F:
        return cast("F", wraps(method)(lambda *arguments, **options: provider()(*arguments, **options)))

    return declare
