"""Finds the modules that the browser's Python can import, and packs them. It runs in Pyodide, while the book is built.

From the sources in the current folder it makes `trimmed.zip`, whose `library` is what Pyodide needs in order to start,
and whose `code` is all the rest: a dictionary of files, which unpacks several times as fast as a zip.
"""

# ruff: noqa: E402
import sys

AT_BOOT = set(sys.modules)  # before this file adds to them

import ast
import dis
import marshal
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from encodings import aliases, normalize_encoding
from functools import cache
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name
from inspect import CO_OPTIMIZED
from io import BytesIO
from pathlib import Path
from types import CodeType
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

PACKAGE = "domino_history"
TABLE = f"{PACKAGE}.web.requests", f"{PACKAGE}.web.handler"


def main() -> None:
    at_start = load(TABLE)
    apps = (".".join(path.with_suffix("").parts) for path in Path(PACKAGE, "web").rglob("*.py"))
    modules = load(name.removesuffix(".__init__") for name in apps)
    while (more := load(lazy_imports(modules))) != modules:
        modules = more
    library: dict[str, bytes] = {}
    code = {str(path): path.read_bytes() for path in sorted(Path().rglob("*.*")) if path.suffix != ".py"}
    for name in sorted(modules):
        files = library if name.partition(".")[0] in AT_BOOT else code  # a package cannot be in two places
        if name in at_start:  # bytecode starts sooner, but is twice the size
            files[f"{file_of(name)}c"] = bytecode(name)
        else:
            files[file_of(name)] = ast.unparse(bare_tree(name)).encode()
    solid = import_module("compression.zstd").compress(marshal.dumps(code), 19)
    Path("trimmed.zip").write_bytes(zipped({"library": zipped(library, ZIP_DEFLATED), "code": solid}, ZIP_STORED))


# What may be imported


def load(names: Iterable[str]) -> set[str]:
    """Import whichever of these are modules. Returns all that have been loaded from files so far."""
    for name in names:
        with suppress(ImportError):
            import_module(name)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return {spec.name for spec in specs if spec and spec.has_location}


def lazy_imports(modules: set[str]) -> set[str]:
    """What our packages' functions name, and those of the standard library that our packages may call."""
    called = {name for module in modules if not is_standard(module) for name in names_in(compiled(module))}
    return {
        name
        for module in modules
        if not module.startswith(f"{PACKAGE}.jit")  # the browser compiles nothing
        for code in (called_in(module, called) if is_standard(module) else nested(compiled(module)))
        for name in named_modules(module, code)
    }


def called_in(module: str, called: set[str]) -> Iterator[CodeType]:
    """A module's functions that have one of these names, and those of its own that they name in turn."""
    waiting = [code for code in nested(compiled(module)) if code.co_flags & CO_OPTIMIZED]
    while found := [code for code in waiting if code.co_name in called]:
        yield from found
        waiting = [code for code in waiting if code.co_name not in called]
        called = called.union(*map(names_in, found))


def named_modules(module: str, code: CodeType) -> Iterator[str]:
    """Those that a function imports, and any that its strings may name: a codec, or the argument of `provided_by`."""
    if code.co_flags & CO_OPTIMIZED and dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
        steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
        for level, members, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opname == "IMPORT_NAME":
                name = resolve_name("." * level.argval + step.argval, sys.modules[module].__package__)
                yield from (name, *(f"{name}.{member}" for member in members.argval or ()))
    for text in code.co_consts:
        if isinstance(text, str) and text.isascii() and len(text) < 80:
            codec = normalize_encoding(text.lower())
            if f"encodings/{(codec := aliases.aliases.get(codec, codec))}.py" in standard_library().NameToInfo:
                yield f"encodings.{codec}"
            if "provided_by" in code.co_names and "." in text and text.replace(".", "_").isidentifier():
                yield f"{PACKAGE}.{text.rpartition('.')[0]}"


def nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


def names_in(code: CodeType) -> set[str]:
    return {name for each in nested(code) for name in each.co_names}


# A module's file


@cache
def standard_library() -> ZipFile:
    return ZipFile(next(path for path in sys.path if path.endswith(".zip")))


def is_standard(module: str) -> bool:
    return file_of(module) in standard_library().NameToInfo


def file_of(module: str) -> str:
    return module.replace(".", "/") + ("/__init__.py" if "__path__" in vars(sys.modules[module]) else ".py")


def source(module: str) -> bytes:
    return standard_library().read(file_of(module)) if is_standard(module) else Path(file_of(module)).read_bytes()


@cache
def compiled(module: str) -> CodeType:
    text = bare_tree(module) if module.startswith(PACKAGE) else source(module)
    return compile(text, file_of(module), "exec", optimize=2)


def bytecode(module: str) -> bytes:
    """A `.pyc` that is never checked against a source (PEP 552). Only our own modules keep their line numbers."""
    code = compiled(module)
    return MAGIC_NUMBER + (1).to_bytes(12, "little") + marshal.dumps(unnumbered(code) if is_standard(module) else code)


def unnumbered(code: CodeType) -> CodeType:
    """With every instruction on the function's first line. A traceback fails where the table of lines is empty."""
    constants = tuple(unnumbered(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_linetable=b"\xef\0" * (len(code.co_code) // 16 + 1), co_consts=constants)


@cache
def bare_tree(module: str) -> ast.Module:
    """Without comments or docstrings. Our own functions lose their annotations too, which only mypy reads."""
    tree = ast.parse(source(module))
    statements: list[ast.AST] = [*tree.body]
    for statement in statements:
        statements += getattr(statement, "body", ())
        if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):
            statement.value.value = ""
        elif isinstance(statement, ast.FunctionDef) and module.startswith(PACKAGE):
            statement.returns = None
            for argument in ast.iter_child_nodes(statement.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
    return tree


def zipped(files: Mapping[str, bytes], compression: int) -> bytes:
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, compression, 9)
    return content.getvalue()


if __name__ == "__main__":
    main()
