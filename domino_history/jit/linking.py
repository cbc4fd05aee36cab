"""Making machine code just once, for the function that Python calls.

Numba links into each function all that it calls, and optimises and emits the result, so the same code is made again
at every level of calls. It has no setting for this, so we wrap two methods that are not documented.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from llvmlite.binding import Linkage
from numba.core.codegen import CPUCodeLibrary, JITCPUCodegen


@contextmanager
def linking_once(entry: str, callees: Collection[str], not_inlined: Collection[str]) -> Iterator[None]:
    """Leave the `callees` unlinked and unoptimised, until the function `entry` is made. All go by their names."""
    usual_finalize, usual_set_env = CPUCodeLibrary.finalize, JITCPUCodegen.set_env

    def finalize(library: Any) -> None:
        if library.name in not_inlined:
            for function in library.get_defined_functions():
                function.add_function_attribute("noinline")
                function.add_function_attribute("cold")  # so that its caller keeps its registers for the usual path
        if library.name == entry:
            _link_privately(library)
        elif library.name in callees:
            library._finalized = True
            return
        usual_finalize(library)

    def set_env(codegen: Any, name: str, environment: object) -> None:
        if codegen._engine.get_global_value_address(name):  # a function that was left has no address
            usual_set_env(codegen, name, environment)

    CPUCodeLibrary.finalize, JITCPUCodegen.set_env = finalize, set_env
    try:
        yield
    finally:
        CPUCodeLibrary.finalize, JITCPUCodegen.set_env = usual_finalize, usual_set_env


def _link_privately(library: Any) -> None:
    """LLVM may change how a function is called, and drop what it returns, only if nothing outside can call it."""
    for callee in _callers_first(library._linking_libraries):
        library._final_module.link_in(callee._get_module_for_linking(), preserve=True)
    library._linking_libraries = []
    for function in library.get_defined_functions():
        if function.linkage == Linkage.linkonce_odr:
            function.linkage = Linkage.internal


def _callers_first(libraries: list[Any]) -> list[Any]:
    """With all that they need, in topological order: the linker takes only functions that are already called."""
    finished: dict[Any, None] = {}

    def visit(library: Any) -> None:
        if library not in finished:
            for callee in library._linking_libraries:
                visit(callee)
            finished[library] = None

    for library in libraries:
        visit(library)
    return list(reversed(finished))
